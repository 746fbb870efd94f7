package dev.dormouse.cli.tools.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.console.Console;
import dev.dormouse.compiler.InkCompiler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * In each story in {@code faulty}, a comment on each faulty line gives the expected code and the length of its script.
 */
class ExploreTest {
    private static final Path ROOT = Path.of(System.getProperty("dormouse.root"));
    private static final Pattern EXPECTATION = Pattern.compile("// expect: (\\w+) in (\\d+) input");
    private static final Pattern FINDING = Pattern.compile("\"code\":\"(\\w+)\".*?\"line\":(\\d+).*?"
            + "\"flow\":\"([^\"]*)\".*?\"knot\":\"([^\"]*)\".*\"seed\":(\\d+),\"script\":\\[(.*)]}");

    private static final Pattern JSON_STRING = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*)\"");

    @TempDir
    Path folder;

    private record Found(String code, int line, String flow, String knot, String seed, List<String> script) {
        String summary() {
            return code + " at " + line + " in "
                    + script.stream().filter(input -> !input.equals(":flows")).count();
        }
    }

    static Stream<Path> faultyStories() throws IOException {
        try (Stream<Path> stories = Files.list(ROOT.resolve("cli/src/test/resources/faulty"))) {
            return stories.sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("faultyStories")
    void findsEachFaultOnceWithAScriptThatPlayReplays(Path story) throws IOException {
        List<String> expected = new ArrayList<>();
        List<String> lines = Files.readAllLines(story);
        for (int line = 1; line <= lines.size(); line++) {
            Matcher expectation = EXPECTATION.matcher(lines.get(line - 1));
            if (expectation.find()) {
                expected.add(expectation.group(1) + " at " + line + " in " + expectation.group(2));
            }
        }
        Outcome outcome = explore(story, "--runs", 300, "--strict");
        assertEquals(1, outcome.status(), outcome.toString());
        assertEquals(expected, findings(outcome).stream().map(Found::summary).toList());
        findings(outcome).forEach(found -> assertReplays(story, found));
    }

    @ParameterizedTest
    @ValueSource(strings = {"story.ink", "story.ink.json"})
    void findsWhereTheInterceptRunsOutOfContent(String form) {
        Path story = ROOT.resolve("../shared/corpus/stories/the-intercept").resolve(form);
        if (!Files.exists(story)) {
            assertNull(System.getenv("CI"), "a CI run needs " + story);
            assumeTrue(false, "there is no " + story);
        }
        Outcome outcome = explore(story, "--runs", 300);
        assertEquals(1, outcome.status());
        assertEquals(
                List.of("R0101 in claim_hooper_took_component.harrumphs"),
                findings(outcome).stream()
                        .map(found -> found.code() + " in " + found.knot())
                        .toList());
        assertReplays(story, findings(outcome).get(0));
    }

    @Test
    void theSeedAloneDecidesTheReport() {
        Path story = ROOT.resolve("stories/ink/spring-tide.ink");
        Outcome alone = explore(story, "--runs", 24, "--threads", 1);
        assertTrue(alone.out().contains("\"unseen\""), "too many runs for the report to tell them apart");
        assertEquals(alone, explore(story, "--runs", 24, "--threads", 7));
        assertNotEquals(alone, explore(story, "--runs", 24, "--seed", 2));
    }

    @Test
    void aCompiledStoryGivesTheSameReport() {
        Path source = ROOT.resolve("cli/src/test/resources/faulty/deadlock.ink");
        Path compiled = folder.resolve("deadlock.dorm");
        Outcome.of("", "compile", source, "-o", compiled);
        assertEquals(explore(source, "--runs", 50), explore(compiled, "--runs", 50));
    }

    @Test
    void getsToTheBottomOfAStoryInWhichEveryWrongStepEnds() throws IOException {
        String step = "* [Slip] -> END\n* [Climb]\n* [Fall] -> END\n-\n";
        Path story = Files.writeString(folder.resolve("cliff.ink"), step.repeat(25) + "{1 / 0}\n");
        assertEquals(
                List.of("R0202 at 101 in 25"),
                findings(explore(story)).stream().map(Found::summary).toList());
    }

    @Test
    void manyFlowsAreNoFaultIfPlayAdmitsThem() throws IOException {
        Path story = Files.writeString(
                folder.resolve("swarm.ink"),
                "- (more)\n~ SPAWN(-> bee)\n{more <= 100000: -> more}\n-> END\n== bee\n-> DONE");
        Outcome outcome = explore(story, "--runs", 1);
        assertEquals(0, outcome.status(), outcome.out());
        assertTrue(outcome.out().contains("\"unfinished\":1"), outcome.out());
    }

    @Test
    void aStoryWhoseRunsAreExpensiveGetsFewer() throws IOException {
        Path story = Files.writeString(
                folder.resolve("long.ink"), "VAR s = \"ab\"\n- (again)\n~ s += s\n{again < 18: -> again}\n-> END");
        Outcome outcome = explore(story, "--runs", 500);
        assertTrue(outcome.out().matches("(?s).*\"summary\",\"runs\":\\d\\d,.*\"timedOut\":false.*"), outcome.out());
    }

    @Test
    void theCommandThatReplaysQuotesTheFilesName() throws IOException {
        Path story = Files.writeString(folder.resolve("it's $HOME.ink"), "{1 / 0}");
        String report = Outcome.of("", "explore", story, "--runs", 1).out();
        assertTrue(report.contains("it'\\''s $HOME.ink' --seed "), report);
    }

    @Test
    void saysWhenTimeRanOut() {
        Explorer.Settings settings = new Explorer.Settings(1, 100, 1, 1, Duration.ofNanos(1));
        ExploreReport report =
                Explorer.explore(InkCompiler.compileText("Hello.").program(), settings, (done, runs) -> {});
        assertTrue(report.timedOut);
        assertEquals(0, report.runs);
    }

    @Test
    void theProgressBarFillsAndThenClearsItsLine() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (ProgressBar bar = new ProgressBar(Console.of(InputStream.nullInputStream(), out, err))) {
            Explorer.Settings settings = new Explorer.Settings(1, 4, 1, 1, Duration.ofHours(1));
            Explorer.explore(InkCompiler.compileText("Hello.").program(), settings, bar);
        }
        assertEquals(
                List.of(
                        "",
                        "[#######-----------------------] 25%  1 run",
                        "[######################--------] 75%  3 runs",
                        "[##############################] 100%  4 runs",
                        " ".repeat(45),
                        ""),
                List.of(err.toString(UTF_8).split("\r", -1)));
        assertEquals(0, out.size());
    }

    /** A fault must come with the script's last line. A flow that waits must be shown there by {@code :flows}. */
    private static void assertReplays(Path story, Found found) {
        String played = play(story, found.seed(), found.script());
        String sign = found.code().startsWith("C08")
                ? "\"name\":\"" + found.flow() + "\"[^}]*\"line\":" + found.line() + ","
                : "\"code\":\"" + found.code() + (found.code().equals("C0109") ? "" : "\".*?\"line\":" + found.line());
        assertTrue(Pattern.compile(sign).matcher(played).find(), found + " gave " + played);
        assertFalse(played.contains("C0104"), played);
        if (!found.script().isEmpty()) {
            String sooner = play(
                    story,
                    found.seed(),
                    found.script().subList(0, found.script().size() - 1));
            assertFalse(Pattern.compile(sign).matcher(sooner).find(), sooner);
        }
    }

    private static String play(Path story, String seed, List<String> script) {
        return Outcome.of(String.join("\n", script), "play", story, "--seed", seed, "--json")
                .out();
    }

    private static Outcome explore(Path story, Object... options) {
        return Outcome.of(
                "",
                Stream.concat(Stream.of("explore", story, "--json"), Stream.of(options))
                        .toArray());
    }

    private static List<Found> findings(Outcome outcome) {
        return FINDING.matcher(outcome.out())
                .results()
                .map(event -> new Found(
                        event.group(1),
                        Integer.parseInt(event.group(2)),
                        event.group(3),
                        event.group(4),
                        event.group(5),
                        JSON_STRING
                                .matcher(event.group(6))
                                .results()
                                .map(input -> input.group(1).replace("\\\"", "\""))
                                .toList()))
                .toList();
    }
}
