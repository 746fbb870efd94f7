package dev.dormouse.compiler.internal.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IncludeTest {
    private static final String INN = "[['Inn.' '\\n'] '\\n']";

    private static Parsed including(String written, String name) {
        return Parsed.of(Map.of(Parsed.MAIN, "INCLUDE " + written, name, "Inn."));
    }

    @Test
    void openingTakesTheLinesPlaceAndKnotsGoLast() {
        Parsed parsed = Parsed.of(Map.of(
                Parsed.MAIN,
                "One.\nINCLUDE a.ink\nINCLUDE empty.ink\nThree.\n== main\n-> END",
                "a.ink",
                "INCLUDE b.ink\nTwo.\n== a\n-> END",
                "b.ink",
                "== b\n-> END",
                "empty.ink",
                ""));
        assertEquals(
                "['One.' '\\n' ['\\n' 'Two.' '\\n'] '\\n' 'Three.' '\\n']"
                        + " (knot main [(jump END)]) (knot a [(jump END)]) (knot b [(jump END)])",
                parsed.tree());
    }

    @ParameterizedTest
    @ValueSource(strings = {"old town/Café.ink", "old town\\Café.ink", "./x/../old town/Café.ink \t// the inn"})
    void pathsMayBeWrittenAsOnAnySystem(String written) {
        Parsed parsed = including(written, "old town/Café.ink");
        assertEquals(INN, parsed.tree());
        assertEquals(List.of(), parsed.positions());
    }

    @Test
    void accentsMayBeStoredApartFromTheirLetters() {
        Parsed parsed = including("Caf\u00E9.ink", "Cafe\u0301.ink");
        assertEquals(INN, parsed.tree());
        assertEquals(List.of(), parsed.positions());
    }

    @Test
    void wrongLetterCaseIsFoundWithAWarning() {
        Parsed parsed = including("Town/INN.ink", "town/inn.ink");
        assertEquals(INN, parsed.tree());
        assertEquals("write `INCLUDE town/inn.ink`", parsed.diagnostics().get(0).help());
        assertEquals(List.of("W0001 story.ink:1"), parsed.positions());
    }

    @Test
    void letterCaseIsNotGuessedBetweenTwoFiles() {
        Parsed parsed = Parsed.of(Map.of(Parsed.MAIN, "INCLUDE INN.ink", "inn.ink", "", "Inn.ink", ""));
        assertEquals(List.of("E0001 story.ink:1"), parsed.positions());
    }

    @ParameterizedTest
    @ValueSource(strings = {"inn", "\u00A0inn.ink", "\"inn.ink\""})
    void nearMissesAreOfferedTheRightName(String written) {
        assertEquals(
                "did you mean `INCLUDE inn.ink`?",
                including(written, "inn.ink").errors().get(0).help());
    }

    @Test
    void pathsStartFromTheMainFilesFolderAtAnyDepth() {
        Parsed parsed = Parsed.of(Map.of(
                Parsed.MAIN,
                "INCLUDE town/all.ink",
                "town/all.ink",
                "INCLUDE town/inn.ink\nINCLUDE inn.ink",
                "town/inn.ink",
                "Inn."));
        assertEquals(List.of("E0001 town/all.ink:2"), parsed.positions());
        assertEquals(
                "did you mean `INCLUDE town/inn.ink`?", parsed.errors().get(0).help());
    }

    @ParameterizedTest
    @ValueSource(strings = {"dormouse.ink", "lib/dormouse.ink", "lib\\dormouse.ink"})
    void standInsAreSkippedWhetherOrNotTheyExist(String written) {
        for (Parsed parsed : List.of(including(written, "lib/dormouse.ink"), including(written, "dormouse.ink"))) {
            assertEquals("[]", parsed.tree());
            assertEquals(List.of(), parsed.positions());
        }
    }

    @Test
    void circleIsReportedWhereItCloses() {
        Parsed parsed = Parsed.of(Map.of(Parsed.MAIN, "INCLUDE a.ink", "a.ink", "\nINCLUDE ./story.ink"));
        assertEquals(List.of("E0002 a.ink:2"), parsed.positions());
        assertEquals("story.ink > a.ink > story.ink", parsed.errors().get(0).label());
    }

    @Test
    void fileThatIsIncludedTwiceIsReadTwice() {
        assertEquals(
                "[['Inn.' '\\n'] '\\n' ['Inn.' '\\n'] '\\n']",
                including("inn.ink\nINCLUDE inn.ink", "inn.ink").tree());
    }

    @Test
    void includeWithoutAFileIsAnError() {
        assertEquals(List.of("E0001 story.ink:1"), Parsed.of("INCLUDE").positions());
    }

    @Test
    void folderOnDiskIsNamedAsOne(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("old town"));
        Files.writeString(folder.resolve("old town/inn.ink"), "Inn.");
        Files.writeString(folder.resolve(Parsed.MAIN), "INCLUDE old town\\inn.ink\nINCLUDE old town");
        Parsed parsed = Parsed.of(SourceResolver.folder(folder), SourceLimits.DEFAULT);
        assertEquals(List.of("E0001 story.ink:2"), parsed.positions());
        assertEquals(
                "`old town` cannot be read: it is a folder, not a file",
                parsed.errors().get(0).message());
    }

    @Test
    void missingMainFileIsTheHostsProblem() {
        assertThrows(UncheckedIOException.class, () -> Parsed.of(Map.of()));
    }
}
