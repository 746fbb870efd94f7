package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds tags whose text is fixed, in the old form of one item or the new one of three. */
final class ConstantTags {
    private ConstantTags() {}

    /** The tags before anything else in a knot, a stitch or the story, given how many parameters come first. */
    static List<String> atTop(Container section, int parameters) {
        Container container = section;
        int index = parameters;
        while (index < container.content.size() && container.content.get(index) instanceof Container first) {
            container = first;
            index = 0;
        }
        List<String> tags = new ArrayList<>();
        for (String tag; (tag = startingAt(container, index)) != null; ) {
            boolean whole = container.itemAt(index, Kind.TAG) != null;
            if (!whole && !isAt(container, index + 2, Opcode.END_TAG)) {
                break;
            }
            tags.add(tag);
            index += whole ? 1 : 3;
        }
        return List.copyOf(tags);
    }

    /** The fixed text at the start of a tag that begins at an index, or null. */
    static @Nullable String startingAt(Container container, int index) {
        Item text = isAt(container, index, Opcode.BEGIN_TAG)
                ? container.itemAt(index + 1, Kind.TEXT)
                : container.itemAt(index, Kind.TAG);
        return text == null ? null : text.text().strip();
    }

    private static boolean isAt(Container container, int index, Opcode opcode) {
        Item item = container.itemAt(index, Kind.OPERATION);
        return item != null && item.is(opcode);
    }
}
