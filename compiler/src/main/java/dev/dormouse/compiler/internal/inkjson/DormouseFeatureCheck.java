package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.marks.Mark;
import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Origin;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.List;

/** Refuses a story that was written for Dormouse. Its export would play, but no flow in it would ever sleep. */
final class DormouseFeatureCheck {

    /**
     * Fewer empty functions may be a story's own {@code STOP} or {@code NOW}; the stand-ins are included all together.
     */
    private static final int MIN_STAND_INS = 3;

    private DormouseFeatureCheck() {}

    static void refuse(JsonStory story, ContainerUsage usage) {
        Container root = story.root();
        List<Container> standIns = new ArrayList<>();
        // An empty function named like a sleep is always a stand-in, even if it is the only one.
        boolean sleeps = false;
        for (BuiltIn builtIn : BuiltIn.values()) {
            Container function = root.named.get(builtIn.name());
            if (builtIn.origin() == Origin.FIRST_RELEASE && function != null && doesNothing(function)) {
                standIns.add(function);
                sleeps |= builtIn.opcode() == Opcode.SLEEP;
            }
        }
        for (Container standIn : standIns) {
            if ((sleeps || standIns.size() >= MIN_STAND_INS) && usage.has(standIn, ContainerUsage.Use.CALLED)) {
                throw ImportCode.NEEDS_SOURCE.at(
                        standIn.offset(),
                        "this story calls `" + standIn.name + "`, which in ink's JSON is a stand-in that does nothing");
            }
        }
        for (Container container : story.containers()) {
            refuseTags(container);
        }
    }

    /** Whether it only takes its arguments and returns a constant. */
    private static boolean doesNothing(Container function) {
        for (Content entry : function.content) {
            if (!(entry instanceof Item item && isNoOp(item))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isNoOp(Item item) {
        return switch (item.kind()) {
            case DECLARE_TEMP, BEGIN_EXPRESSION, END_EXPRESSION, BEGIN_STRING, END_STRING -> true;
            case INT, FLOAT, BOOL, VOID -> true;
            case TEXT -> item.text().isBlank();
            default -> item.is(Opcode.RETURN);
        };
    }

    private static boolean isRefusedMark(String word) {
        for (Mark mark : Mark.values()) {
            if (mark.word().equals(word)) {
                return mark.origin() == Origin.FIRST_RELEASE;
            }
        }
        return false;
    }

    private static void refuseTags(Container container) {
        for (int i = 0; i < container.content.size(); i++) {
            boolean opensTag = container.content.get(i) instanceof Item item
                    && (item.kind() == Item.Kind.TAG || item.is(Opcode.BEGIN_TAG));
            String tag = opensTag ? ConstantTags.startingAt(container, i) : null;
            if (tag != null && tag.startsWith("@") && isRefusedMark(tag.split("\\s", 2)[0])) {
                throw ImportCode.NEEDS_SOURCE.at(
                        container.content.get(i).offset(),
                        "this story has the tag `#" + tag + "`, which Dormouse obeys only in ink source");
            }
        }
    }
}
