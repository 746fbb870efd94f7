package dev.dormouse.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InkCompilerTest {
    @Test
    void aStoryOnDiskIncludesFromItsOwnFolder(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("main.ink"), "INCLUDE town.ink\n");
        Files.writeString(folder.resolve("town.ink"), "\n  Gulls.\n");
        Line line = InkCompiler.compile(folder.resolve("main.ink"))
                .program()
                .start(0)
                .nextLine();
        assertEquals("Gulls.", line.text());
        assertEquals(
                List.of("town.ink", 2, 3),
                List.of(
                        line.location().file(),
                        line.location().line(),
                        line.location().column()));
    }

    @Test
    void aMissingMainFileIsThrown(@TempDir Path folder) {
        assertThrows(NoSuchFileException.class, () -> InkCompiler.compile(folder.resolve("none.ink")));
    }

    @Test
    void aStoryWithErrorsHasNoProgram() {
        Compilation compilation = InkCompiler.compileText("TODO: write it\n-> nowhere");
        assertFalse(compilation.succeeded());
        CompileException thrown = assertThrows(CompileException.class, compilation::program);
        assertEquals(
                List.of("T0101", "E0204"),
                thrown.diagnostics().stream().map(Diagnostic::code).toList());
        assertTrue(thrown.getMessage().contains("-> nowhere"), thrown.getMessage());
        assertFalse(thrown.getMessage().contains("T0101"), thrown.getMessage());
    }

    @Test
    void namesAreNotMissedWhileAnIncludedFileIs() {
        List<Diagnostic> diagnostics =
                InkCompiler.compileText("INCLUDE town.ink\n-> town").diagnostics();
        assertEquals(
                List.of("E0001"), diagnostics.stream().map(Diagnostic::code).toList());
    }

    @Test
    void tagsAtTheTopAreKnownWithoutPlaying() {
        Program program = InkCompiler.compileText("""
                # title: Tides # by: Ada
                #@secret
                VAR culprit = 0
                Text.
                # later
                === harbour(tide) ===
                #@local
                # salt
                # {tide}
                -> END
                """).program();
        assertEquals(List.of("title: Tides", "by: Ada"), program.globalTags());
        assertEquals(List.of("salt"), program.knot("harbour").orElseThrow().tags());
    }

    @Test
    void aFaultPointsAtItsExpressionAndAtEachCall() {
        Story story = InkCompiler.compileText("𝄞 {1} and {1 + share(0)}\n== function share(n)\n~ return 1 + 6 / n")
                .program()
                .start(0);
        List<String> trace =
                assertThrows(StoryException.class, () -> story.nextLines(line -> {})).fault().trace().stream()
                        .map(location -> location.line() + ":" + location.column())
                        .toList();
        assertEquals(List.of("3:14", "1:16"), trace);
    }

    @Test
    void manyGlobalsCompile() {
        assertEquals("99999", firstLine(repeat(100_000, i -> "VAR v" + i + " = " + i) + "{v99999}"));
    }

    @Test
    void aLongChainOfCallsIsShownByItsEnds() {
        String source = "~ SLEEP_UNTIL(f0())\n"
                + repeat(5_000, i -> "== function f" + i + "\n~ return f" + (i + 1) + "()")
                + "== function f5000\n~ return RANDOM(0, 1)";
        List<String> help = InkCompiler.compileText(source)
                .diagnostics()
                .get(0)
                .help()
                .lines()
                .toList();
        assertEquals("the condition calls `f0` at story.ink:1", help.get(0));
        assertEquals("(4991 more calls)", help.get(5));
        assertEquals("`f5000` draws a random number at story.ink:10003", help.get(11));
    }

    @Test
    void aLongRunOfGathersCompiles() {
        int gathers = 20_000;
        String source = "-> g" + (gathers - 1) + "\n" + repeat(gathers, i -> "- (g" + i + ")") + "{g0}\n"
                + repeat(gathers, i -> "* [Again] -> g" + (gathers - 1));
        assertEquals("1", firstLine(source));
    }

    @Test
    void theDeepestNestingThatParsesAlsoCompiles() {
        int depth = SourceLimits.DEFAULT.nesting() - 1;
        String choices = repeat(depth, i -> "*".repeat(i + 1) + " ->");
        assertEquals("Deep.", firstLine(choices + "{true:".repeat(depth) + "Deep." + "}".repeat(depth)));
    }

    private static String repeat(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String firstLine(String source) {
        return InkCompiler.compileText(source).program().start(0).nextLine().text();
    }
}
