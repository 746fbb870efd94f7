package dev.dormouse.cli.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dormouse.cli.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged command line, installed and run as real processes. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    @TempDir
    static Path home;

    private static Shell shell;

    @BeforeAll
    static void install() throws Exception {
        shell = new Shell(
                home,
                Map.of(
                        "HOME", home.toString(),
                        "DISTRIBUTION", System.getProperty("dormouse.distribution"),
                        "JAVA_HOME", System.getProperty("java.home")));
        Outcome outcome = shell.run("""
                cp -R "$DISTRIBUTION" tools && cp -R "$DISTRIBUTION" 'my tööls'
                ln -s tools/dormouse-*/bin/dormouse dormouse
                printf 'VAR x = 1.5\\nTide.\\n* [Go] {x}\\n- -> END\\n' >tide.ink
                ./dormouse compile tide.ink && ./dormouse --version
                """);
        assertEquals(new Outcome(0, "dormouse " + System.getProperty("dormouse.version") + "\n", ""), outcome);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LANG=C", "LC_ALL=xx_XX.UTF-8", "DORMOUSE_OPTS='-Duser.language=tr -Duser.country=TR'"})
    void namesAndTextSurviveTheLocale(String setting) throws Exception {
        Outcome outcome = shell.run("""
                export %s
                printf 'INCLUDE 海.ink\\n' >'Übung É.INK'
                printf 'Grüße, 海 {2.5}\\n* [Go] -> END\\n' >海.ink
                echo :flows | ./dormouse play 'Übung É.INK' 2>&1 | grep -v setlocale
                """.formatted(setting));
        assertTrue(outcome.out().startsWith("Grüße, 海 2.5\n\n1. Go\n\nmain  choosing  海.ink:"), outcome.toString());
    }

    @Test
    void aCompiledStoryStartsFromTheArchiveAndLoadsNoLibraryItDoesNotNeed() throws Exception {
        Outcome outcome = shell.run("DORMOUSE_OPTS=-Xlog:class+load:file=classes.log ./dormouse play tide.dorm --json");
        assertTrue(outcome.out().endsWith("{\"type\":\"ready\"}\n"), outcome.toString());
        String loaded = Files.readString(home.resolve("classes.log"));
        assertTrue(loaded.contains("dev.dormouse.cli.play.local.LocalSession source: shared objects file"));
        for (String slow : List.of("picocli.", "org.jline.", "org.antlr.", "io.netty.", "com.fasterxml.")) {
            assertFalse(loaded.contains(slow), slow);
        }
        // Later JDKs make lambdas of their own, to sort an array or open a jar.
        String owner = Runtime.version().feature() == 17 ? "" : "dev.dormouse.";
        assertEquals(
                List.of(),
                loaded.lines()
                        .filter(line -> line.contains("$$Lambda") && line.contains(owner))
                        .toList());
    }

    @Test
    void aServerStartsFromTheArchive() throws Exception {
        Outcome outcome = shell.run("""
                DORMOUSE_OPTS=-Xlog:class+load:file=serve.log ./dormouse serve tide.dorm --port 0 >address &
                while [ ! -s address ] && kill -0 $!; do sleep 0.1; done
                kill $! && wait $!
                """);
        assertEquals(0, outcome.status(), outcome.toString());
        String loaded = Files.readString(home.resolve("serve.log"));
        assertTrue(loaded.contains("io.netty.bootstrap.ServerBootstrap source: shared objects file"));
    }

    @Test
    void runsFromAnAwkwardFolderWithNowhereToKeepTheArchive() throws Exception {
        assertEquals(
                new Outcome(0, "Tide.\n\n1. Go\n\n1.5\n", ""),
                shell.run("echo 1 | DORMOUSE_CACHE=/dev/null/cache 'my tööls'/dormouse-*/bin/dormouse play tide.dorm"));
    }

    @Test
    void stopsQuietlyWhenItsReaderDoes() throws Exception {
        assertEquals(
                new Outcome(
                        0,
                        "{\"type\":\"line\",\"flow\":\"main\",\"text\":\"Tide.\",\"tags\":[],\"ids\":[\"top-e9ad45df\"]}\n",
                        "0\n"),
                shell.run("yes :stats | { ./dormouse play tide.dorm --json; echo $? >&2; } | head -n 1"));
    }

    @Test
    void aGreedyStoryFaultsBeforeTheHeapIsFull() throws Exception {
        Files.writeString(home.resolve("greedy.ink"), """
                VAR text = "0123456789"
                - (grow)
                ~ text += text
                {grow < 16: -> grow}
                - (hoard)
                ~ SPAWN_WITH(-> keep, text + hoard)
                -> hoard
                === keep(copy) ===
                -> DONE
                """);
        Outcome outcome = shell.run("DORMOUSE_OPTS=-Xmx32m ./dormouse play greedy.ink");
        assertEquals(1, outcome.status());
        assertTrue(outcome.err().startsWith("error[R0601]: the story needs more than"), outcome.err());
    }

    @Test
    void runningOutOfMemoryIsAMessage() throws Exception {
        Files.writeString(home.resolve("small.ink"), "Hello.");
        Files.write(home.resolve("huge.po"), new byte[40 << 20]);
        Outcome outcome = shell.run("DORMOUSE_OPTS=-Xmx32m ./dormouse play small.ink --translation huge.po");
        assertEquals(1, outcome.status());
        assertTrue(outcome.err().matches("error\\[C0111]: the story needs more than the \\d+ MB.*\n"), outcome.err());
    }

    /** The flows share one long string, which a save spells out for each of them. */
    @Test
    void playGoesOnWhenASaveOutgrowsMemory() throws Exception {
        Files.writeString(home.resolve("wide.ink"), """
                VAR text = "0123456789"
                - (grow)
                ~ text += text
                {grow < 16: -> grow}
                - (share)
                ~ SPAWN_WITH(-> keep, text)
                {share < 80: -> share}
                * [Go] Still here.
                - -> DONE
                === keep(copy) ===
                ~ SLEEP_FOR(1)
                -> DONE
                """);
        Outcome outcome = shell.run("""
                printf '%s\\n' ':save wide.json' ':load wide.json' 1 :undo |
                  DORMOUSE_OPTS=-Xmx32m ./dormouse play wide.ink
                """);
        assertEquals(new Outcome(0, "\n1. Go\n\nStill here.\n", outcome.err()), outcome);
        assertTrue(outcome.err().matches("""
                        Saved to wide.json.
                        error.C0101.: cannot read `wide.json`: the save does not fit in the \\d+ MB .*
                        error.C0108.: there was not enough memory to remember earlier picks
                        """), outcome.err());
    }

    /** Linux's {@code script} provides a real terminal. */
    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"xterm", "dumb"})
    void playsAtARealTerminalAndLeavesItAsItWas(String type) throws Exception {
        assumeTrue(shell.run("command -v script").status() == 0, "script is not installed");
        Outcome outcome = shell.run("""
                rm -f screen done; : >screen
                { until grep -q Go screen; do sleep 0.1; done; echo 1; until [ -e done ]; do sleep 0.1; done; } |
                  NO_COLOR=1 TERM=%s script -qc 'stty cols 60 rows 20; stty -g; ./dormouse play tide.dorm; echo status $?; stty -g; : >done' /dev/null >screen
                cat screen
                """.formatted(type));
        List<String> lines = outcome.out().lines().toList();
        assertTrue(outcome.out().matches("(?s).*Tide\\..*1\\. Go.*1\\.5.*status 0.*"), outcome.out());
        assertEquals(type.equals("xterm"), outcome.out().contains("\033["), outcome.out());
        assertEquals(lines.get(0), lines.get(lines.size() - 1));
    }

    @Test
    void namesAMissingJava() throws Exception {
        assertEquals(
                new Outcome(2, "", "dormouse: Java is missing. Install Java 17 or later, or set JAVA_HOME.\n"),
                shell.run("unset JAVA_HOME; PATH=/nowhere; tools/dormouse-*/bin/dormouse"));
    }
}
