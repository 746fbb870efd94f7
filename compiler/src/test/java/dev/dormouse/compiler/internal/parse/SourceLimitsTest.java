package dev.dormouse.compiler.internal.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each limit, from both sides. */
class SourceLimitsTest {
    private static final SourceLimits DEFAULT = SourceLimits.DEFAULT;

    private static List<String> codes(Map<String, String> files, SourceLimits limits) {
        return codes(Parsed.of(SourceResolver.of(files), limits));
    }

    private static List<String> codes(Parsed parsed) {
        return parsed.diagnostics().stream().map(Diagnostic::code).toList();
    }

    static Stream<Named<IntFunction<String>>> nestings() {
        return Stream.of(
                Named.of("sequences", n -> "{a|".repeat(n) + "}".repeat(n)),
                Named.of("first alternatives", n -> "{".repeat(n) + "a" + "|b}".repeat(n)),
                Named.of("conditionals", n -> "{a: b".repeat(n) + "}".repeat(n)),
                Named.of("blocks", n -> "{a:\n".repeat(n) + "b\n" + "}\n".repeat(n)),
                Named.of("parentheses", n -> "~ x = " + "(".repeat(n) + "1" + ")".repeat(n)),
                Named.of("calls", n -> "~ " + "f(".repeat(n) + "1" + ")".repeat(n)),
                Named.of("strings", n -> "{\"".repeat(n / 2) + "{a}".repeat(n % 2) + "\"}".repeat(n / 2)),
                Named.of(
                        "choices",
                        n -> IntStream.rangeClosed(1, Math.min(n, 500))
                                .mapToObj(depth -> "*".repeat(depth) + " a\n")
                                .collect(Collectors.joining())));
    }

    @ParameterizedTest
    @MethodSource("nestings")
    void nestingUpToTheLimitParsesAndDeeperIsOneError(IntFunction<String> nested) {
        assertEquals(List.of(), codes(Parsed.of(nested.apply(DEFAULT.nesting()))));
        assertEquals(List.of("E0006"), codes(Parsed.of(nested.apply(DEFAULT.nesting() + 1))));
        assertEquals(List.of("E0006"), codes(Parsed.of(nested.apply(20_000))));
    }

    @ParameterizedTest
    @MethodSource("nestings")
    void laterPassesCopeWithTheDeepestTree(IntFunction<String> nested) {
        String story = "VAR a = 1\nVAR x = 1\n" + nested.apply(DEFAULT.nesting()) + "\n== function f(n)\n~ return n";
        assertEquals(List.of(), InkCompiler.compileText(story).diagnostics());
    }

    @Test
    void chainsOfOperatorsMayBeFiveTimesAsLong() {
        int most = 5 * DEFAULT.nesting();
        for (String operator : List.of("a + ", "not ")) {
            String longest = "VAR a = 1\n~ a = " + operator.repeat(most) + "a";
            assertEquals(List.of(), InkCompiler.compileText(longest).diagnostics());
            assertEquals(List.of("E0006"), codes(Parsed.of("~ x = " + operator.repeat(most + 1) + "a")));
        }
    }

    @Test
    void chainsInsideChainsAddUp() {
        String chain = " + a".repeat(3 * DEFAULT.nesting());
        assertEquals(List.of("E0006"), codes(Parsed.of("~ x = (a" + chain + ")" + chain)));
    }

    @Test
    void limitBeyondTheStackGivesAnErrorToo() {
        Map<String, String> story = Map.of(Parsed.MAIN, "~ x = " + "(".repeat(1_000_000));
        assertEquals(List.of("E0006"), codes(story, new SourceLimits(DEFAULT.sourceBytes(), Integer.MAX_VALUE, 0)));
    }

    @Test
    void sizeCountsAllFilesEachTimeTheyAreIncluded() {
        Map<String, String> story = Map.of(Parsed.MAIN, "INCLUDE a\nINCLUDE a\n", "a", "é".repeat(20));
        assertEquals(List.of(), codes(story, new SourceLimits(100, 1, 1)));
        assertEquals(List.of("E0005"), codes(story, new SourceLimits(99, 1, 1)));
        assertEquals(List.of("E0005"), codes(story, new SourceLimits(19, 1, 1)));
    }

    @Test
    void includesThatDoubleAtEachLevelStopAtTheSizeLimit() {
        Map<String, String> story = chainOfIncludes(DEFAULT.includeDepth(), 2);
        assertEquals(List.of("E0005"), codes(story, new SourceLimits(50_000, 1, DEFAULT.includeDepth())));
    }

    @Test
    void filesMayBeIncludedAgainTenThousandTimes() {
        assertEquals(List.of(), codes(Map.of(Parsed.MAIN, "INCLUDE a\n".repeat(10_001), "a", ""), DEFAULT));
        assertEquals(List.of("E0005"), codes(Map.of(Parsed.MAIN, "INCLUDE a\n".repeat(10_002), "a", ""), DEFAULT));
        assertEquals(List.of("E0005"), codes(chainOfIncludes(30, 2), DEFAULT));
    }

    @Test
    void filesThatAreIncludedAgainMayAddFourMebibytes() {
        String main = "INCLUDE a\n".repeat(5);
        assertEquals(List.of(), codes(Map.of(Parsed.MAIN, main, "a", "a".repeat(1 << 20)), DEFAULT));
        assertEquals(List.of("E0005"), codes(Map.of(Parsed.MAIN, main, "a", "a".repeat((1 << 20) + 1)), DEFAULT));
    }

    @Test
    void includesGoAsDeepAsTheLimit() {
        assertEquals(List.of(), codes(chainOfIncludes(DEFAULT.includeDepth(), 1), DEFAULT));
        assertEquals(List.of("E0007"), codes(chainOfIncludes(DEFAULT.includeDepth() + 1, 1), DEFAULT));
    }

    private static Map<String, String> chainOfIncludes(int depth, int copies) {
        Map<String, String> files = new HashMap<>(Map.of(depth + ".ink", "End."));
        for (int i = 0; i < depth; i++) {
            files.put(i == 0 ? Parsed.MAIN : i + ".ink", ("INCLUDE " + (i + 1) + ".ink\n").repeat(copies));
        }
        return files;
    }

    @Test
    void parsingStopsWhenNoMoreErrorsWouldBeShown() {
        List<Diagnostic> errors =
                Parsed.of("{a:\n" + "a | b\n".repeat(5000) + "}").errors();
        assertEquals(1000, errors.size());
        assertTrue(errors.get(999).help().contains("any more are not shown"));
    }

    @Test
    void smallHeapHoldsAStoryAtTheLimitAndRefusesTheRest() throws IOException, InterruptedException {
        assertEquals(List.of("[]", "[E0005]", "[E0005]"), outputOf(InSmallHeap.class, "-Xmx256m"));
    }

    @Test
    void storyThatIsEstimatedToFitTheHeapCompilesAndALargerOneIsRefusedBeforehand()
            throws IOException, InterruptedException {
        List<String> output = outputOf(AtTheHeapsLimit.class, "-Xmx64m");
        assertEquals("compiled", output.get(0));
        assertTrue(output.get(1).startsWith("with `story.ink`, compiling needs about"), output.get(1));
    }

    /** Compiles the longest story of ordinary lines that the estimate allows, and one with a line more. */
    static final class AtTheHeapsLimit {
        private static final String LINE = "The tide is out, and the boats lean on the mud.\n";

        public static void main(String[] arguments) {
            int most = (int) (Runtime.getRuntime().maxMemory() / 5 * 4 / (700 + 3 * LINE.length()));
            for (int lines : new int[] {most, most + 1}) {
                List<Diagnostic> errors =
                        InkCompiler.compileText(LINE.repeat(lines)).diagnostics();
                System.out.println(errors.isEmpty() ? "compiled" : errors.get(0).message());
            }
        }
    }

    @Test
    void storyWhoseFilesTogetherOverfillTheHeapIsRefusedBeforeMostAreParsed() throws IOException, InterruptedException {
        assertEquals(List.of("with all its files", "compiled"), outputOf(InManyFiles.class, "-Xmx64m"));
    }

    /** Compiles a story of 99 long files, and then the same with most of them left out in various ways. */
    static final class InManyFiles {
        public static void main(String[] arguments) throws IOException {
            Map<String, String> files = new HashMap<>();
            StringBuilder includes = new StringBuilder();
            for (int i = 0; i < 99; i++) {
                files.put(i + ".ink", "The tide is out.\n".repeat(2000));
                includes.append("INCLUDE " + i + ".ink // a part\n");
            }
            String few = includes.substring(0, includes.indexOf("INCLUDE 15"));
            String leftOut = "/*\n" + includes + "*/\n" + few + "-> k\n=== k\n" + includes + "-> END\n";
            for (String main : List.of("/* By me\n*/\n" + includes, leftOut)) {
                files.put(Parsed.MAIN, main);
                Compilation story = InkCompiler.compile(Parsed.MAIN, SourceResolver.of(files));
                System.out.println(
                        story.succeeded()
                                ? "compiled"
                                : story.diagnostics().get(0).message().split(",", 2)[0]);
            }
        }
    }

    private static List<String> outputOf(Class<?> main, String heap) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process child = new ProcessBuilder(java, heap, "-XX:+UseSerialGC", "-cp", classPath, main.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, child.waitFor(), output);
        return output.lines().toList();
    }

    /** Prints the codes for a story of just the greatest size, one a byte longer, and one with no end. */
    static final class InSmallHeap {
        private static final byte[] LINE = ("The tide is out. ".repeat(15) + "\n").getBytes(StandardCharsets.UTF_8);

        public static void main(String[] arguments) {
            for (long size : new long[] {DEFAULT.sourceBytes(), DEFAULT.sourceBytes() + 1L, Long.MAX_VALUE}) {
                System.out.println(codes(Parsed.of(path -> prose(size), DEFAULT)));
            }
        }

        @SuppressWarnings("InputStreamSlowMultibyteRead") // Fast enough for the sizes that are ever read.
        private static InputStream prose(long size) {
            return new InputStream() {
                private long offset;

                @Override
                public int read() {
                    return offset < size ? LINE[(int) (offset++ % LINE.length)] : -1;
                }
            };
        }
    }
}
