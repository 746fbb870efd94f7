package dev.dormouse.cli.tools.translate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dormouse.cli.Main;
import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.console.TranslateCode;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.files.Catalog;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.SAXException;

/** Translators' files on disk: as people save them, and as other tools read and write them. */
class TranslateCommandTest {
    private static final String STORY = """
            VAR gold = 2
            Ann: "Hello, <i>you</i> & \\#1." // warmly
            You have {gold} coins.
            \\=1+1
            @home
            007
            * [Go] -> END
            """;
    private static final Map<String, String> FRENCH = Map.of(
            "Ann: \"Hello, <i>you</i> & \\#1.\"", "Ann : « Salut; \"<i>toi</i>\", & \\#1. »",
            "You have {gold} coins.", "Tu as {gold, plural, one {# pièce} other {# pièces}}.",
            "\\=1+1", "=2+2",
            "@home", "- chez moi",
            "007", "1/2",
            "[Go]", "[+ Aller]");
    private static final Outcome IN_FRENCH = new Outcome(
            0, "Ann : « Salut; \"<i>toi</i>\", & #1. »\nTu as 2 pièces.\n=2+2\n- chez moi\n1/2\n\n1. + Aller\n\n", "");

    @TempDir
    Path folder;

    private Path story;

    @BeforeEach
    void writeStory() throws IOException {
        story = Files.writeString(folder.resolve("story.ink"), STORY);
    }

    private Path translated(String ending) throws IOException {
        Path file = folder.resolve("french." + ending);
        assertEquals(
                0,
                Outcome.of("", "translate", story, "--language", "fr", "-o", file)
                        .status());
        Catalog catalog = CatalogFormat.read(file.toString(), Files.readAllBytes(file), new Diagnostics());
        catalog.entries.forEach(entry -> entry.translation = FRENCH.get(entry.source));
        return Files.write(file, CatalogFormat.of(file.toString()).write(catalog));
    }

    /** With a unit that is marked for review, one that is obsolete and one that is missing. */
    private Path afterAnEdit(String ending) throws IOException {
        Path file = translated(ending);
        Files.writeString(
                story, STORY.replace("You have", "You now have").replace("007\n", "") + "=== é\nNew. #id:a b\n-> END");
        assertEquals(
                new Outcome(0, file + " (fr): 4 of 6 translated, 1 missing, 1 to review, 1 obsolete\n", ""),
                update(file));
        return file;
    }

    private Outcome update(Path file) {
        return Outcome.of("", "translate", story, "-o", file);
    }

    private Outcome play(Path file) {
        return Outcome.of("", "play", story, "--translation", file, "--language", "fr");
    }

    private static Path change(Path file, UnaryOperator<String> edit) throws IOException {
        return Files.writeString(file, edit.apply(Files.readString(file)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"po", "xlf", "csv"})
    void aFileWorksInAnyUnicodeEncodingAndALegacyOneIsNamed(String ending) throws IOException {
        Path file = translated(ending);
        String text = Files.readString(file).replace("\uFEFF", "").replace("\r\n", "\n");
        assertEquals(IN_FRENCH, play(file));
        assertEquals(IN_FRENCH, play(Files.writeString(file, "\uFEFF" + text.replace("\n", "\r\n"), UTF_8)));
        assertEquals(IN_FRENCH, play(Files.writeString(file, "\uFEFF" + text, UTF_16LE)));

        Files.writeString(file, text, ISO_8859_1);
        Outcome refused = update(file);

        assertTrue(refused.err().contains("older encoding, such as Windows-1252"), refused.err());
        assertEquals(text, Files.readString(file, ISO_8859_1));
    }

    @ParameterizedTest
    @ValueSource(strings = {";", "\t"})
    void aRearrangedSheetWorksAndKeepsWhatWasAdded(String separator) throws IOException {
        List<String> rows = new ArrayList<>(List.of("", separator + separator));
        FRENCH.forEach((source, french) -> rows.add("mine" + separator + quoted(french) + separator + quoted(source)));
        Collections.sort(rows);
        rows.addAll(0, List.of("Version française", "Notes" + separator + " Translation " + separator + "SOURCE"));
        Path file = Files.write(folder.resolve("fr.csv"), rows);

        assertEquals(IN_FRENCH, play(file));
        assertEquals(0, update(file).status());
        assertEquals(IN_FRENCH, play(file));
        List<String> updated = Files.readAllLines(file);
        assertEquals("\uFEFFVersion française", updated.get(0));
        assertEquals(
                FRENCH.size(),
                updated.stream().filter(row -> row.endsWith(separator + "mine")).count());
    }

    private static String quoted(String cell) {
        return '"' + cell.replace("\"", "\"\"") + '"';
    }

    @ParameterizedTest
    @ValueSource(strings = {"po", "xlf", "csv"})
    void aBrokenEntryIsReportedAtItsLineFallsBackAloneAndIsNeverOverwritten(String ending) throws IOException {
        String broken = Map.of("po", "chez\" moi", "xlf", "chez <ph id=\"1\"/>moi", "csv", "chez,\"moi")
                .get(ending);
        Path file = change(translated(ending), text -> text.replace("chez moi", broken));
        byte[] before = Files.readAllBytes(file);
        long line = Files.readAllLines(file).stream()
                        .takeWhile(text -> !text.contains("chez"))
                        .count()
                + 1;

        Outcome checked = Outcome.of("", "translate", story, "--check", file);

        assertEquals(1, checked.status());
        assertTrue(
                checked.err().contains("error[E0502]") && checked.err().contains(file + ":" + line + ":"),
                checked.err());
        assertEquals(IN_FRENCH.out().replace("- chez moi", "@home"), play(file).out());
        assertEquals(1, update(file).status());
        assertArrayEquals(before, Files.readAllBytes(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"po", "xlf", "csv"})
    void aBadLanguageTagIsReportedOnceAtItsLine(String ending) throws IOException {
        Path file = translated(ending);
        String text = Files.readString(file).replaceFirst("\\bfr\\b", "French");
        Files.writeString(file, text);
        long line = text.substring(0, text.indexOf("French")).lines().count();

        Outcome outcome = update(file);
        assertEquals(1, outcome.status());
        assertEquals(
                1,
                outcome.err().lines().filter(said -> said.startsWith("error[E")).count(),
                outcome.err());
        assertTrue(outcome.err().contains("`French` is not a language tag"), outcome.err());
        assertTrue(outcome.err().contains(file.getFileName() + ":" + line + ":"), outcome.err());
        assertEquals(text, Files.readString(file));
    }

    @Test
    void anXmlEntityIsNeverExpanded() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "swordfish");
        Path file = change(
                translated("xlf"),
                text -> text.replace("chez moi", "&e;")
                        .replace("<xliff", "<!DOCTYPE xliff [<!ENTITY e SYSTEM \"" + secret.toUri() + "\">]>\n<xliff"));

        Outcome played = play(file);

        assertEquals(1, played.status());
        assertTrue(played.err().contains("has a `<!DOCTYPE`"), played.err());
        assertFalse(played.toString().contains("swordfish"));
    }

    @Test
    void whatIsMissingOrOutOfDateDoesNotFailTheCheck() throws IOException {
        Outcome checked = Outcome.of("", "translate", story, "--check", afterAnEdit("po"));

        assertEquals(0, checked.status());
        assertTrue(checked.err().contains("W0503") && checked.err().contains("W0504"), checked.err());
    }

    @Test
    void gettextAcceptsOurFileAndGivesItBackWhole() throws Exception {
        Path file = change(afterAnEdit("po"), text -> text.replace("#. speaker", "# ma note\n#. speaker"));
        String before = Files.readString(file);
        Outcome.of("", "translate", story, "--language", "fr", "-o", folder.resolve("new.po"));

        run("msgfmt", "--check", "-o", "french.mo", "french.po");
        run("msgcat", "--width=20", "--sort-output", "-o", "sorted.po", "french.po");
        run("msgmerge", "--quiet", "--previous", "-o", "french.po", "sorted.po", "new.po");
        assertEquals(0, update(file).status());

        assertEquals(entries(before), entries(Files.readString(file)));
    }

    /** Gettext drops the place of an obsolete entry. */
    private static String entries(String po) {
        return po.substring(po.indexOf("\n\n")).replaceAll("(?m)^#: .*\n(?=#~)", "");
    }

    @Test
    void ourXliffIsValidAndAnUpdateChangesNothing() throws Exception {
        Path file = afterAnEdit("xlf");
        String before = Files.readString(file);
        Validator validator = SchemaFactory.newDefaultInstance()
                .newSchema(getClass().getResource("/net/sf/okapi/lib/xliff2/xliff_core_2.0.xsd"))
                .newValidator();

        validator.validate(new StreamSource(file.toFile()));

        assertEquals(0, update(file).status());
        assertEquals(before, Files.readString(file));
        change(file, text -> text.replace("state=\"initial\"", "state=\"fuzzy\""));
        assertThrows(SAXException.class, () -> validator.validate(new StreamSource(file.toFile())));
    }

    @Test
    void aSpreadsheetGivesEveryCellBackUnchanged() throws Exception {
        Path file = afterAnEdit("csv");
        String before = Files.readString(file);

        run("ssconvert", "french.csv", "french.xlsx");
        run("ssconvert", "french.xlsx", "french.csv");
        assertEquals(0, update(file).status());

        assertEquals(before, Files.readString(file));
    }

    @Test
    void aCompiledFileCarriesItsLanguageThroughARestart() throws IOException {
        Path compiled = folder.resolve("story.dorm");
        Outcome.of("", "compile", story, "--translation", translated("po"), "-o", compiled);

        Outcome played = Outcome.of(":language fr\n:restart\n:language de\n:language\n", "play", compiled);

        assertTrue(played.out().endsWith("1. Go\n\n\n1. + Aller\n\n" + IN_FRENCH.out() + "\n1. Go\n\n"), played.out());
        assertTrue(
                played.err().contains("error[C0301]: the story has no translation into `de`; it has fr, and pseudo"),
                played.err());
    }

    @Test
    void writingIdsChangesNoOtherByte() throws IOException {
        String text = "\uFEFFUn été. #warm\r\nYou walk <>\r\n* [Go] -> END // note\r\n* Stay #id:kept";
        Files.writeString(story, text, UTF_16LE);

        assertEquals(new Outcome(0, "story.ink: 3 ids added\n", ""), Outcome.of("", "translate", story, "--write-ids"));

        assertEquals(
                "\uFEFFUn été. #warm #id:N\r\nYou walk <> // #id:N\r\n* [Go #id:N] -> END // note\r\n* Stay #id:kept",
                Files.readString(story, UTF_16LE).replaceAll("top-\\p{XDigit}{8}", "N"));
    }

    @Test
    void wordsLeavesOutLogicAndTagsAndWritesAScript() throws IOException {
        Files.writeString(
                story,
                "VAR n = 1\nAnn: I have {n} {n > 1: coins|coin}. #a tag #id:x // sadly\n-> k\n== k\n* Fine[.], you say. -> END");
        Path script = folder.resolve("lines.csv");

        Outcome counted = Outcome.of("", "words", story, "--script", script);

        assertEquals(
                "File Words Lines story.ink 8 2 Knot Words Lines (top) 5 1 k 3 1 Speaker Words Lines Ann 5 1 (none) 3 1 Total 8 2 ",
                counted.out().replaceAll("\\s+", " "));
        assertEquals(
                "x,Ann,Ann: I have {n} {n > 1: coins|coin}.,line,sadly,,story.ink,2,5",
                Files.readAllLines(script).get(1));
    }

    @Test
    void onlyATranslationLoadsIcuOrAFormat() throws Exception {
        String plain = classesLoadedBy("play", "story.ink");
        String translated = classesLoadedBy(
                "play", "story.ink", "--translation", translated("csv").toString());

        for (String library : List.of("com.ibm.icu.", "de.siegmar.", "internal.translation.files.")) {
            assertFalse(plain.contains(library), library);
            assertTrue(translated.contains(library), library);
        }
    }

    private String classesLoadedBy(String... arguments) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "-verbose:class",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return execute(command);
    }

    @Test
    void theManualExplainsEveryCode() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("dormouse.root"), "docs/writers/translation.md"));
        for (TranslateCode code : TranslateCode.values()) {
            assertTrue(manual.contains("| " + code.id() + " |"), code.id());
        }
    }

    private void run(String... command) throws Exception {
        if (Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .noneMatch(bin -> Files.isExecutable(Path.of(bin, command[0])))) {
            assertNull(System.getenv("CI"), "a CI run needs " + command[0]);
            assumeTrue(false, command[0] + " is not installed");
        }
        execute(List.of(command));
    }

    private String execute(List<String> command) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
