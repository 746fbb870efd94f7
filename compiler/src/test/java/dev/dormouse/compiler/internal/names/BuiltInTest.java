package dev.dormouse.compiler.internal.names;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.internal.marks.Mark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BuiltInTest {
    @Test
    void standInFileDeclaresExactlyTheAddedBuiltIns() throws IOException {
        List<String> expected = Stream.of(BuiltIn.values())
                .filter(BuiltIn::isAddition)
                .map(builtIn -> "=== function " + builtIn.usage() + " ===")
                .sorted()
                .toList();
        // The underscores keep parameters from clashing with a story's own names.
        List<String> headings =
                Files.readAllLines(Path.of(System.getProperty("dormouse.root"), "stories/ink/dormouse.ink")).stream()
                        .filter(line -> line.startsWith("=="))
                        .map(line -> line.replaceAll("(?<=[( ])_", ""))
                        .sorted()
                        .toList();
        assertEquals(expected, headings);
    }

    @Test
    void importerRefusesOnlyWhatTheFirstReleaseRefused() {
        Stream<String> builtIns = Stream.of(BuiltIn.values())
                .filter(builtIn -> builtIn.origin() == Origin.FIRST_RELEASE)
                .map(BuiltIn::name);
        Stream<String> marks = Stream.of(Mark.values())
                .filter(mark -> mark.origin() == Origin.FIRST_RELEASE)
                .map(Mark::word);
        assertEquals(
                "SLEEP_UNTIL SLEEP_UNTIL_OR SLEEP_FOR SPAWN SPAWN_WITH SPAWN_WITH2 SPAWN_WITH3 STOP NOW PLAYER PLAYERS"
                        + " @local @player @priority @secret @countdown @host",
                String.join(" ", Stream.concat(builtIns, marks).toList()));
    }
}
