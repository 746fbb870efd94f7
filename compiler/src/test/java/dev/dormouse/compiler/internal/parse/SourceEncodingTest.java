package dev.dormouse.compiler.internal.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.SourceLimits;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However an editor saves a story, it gives the same tree and the same positions, or a message that says why not. */
class SourceEncodingTest {
    private static final String BOM = "\uFEFF";
    private static final String STORY = """
            INCLUDE town.ink
            VAR price = 1.5
            Café 🦉 /* over
            two lines */ open\\
            late.
            * (ask) {price > 1}
                Ask
                {price:
                    - 1.5: Dear.
                }
            TODO: more
            """;
    private static final String TOWN = """
            === town ===
            LIST INNS = Ibis,
                Stork
            TODO: and more
            ends in a backslash\\
            """;

    private static Parsed saved(Function<String, byte[]> editor) {
        return parse(Map.of(Parsed.MAIN, editor.apply(STORY), "town.ink", editor.apply(TOWN)));
    }

    private static Parsed parse(Map<String, byte[]> files) {
        return Parsed.of(path -> new ByteArrayInputStream(files.get(path)), SourceLimits.DEFAULT);
    }

    private static void assertReadsTheSame(Function<String, byte[]> editor) {
        Parsed parsed = saved(editor);
        assertEquals(saved(text -> text.getBytes(UTF_8)).tree(), parsed.tree());
        assertEquals(List.of("T0101 story.ink:11", "T0101 town.ink:4"), parsed.positions());
    }

    private static Diagnostic onlyError(byte[] bytes) {
        List<Diagnostic> diagnostics = parse(Map.of(Parsed.MAIN, bytes)).diagnostics();
        assertEquals(1, diagnostics.size(), diagnostics.toString());
        return diagnostics.get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void lineEndsDoNotMatter(String lineEnd) {
        assertReadsTheSame(text -> text.replace("\n", lineEnd).getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void byteOrderMarkNamesTheEncoding(String encoding) {
        assertReadsTheSame(text -> (BOM + text).getBytes(Charset.forName(encoding)));
    }

    @Test
    void finalLineEndIsOptional() {
        assertReadsTheSame(text -> text.stripTrailing().getBytes(UTF_8));
    }

    @Test
    void tabsIndentLikeSpaces() {
        assertReadsTheSame(text -> text.replace("    ", "\t").getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void localeDoesNotMatter(String language) {
        String source = "VAR x = 1.5\nINCLUDE DORMOUSE.INK\nINCLUDE INN.ink\n\u00A0* a\n";
        Map<String, String> files = Map.of(Parsed.MAIN, source, "inn.ink", "");
        Parsed expected = Parsed.of(files);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            Parsed parsed = Parsed.of(files);
            assertEquals(expected.tree(), parsed.tree());
            assertEquals(expected.diagnostics(), parsed.diagnostics());
            assertEquals(List.of("W0001 story.ink:3", "W0105 story.ink:4"), parsed.positions());
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", BOM, "\n\n", "// only a comment"})
    void emptyFileIsAnEmptyStory(String text) {
        assertEquals("[]", Parsed.of(text).tree());
        assertEquals(List.of(), Parsed.of(text).diagnostics());
    }

    @Test
    void olderEncodingIsRefusedAtItsFirstBadByte() {
        Diagnostic error = onlyError("One.\r\nCafé, déjà.\r\n".getBytes(ISO_8859_1));
        assertEquals("E0003 2:4", error.code() + " " + error.line() + ":" + error.column());
        assertEquals("the byte E9 is no character here", error.label());
    }

    @Test
    void replacementCharacterThatWasWrittenIsText() {
        assertEquals("['a\uFFFD' '\\n']", Parsed.of("a\uFFFD").tree());
    }

    @Test
    void utf16CutShortIsRefused() {
        byte[] whole = (BOM + "One.").getBytes(UTF_16LE);
        assertEquals("E0003", onlyError(Arrays.copyOf(whole, whole.length - 1)).code());
    }

    @Test
    void filesThatAreNotPlainTextAreNamedForWhatTheyAre() {
        assertSays("UTF-16", "Once upon a time.".getBytes(UTF_16LE));
        assertSays("rich text", "{\\rtf1\\ansi Once}".getBytes(UTF_8));
        assertSays("word processor", new byte[] {'P', 'K', 3, 4, 20, 0, 6, 0});
        assertSays("not a text file", new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13});
    }

    private static void assertSays(String words, byte[] bytes) {
        Diagnostic error = onlyError(bytes);
        assertEquals("E0004", error.code());
        assertTrue(error.message().contains(words), error.message());
    }

    @Test
    void byteOrderMarkInTheMiddleOfJoinedFilesIsPointedOut() {
        assertEquals(
                List.of("W0105 story.ink:2"),
                Parsed.of("One.\n" + BOM + "=== two ===\n").positions());
    }

    @Test
    void columnsCountTheCommentsAndWideCharactersBeforeThem() {
        Diagnostic error = onlyError("🦉 /* hoot */ a | b".getBytes(UTF_8));
        assertEquals(16, error.column());
        assertEquals("|", error.excerpt().marked());
    }
}
