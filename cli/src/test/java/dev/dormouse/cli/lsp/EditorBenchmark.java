package dev.dormouse.cli.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.tools.lint.Lints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times {@code dormouse lsp} in a process of its own, as an editor sees it, beside a whole check of the same story.
 * docs/writers/editors.md has the command. It fails on a wrong answer, never for being slow.
 */
@Timeout(3600)
class EditorBenchmark {
    private static final int FILES = 200;
    private static final int WORDS = 1_000_000;
    private static final int WARM_UP_ROUNDS = Integer.getInteger("warmUp", 6);

    /** Java compiles code by how often it has run, so a short story needs more rounds to get there. */
    private static final int SHORT_STORY_WARM_UP_ROUNDS = 10 * WARM_UP_ROUNDS;

    private static final int ROUNDS = Integer.getInteger("rounds", 20);
    private static final int EDITS = Integer.getInteger("edits", 1000);
    private static final int EDITS_IN_A_BURST = Integer.getInteger("burst", 10);
    private static final int MILLIS_BETWEEN_KEYS = 120;
    private static final Path ROOT = Path.of(System.getProperty("dormouse.root"));

    /** The open file, and pieces of it that mark where to type prose, where a divert's target is, and where to hover. */
    private record Story(String title, String main, String file, String prose, String divert, String condition) {}

    @TempDir
    Path folder;

    private final Map<String, List<Double>> millis = new LinkedHashMap<>();
    private Process server;
    private TestEditor editor;

    @Test
    void millionWordsLatency() throws Exception {
        latency(millionWords(), WARM_UP_ROUNDS);
    }

    @Test
    void millionWordsMemory() throws Exception {
        memory(millionWords(), EDITS_IN_A_BURST);
    }

    @Test
    void theIntercept() throws Exception {
        Path source = ROOT.resolve(System.getProperty("corpus", "../shared/corpus"))
                .resolve("stories/the-intercept/story.ink");
        assumeTrue(Files.exists(source), "there is no " + source);
        Files.copy(source, folder.resolve("story.ink"));
        Story story = new Story(
                "The Intercept", "story.ink", "story.ink", "They are keeping‸", "\t-> ‸start", "{forc‸eful <= 0 }");
        latency(story, SHORT_STORY_WARM_UP_ROUNDS);
        stop();
        memory(story, 1);
    }

    private Story millionWords() throws IOException {
        String chapter = Files.readString(ROOT.resolve("stories/src/test/resources/bench/chapter.txt"));
        int perFile = (int) Math.ceil((double) WORDS / FILES / chapter.split("\\s+", 0).length);
        StringBuilder main = new StringBuilder();
        for (int file = 0; file < FILES; file++) {
            main.append("INCLUDE part").append(file).append(".ink\n");
            Files.writeString(
                    folder.resolve("part" + file + ".ink"),
                    IntStream.range(file * perFile, (file + 1) * perFile)
                            .mapToObj(n -> chapter.replace("@", "" + n).replace("NEXT", "" + (n + 1)))
                            .collect(Collectors.joining()));
        }
        Files.writeString(
                folder.resolve("main.ink"), main + "-> chapter_0\n=== chapter_" + FILES * perFile + " ===\n-> END\n");
        return new Story(
                "A million words",
                "main.ink",
                "part100.ink",
                "The deck tilts‸",
                "-> ‸chapter_",
                "SLEEP_UNTIL(mended‸_");
    }

    private void start(Story story) throws Exception {
        millis.clear();
        time("from launch to the first diagnostics", () -> {
            List<String> options = Stream.of(
                            System.getProperty("java.options", "").split(" ", 0))
                    .filter(option -> !option.isEmpty())
                    .toList();
            server = new ProcessBuilder(TestEditor.dormouse(options, "lsp"))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            editor = new TestEditor(folder, server.getInputStream(), server.getOutputStream(), TestEditor.plain());
            editor.open(story.file());
            return null;
        });
        assertFalse(hasError(story));
    }

    private void latency(Story story, int warmUpRounds) throws Exception {
        start(story);
        for (int round = 0; round < warmUpRounds; round++) {
            round(story);
        }
        report(story.title() + ", in the server's first " + warmUpRounds + " rounds");
        for (int round = 0; round < ROUNDS; round++) {
            round(story);
        }
        report(story.title() + ", in the next " + ROUNDS);
        stop();
        for (int round = 0; round < warmUpRounds + ROUNDS / 2; round++) {
            if (round == warmUpRounds) {
                millis.clear();
            }
            time(
                    "a whole check",
                    () -> Lints.of(
                            InkCompiler.compile(folder.resolve(story.main())).program(),
                            SourceResolver.folder(folder)));
        }
        report(story.title() + ", without the server, in a warm JVM");
    }

    /** Breaks a divert with one key and asks questions while that is checked, mends it, and types a word. */
    private void round(Story story) throws Exception {
        int divert = editor.offset(story.file(), story.divert());
        Position afterKey = TestEditor.position(editor.text(story.file()), divert + 1);
        time("diagnostics after a key that makes an error", () -> {
            editor.replace(story.file(), divert, divert, "t");
            assertFalse(time("completion, straight after a key", () -> editor.complete(story.file(), afterKey))
                    .isEmpty());
            assertTrue(time("hover, straight after that", () -> editor.hover(story.file(), story.condition()))
                    .contains("reads these"));
            assertTrue(hasError(story));
            return null;
        });
        awaitWholeCheck(story, afterKey);
        time("every diagnostic after a key that mends it", () -> {
            time("diagnostics after a key that mends it", () -> {
                editor.replace(story.file(), divert, divert + 1, "");
                assertFalse(hasError(story));
                return null;
            });
            awaitWholeCheck(story, afterKey);
            return null;
        });
        int prose = editor.offset(story.file(), story.prose());
        editor.replace(story.file(), prose, prose, "a");
        Thread.sleep(MILLIS_BETWEEN_KEYS);
        time("every diagnostic after the second of two quick keys", () -> {
            editor.replace(story.file(), prose, prose + 1, "");
            assertFalse(hasError(story));
            awaitWholeCheck(story, afterKey);
            return null;
        });
    }

    /** The server sends every diagnostic before it answers this request. */
    private void awaitWholeCheck(Story story, Position position) throws Exception {
        TestEditor.await(editor.documents.definition(new DefinitionParams(editor.id(story.file()), position)));
    }

    private boolean hasError(Story story) throws InterruptedException {
        return editor.awaitDiagnostics(story.file()).stream()
                .anyMatch(found -> found.getSeverity() == DiagnosticSeverity.Error);
    }

    /** No text comes twice, so anything that is kept for each version shows. */
    private void memory(Story story, int burst) throws Exception {
        start(story);
        int prose = editor.offset(story.file(), story.prose());
        StringBuilder heaps = new StringBuilder();
        for (int edit = 1; edit <= EDITS; edit++) {
            editor.replace(story.file(), prose, prose + (edit == 1 ? 0 : 7), String.format(Locale.ROOT, " %06d", edit));
            if (edit % burst == 0) {
                assertFalse(hasError(story));
                assertFalse(editor.hover(story.file(), story.condition()).isEmpty());
            }
            if (edit % (EDITS / 10) == 0) {
                heaps.append(String.format(Locale.ROOT, " %.1f", liveBytes() / 1e6));
            }
        }
        System.out.printf(
                "%s: live heap in MB after each %d of %d edits, in bursts of %d:%s%n",
                story.title(), EDITS / 10, EDITS, burst, heaps);
    }

    /** The histogram collects garbage first, and ends with the total. */
    private long liveBytes() throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Process histogram = new ProcessBuilder(jcmd, "" + server.pid(), "GC.class_histogram").start();
        String printed = new String(histogram.getInputStream().readAllBytes(), UTF_8).strip();
        return Long.parseLong(printed.substring(printed.lastIndexOf(' ') + 1));
    }

    private <T> T time(String what, Callable<T> work) throws Exception {
        long start = System.nanoTime();
        T result = work.call();
        millis.computeIfAbsent(what, unused -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
        return result;
    }

    private void report(String title) {
        System.out.println(title);
        millis.forEach((what, times) -> {
            Collections.sort(times);
            System.out.printf(
                    Locale.ROOT,
                    "  %s: %.0f ms median, %.0f ms at worst%n",
                    what,
                    times.get(times.size() / 2),
                    times.get(times.size() - 1));
        });
        millis.clear();
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.destroyForcibly().onExit().join();
        }
    }
}
