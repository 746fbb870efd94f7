package dev.dormouse.cli.tools.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeStoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rows", "rows --json", "graph", "graph --format=mermaid"})
    void outputKeepsInStepWithAStoryInWhichAllWakeAll(String command) throws IOException {
        String knot = "== k@\n~ SLEEP_UNTIL(noise > @)\n~ noise++\n-> DONE\n";
        int small = run(command, "VAR noise = 0\n" + repeat(knot, 200)).length();
        int large = run(command, "VAR noise = 0\n" + repeat(knot, 800)).length();
        assertTrue(large > 3 * small && large < 5 * small, small + " grew to " + large);
    }

    @Test
    void jsonHasAllThatTheTableCuts() throws IOException {
        String story = repeat("VAR v@ = 0\n", 40) + "{sum(): Yes.}\n== function sum\n~ return 0" + repeat(" + v@", 40);
        String table = run("rows", story);
        assertEquals(32, table.lines().filter(line -> line.contains("reads v")).count());
        assertTrue(table.contains("and more"), table);
        assertTrue(run("rows --json", story).contains("\"reads\":[" + repeat("\"v@\",", 39) + "\"v39\"]"));
    }

    private String run(String command, String story) throws IOException {
        Path file = Files.writeString(folder.resolve("large.ink"), story);
        Outcome outcome = Outcome.of("", (Object[]) (command.replace(' ', '\n') + "\n" + file).split("\n", -1));
        assertEquals(0, outcome.status(), outcome.err());
        return outcome.out();
    }

    private static String repeat(String text, int times) {
        return IntStream.range(0, times)
                .mapToObj(i -> text.replace("@", Integer.toString(i)))
                .collect(Collectors.joining());
    }
}
