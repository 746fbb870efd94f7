package dev.dormouse.stories.translation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.SourceStory;
import dev.dormouse.compiler.internal.translation.Translation;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import dev.dormouse.compiler.internal.units.SourceUnit;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.ProgramFormatException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.vm.Wording;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a translation may do, and what a reader then sees. */
class TranslationTest {
    private static final String VARIABLES = """
            VAR gold = 2
            VAR lit = true
            VAR sex = "f"
            #@secret
            VAR killer = "f"
            """;

    /** The pairs are a source and its translation. Any other unit is missing. */
    static Compilation translate(String language, String source, String... pairs) {
        Map<String, String> translations = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            translations.put(pairs[i], pairs[i + 1]);
        }
        assertTrue(units(source).containsAll(translations.keySet()), () -> "the units are " + units(source));
        byte[] file = Translators.file(
                Translators.compile(source),
                language,
                CatalogFormat.PO,
                unit -> translations.getOrDefault(unit.text(), ""));
        return InkCompiler.compileText(source).withTranslation("story.po", file);
    }

    private static List<String> units(String source) {
        return Translators.compile(source).units().all().stream()
                .map(SourceUnit::text)
                .toList();
    }

    private static Story french(String source, String... pairs) {
        Compilation compilation = translate("fr", source, pairs);
        assertEquals(
                List.of(),
                compilation.diagnostics().stream().map(Diagnostic::render).toList());
        Story story = compilation.program().start(0);
        story.setLanguage("fr");
        return story;
    }

    static List<String> lines(Story story) {
        List<String> lines = new ArrayList<>();
        story.nextLines(line -> lines.add(line.text()));
        return lines;
    }

    private static List<String> choices(Story story) {
        return story.choices().stream().map(Choice::text).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ¦ ", quoteCharacter = '`', textBlock = """
            {gold} for {lit}.                       ¦ {lit} pour {gold}, oui {gold}.                              ¦ true pour 2, oui 2.
            {gold} coins.                           ¦ Des pièces.                                                 ¦ Des pièces.
            It is {&hot|cold} and {lit: bright|dark}. ¦ Il fait {lit\u00a0: clair|sombre} et {&chaud|froid}.      ¦ Il fait clair et chaud.
            A {a|b} {c|d}                           ¦ {x|y} puis {z|w}                                            ¦ x puis z
            A {not lit: {gold} no|{gold} yes}       ¦ B {not lit: non|oui {gold}}                                 ¦ B oui 2
            A {|b}                                  ¦ B {x|y}                                                     ¦ B x
            You have {gold} coins.                  ¦ Tu as {gold, plural, one {# pièce} other {# pièces}}.       ¦ Tu as 2 pièces.
            You have {gold - 1} coins.              ¦ {gold-1, plural, other {# pièces} one {# pièce} =1 {une}}   ¦ une
            {gold} came.                            ¦ {gold, plural, offset:1 one {toi et # autre} other {#}}     ¦ toi et 1 autre
            Ready?                                  ¦ {sex, select, f {Prête} other {Prêt}} ?                     ¦ Prête ?
            Floor {gold}.                           ¦ L'{gold, selectordinal, one {#er} other {#e}} étage         ¦ L'2e étage
            Number one.                             ¦ \\#1 \\{x\\} [a] \\-> b                                     ¦ #1 {x} [a] -> b
            """)
    void aTranslationArrangesWhatTheSourceWorkedOut(String source, String translation, String expected) {
        assertEquals(List.of(expected), lines(french(VARIABLES + source, source, translation)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ¦ ", quoteCharacter = '`', textBlock = """
            {gold} coins.    ¦ {gold + 1} pièces.                     ¦ E0504
            Hello.           ¦ Salut {gold}.                          ¦ E0504
            Hello.           ¦ Salut. -> END                          ¦ E0504
            Hello.           ¦ Salut. #tag                            ¦ E0504
            A {a|b}          ¦ B {a|b|c}                              ¦ E0504
            A {a|b}          ¦ B {&a|b}                               ¦ E0504
            A {a|b}          ¦ B {lit: a|b}                           ¦ E0504
            A {lit: a}       ¦ B {lit: a|b}                           ¦ E0504
            Hello.           ¦ {killer, select, f {Elle} other {Il}}  ¦ E0504
            {gold} coins.    ¦ {gold pièces.                          ¦ E0503
            {gold} coins.    ¦ {gold, plural, one {x}}                ¦ E0505
            {gold} coins.    ¦ {gold, plural, un {x} other {y}}       ¦ E0505
            """)
    void aUnitThatIsRefusedFallsBackAlone(String source, String translation, String code) {
        Compilation compilation = translate("fr", VARIABLES + source + "\nBye.", source, translation, "Bye.", "Adieu.");
        Story story = compilation.program().start(0);
        story.setLanguage("fr");

        assertEquals(
                List.of(code),
                compilation.diagnostics().stream().map(Diagnostic::code).toList());
        assertEquals(List.of(lines(compilation.program().start(0)).get(0), "Adieu."), lines(story));
    }

    @Test
    void aTranslationCannotGiveAwayAVariableThatIsNotShown() {
        String source = "#@shown\n" + VARIABLES + "Hello.";
        assertEquals(List.of("Deux"), lines(french(source, "Hello.", "{gold, plural, =2 {Deux} one {#} other {#}}")));
        assertEquals(
                List.of("E0504"),
                translate("fr", source, "Hello.", "{sex, select, f {Elle} other {Il}}").diagnostics().stream()
                        .map(Diagnostic::code)
                        .toList());
    }

    @Test
    void aNoBreakSpaceThatAToolPutsInTheSourceTextLosesNothing() {
        byte[] file =
                Translators.file(Translators.compile("Good\u00a0day."), "fr", CatalogFormat.PO, unit -> "Bonjour.");
        Story story = InkCompiler.compileText("Good day.")
                .withTranslation("fr.po", file)
                .program()
                .start(0);
        story.setLanguage("fr");
        assertEquals(List.of("Bonjour."), lines(story));
    }

    @Test
    void accentsThatAnEditorStoresApartStillMatchTheStorysNames() {
        String translation =
                "{qui, select, Zoé {Chère} other {Cher}} {qui} : {clé, plural, one {#} other {# clés}} {clé}";
        Story story = french(
                "VAR clé = 2\nVAR qui = \"Zoé\"\n{qui} has {clé}",
                "{qui} has {clé}",
                Normalizer.normalize(translation, Normalizer.Form.NFD) + " \uFA19");

        assertEquals(List.of("Chère Zoé : 2 clés 2 \uFA19"), lines(story));
    }

    @Test
    void plainLinesThatAreGluedOrRepeatedAreEachTranslated() {
        Story story = french(
                "- (top) Knock <>\n{top < 3: -> top}\nthen quiet. #tag",
                "Knock <>",
                "Toc <>",
                "then quiet.",
                "puis rien.");
        Line line = story.nextLine();

        assertEquals("Toc Toc Toc puis rien.", line.text());
        assertEquals("Knock Knock Knock then quiet.", line.text(""));
        assertNotEquals(line.text(), line.text("pseudo"));
        assertEquals("Toc Toc Toc puis rien.", line.text("fr"));
    }

    @Test
    void anEmptyFileOfAnyFormatTranslatesNothing() {
        for (String name : List.of("fr.po", "fr.xlf", "fr.csv")) {
            Compilation story = InkCompiler.compileText("Hello.").withTranslation(name, new byte[0]);
            assertEquals(List.of(), story.diagnostics(), name);
            assertEquals(List.of("fr"), story.program().languages(), name);
        }
    }

    @Test
    void anEditThatIsUndoneDoesNotNameTheLineAsItsOwnEarlierSource() {
        SourceStory first = Translators.compile("The tide is out.");
        byte[] file = Translators.file(first, "fr", CatalogFormat.PO, unit -> "Marée basse.");
        for (SourceStory story : List.of(Translators.compile("The tide is far out."), first)) {
            file = CatalogFormat.PO.write(
                    story.catalog(Translation.read(story.units(), "fr.po", file, "", new Diagnostics())));
        }

        assertTrue(new String(file, UTF_8).contains("#, fuzzy\nmsgctxt"), new String(file, UTF_8));
    }

    @Test
    void aSpaceAfterTheSeparatorDoesNotMakeTheApostropheText() {
        byte[] file = "source, translation\nHello., '- Salut.\n".getBytes(UTF_8);
        Story story = InkCompiler.compileText("Hello.")
                .withTranslation("fr.csv", file)
                .program()
                .start(0);
        story.setLanguage("fr");
        assertEquals(List.of("- Salut."), lines(story));
    }

    @Test
    void aUnitIsALineWithoutItsLogicTagsAndDiverts() {
        assertEquals(
                List.of(
                        "Hello <>",
                        "there {lit: now }.",
                        "Before",
                        "Inside",
                        "after.",
                        "\"Fine[.\"],\" you say.",
                        "[Go]",
                        "A \\# b"),
                units(VARIABLES + """
                        - (top) Hello <> // a note
                        there {lit: now -> top}. #tag
                        {gold}
                        Before {lit:
                          Inside
                        } after.
                        * (label) {lit} "Fine[."]," you say. -> top
                        * [Go #tag] -> top
                        + A \\# b
                        """));
    }

    @Test
    void choicesOnOfferFollowTheLanguageAlsoAfterASave() {
        String source = VARIABLES + "* \"Fine[.\"],\" you say.\n* [Pay {gold}]\n- -> END";
        Story untranslated = InkCompiler.compileText(source).program().start(0);
        lines(untranslated);
        untranslated.set("gold", Value.of(9));
        Story story = french(
                source,
                "\"Fine[.\"],\" you say.",
                "« Bien[. »] », dis-tu.",
                "[Pay {gold}]",
                "[Payer {gold, plural, one {# pièce} other {# pièces}}]");

        story.load(untranslated.save());

        assertEquals(List.of("« Bien. »", "Payer 2 pièces"), choices(story));
        story.setLanguage("");
        assertEquals(List.of("\"Fine.\"", "Pay 2"), choices(story));
        story.setLanguage("fr-CA");
        story.choose(0);
        assertEquals(List.of("« Bien », dis-tu."), lines(story));
    }

    @Test
    void aLiteralIsTranslatedAndAnEqualStringFromElsewhereIsNot() {
        Story story = french("""
                LIST Tools = (rope), (lamp)
                VAR held = "sword"
                VAR name = "sword"
                #@table
                VAR notes = "sword"
                ~ SET(notes, 1, name)
                * [Go]
                - {held} {name} {"{held}"} {held + ""} {held == "sword"} {Tools} {GET(notes, 1)} {GET(notes, 2)}
                """, "sword", "épée", "rope", "corde", "lamp", "lampe");
        story.set("name", story.get("held"));
        lines(story);
        story.load(story.save());
        story.choose(0);

        assertEquals(List.of("épée sword sword sword true corde, lampe sword épée"), lines(story));
        assertEquals(Value.of("sword"), story.get("held"));
    }

    @Test
    void onlyWhatCanBePrintedIsAUnit() {
        assertEquals(List.of("a", "b", "kept", "passed", "returned"), units("""
                LIST Shown = a, b
                LIST Hidden = c, d
                VAR x = "kept"
                VAR y = "compared"
                {x == y: -> END}
                {x}
                {LIST_MIN(Shown)}
                {f("passed")}
                === function f(p)
                {p}
                ~ return "returned"
                """));
    }

    @Test
    void aVariableIsReadWhenItsLineRuns() {
        Story story =
                french(VARIABLES + "Ready.\n~ sex = \"m\"\nGo.", "Ready.", "{sex, select, f {Prête} other {Prêt}}.");

        assertEquals(List.of("Prête.", "Go."), lines(story));
    }

    @Test
    void aFunctionsLinesGoWhereTheTranslationPutsItsCall() {
        String function = "\n=== function f(two)\none\n{two:\ntwo\n}";
        assertEquals(
                List.of("un après 2"),
                lines(french(
                        VARIABLES + "{gold} before {f(false)}" + function,
                        "{gold} before {f(false)}",
                        "{f(false)} après {gold}",
                        "one",
                        "un")));
        assertEquals(
                List.of("X 2 un", "two Y"),
                lines(french(
                        VARIABLES + "A {gold} {f(true)} B" + function,
                        "A {gold} {f(true)} B",
                        "X {gold} {f(true)} Y",
                        "one",
                        "un")));
        // The value would have to cross from one line to the next.
        assertEquals(
                List.of("A 2 un", "two B"),
                lines(french(
                        VARIABLES + "A {gold} {f(true)} B" + function,
                        "A {gold} {f(true)} B",
                        "X {f(true)} {gold}",
                        "one",
                        "un")));
    }

    @Test
    void aDivertInBracesCutsTheTranslationShortToo() {
        String source = VARIABLES + "A {lit: b -> k} C\n=== k\nD -> END";
        assertEquals(List.of("X y D"), lines(french(source, "A {lit: b } C", "X {lit: y } Z")));
    }

    @Test
    void glueAtTheEndDropsTheSpaceBeforeADivert() {
        assertEquals(List.of("家に帰る"), lines(french("We go -> k\n=== k\nhome -> END", "We go", "家に<>", "home", "帰る")));
    }

    @Test
    void aLineGivesTheIdsOfItsUnitsWithoutAnyTranslation() {
        Story story = InkCompiler.compileText("""
                        One #id:one
                        <> two {f()} // #id:two
                        #id:three
                        Three
                        * [Pick #id:pick] -> END
                        === function f()
                        inner #id:inner
                        """).program().start(0);

        assertEquals(List.of("one", "two", "inner"), story.nextLine().ids());
        assertEquals(List.of("three"), story.nextLine().ids());
        lines(story);
        assertEquals(List.of("pick"), story.choices().get(0).ids());
    }

    @Test
    void storedTextKeepsItsWordingWhenItsSourceIsReworded() {
        Story story = french(VARIABLES + "Have {gold} #id:a\nSame {gold}", "Have {gold}", "J'ai {gold}");
        List<byte[]> stored = new ArrayList<>();
        story.nextLines(line -> stored.add(((Wording.Holder) line).wording().toBytes()));
        LoadedProgram edited = (LoadedProgram) translate(
                        "fr",
                        VARIABLES + "New\n{lit} or {gold} #id:a\nSame {gold}",
                        "{lit} or {gold}",
                        "{lit} ou {gold}",
                        "Same {gold}",
                        "Pareil {gold}")
                .program();

        assertEquals(
                List.of("Have 2", "Pareil 2"),
                stored.stream()
                        .map(bytes -> Wording.fromBytes(edited.executable(), bytes)
                                .in(edited.translations().get(0)))
                        .toList());
    }

    @Test
    void aLanguageLoadsApartFromItsProgramAndIntoNoOther() throws IOException {
        LoadedProgram full =
                (LoadedProgram) translate("ar", "Hi {1}", "Hi {1}", "مرحبا {1}").program();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ProgramFile.writeLanguage(full.translations().get(0), file);
        RunningStory story = (RunningStory) full.withTranslations(List.of()).start(0);
        assertThrows(IllegalArgumentException.class, () -> story.setLanguage("ar"));

        Language arabic = read(file, full);
        story.localizer().add(arabic);
        story.setLanguage("ar");
        Line line = story.nextLine();

        assertEquals("مرحبا 1", line.text());
        assertEquals("Hi 1", line.text(""));
        assertTrue(arabic.rightToLeft());
        assertThrows(
                ProgramFormatException.class,
                () -> read(file, Translators.compile("Other").program()));
    }

    private static Language read(ByteArrayOutputStream file, LoadedProgram program) throws IOException {
        return ProgramFile.readLanguage(
                new ByteArrayInputStream(file.toByteArray()),
                program.bytecode(),
                program.executable().units());
    }

    @Test
    void aTranslationThatWouldExplodeFallsBack() {
        Story story = french(
                "{f(60)}\n=== function f(n)\nx{n > 0:{f(n - 1)}}",
                "x{n > 0:{f(n - 1)}}",
                "y{n > 0:{f(n - 1)}{f(n - 1)}}");

        assertEquals(List.of("x".repeat(61)), lines(story));
    }
}
