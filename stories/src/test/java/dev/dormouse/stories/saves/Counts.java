package dev.dormouse.stories.saves;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.save.outline.Anchor;
import dev.dormouse.runtime.internal.save.outline.KnotOutline;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.vm.Executable;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A story's shared visit counts, keyed by source line. Loading never sees source lines, so they are an independent
 * check.
 */
final class Counts {
    /**
     * Something that is counted.
     *
     * @param number tells apart those of one kind on one line
     */
    record Key(int line, Anchor.Kind kind, int number) {}

    private Counts() {}

    /** Each count that is not 0, with its turn stamp. */
    static Map<Key, String> of(Story story) {
        Executable program = ((LoadedProgram) story.program()).executable();
        ProgramIndex index = ((LoadedProgram) story.program()).index();
        Map<Key, String> counts = new HashMap<>();
        for (Map.Entry<String, JsonNode> knot :
                Json.parse(story.save()).path("visits").properties()) {
            KnotOutline outline = index.outline(knot.getKey());
            JsonNode entries = knot.getValue();
            for (int i = 0; i < entries.size(); i += 3) {
                Key key = keyOf(program, outline, entries.get(i).intValue());
                counts.put(key, entries.get(i + 1) + " at " + entries.get(i + 2));
            }
        }
        return counts;
    }

    private static Key keyOf(Executable program, KnotOutline outline, int anchor) {
        int line = program.locate(outline.address(anchor)).line();
        Anchor.Kind kind = outline.anchors().get(anchor).kind();
        long earlier = IntStream.range(0, anchor)
                .filter(other -> outline.anchors().get(other).kind() == kind
                        && program.locate(outline.address(other)).line() == line)
                .count();
        return new Key(line, kind, (int) earlier);
    }
}
