package dev.dormouse.compiler.internal.tools.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.parse.ParseCache;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.tools.editor.CursorContext.Wanted;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    private static final String STORY = """
            LIST Moods = calm, cross
            LIST Rooms = hall, calm
            VAR mood = cross
            VAR next = -> inn
            #@table
            VAR trust = 0
            CONST LIMIT = 3
            -> inn
            === inn ===
            - (door) -> bar(1, -> quay)
            = bar(coins, -> back)
            * (ale) [Ale] -> back
            === quay ===
            -> END
            === function double(x) ===
            ~ return x * 2
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '\'', textBlock = """
            The tide is o ¦ NOTHING
            It costs (more ¦ NOTHING
            Go. -> ¦ DIVERT_TARGET
            'Go. -> ' ¦ DIVERT_TARGET
            * [Go] -> inn.b ¦ DIVERT_TARGET
            -> inn -> qu ¦ DIVERT_TARGET
            ->-> qu ¦ DIVERT_TARGET
            <- qu ¦ DIVERT_TARGET
            - -> qu ¦ DIVERT_TARGET
            {mood: -> qu ¦ DIVERT_TARGET
            An arrow \\-> qu ¦ NOTHING
            // -> qu ¦ NOTHING
            /* a⏎-> qu ¦ NOTHING
            /* a */ -> qu ¦ DIVERT_TARGET
            ~ SPAWN(-> qu ¦ TARGET_VALUE
            VAR to = -> qu ¦ TARGET_VALUE
            -> inn.bar(mo ¦ VALUE
            <- inn.bar(mo ¦ VALUE
            -> inn.bar(1) -> qu ¦ DIVERT_TARGET
            You have {mo ¦ VALUE
            You have \\{mo ¦ NOTHING
            You have {mood} and mo ¦ NOTHING
            {mood: so mo ¦ NOTHING
            {mood || mo ¦ VALUE
            {Hello|Go ¦ NOTHING
            {&Hel ¦ NOTHING
            {shuffle: Hel ¦ NOTHING
            {mood: a {mo ¦ VALUE
            * (label) {mood} {!mo ¦ VALUE
            * Well {!mo ¦ NOTHING
            * (lab ¦ NOTHING
            ~ mo ¦ STATEMENT
            - (here) ~ mo ¦ STATEMENT
            ~ temp mo ¦ NOTHING
            ~ temp x = mo ¦ VALUE
            ~ x = 1 <- mo ¦ VALUE
            ~ x = "a mo ¦ NOTHING
            ~ x = "a {mo ¦ VALUE
            ~ x = "a" + mo ¦ VALUE
            VAR mo ¦ NOTHING
            VAR x = ca ¦ INITIAL_VALUE
            VAR x = (ca ¦ LIST_ITEM
            {Moods ? c ¦ LIST_ITEM
            {Moods hasnt (c ¦ LIST_ITEM
            ~ mood = (cross, h ¦ LIST_ITEM
            ~ mood = MAX(1, h ¦ VALUE
            === kn ¦ NOTHING
            LIST Days = mo ¦ NOTHING
            TODO: {mo ¦ NOTHING
            {⏎- mo ¦ VALUE
            {mood:⏎- cross: Wel ¦ NOTHING
            {stopping:⏎- mo ¦ NOTHING
            {⏎- 1: a⏎}⏎- mo ¦ NOTHING
            '#@' ¦ MARK
            Hello. #@lo ¦ MARK
            Hello. #lo ¦ NOTHING
            INCLUDE to ¦ FILE
            """)
    void knowsWhatIsWanted(String typed, Wanted wanted) {
        assertEquals(wanted, context(typed.replace('⏎', '\n')).wanted());
    }

    @Test
    void countsOnlyTheCommasOfTheInnermostCall() {
        assertEquals(
                new CursorContext.Call(List.of("f"), false, 2),
                context("~ f(g(1, 2), \"a, b\", (x, ").call());
        assertEquals(
                new CursorContext.Call(List.of("g"), false, 1),
                context("{not (f(g(1, ").call());
        assertEquals(
                new CursorContext.Call(List.of("inn", "bar"), true, 1),
                context("Go, now -> inn.bar(1, ").call());
        assertNull(context("~ f(1) + ").call());
    }

    @Test
    void offersOnlyWhatFits() throws IOException {
        assertEquals(List.of("END", "DONE", "back", "next", "ale", "door", "bar", "inn", "quay"), offered("-> "));
        assertEquals(List.of("door", "bar", "ale"), offered("-> inn."));
        assertEquals(List.of("hall", "calm"), offered("{Rooms."));
        assertEquals(List.of("LIMIT", "Moods.calm", "cross", "hall", "Rooms.calm"), offered("VAR x = "));
        assertEquals(List.of("back", "next", "-> ale", "-> door", "-> bar", "-> inn", "-> quay"), offered("~ SPAWN("));
        assertEquals(List.of("ale", "door", "bar", "inn", "quay"), offered("~ SPAWN(-> "));
        assertEquals(List.of("double"), offered("~ ON_STOP(-> "));
        assertEquals(List.of("trust"), offered("{GET("));
        assertTrue(offered("-> bar(1, ").contains("-> quay"));
        assertFalse(offered("-> bar(").contains("-> quay"));
        assertEquals(List.of(), offered("The inn."));
    }

    @Test
    void putsAVariablesOwnListFirst() throws IOException {
        assertEquals(List.of("hall", "Rooms.calm"), offered("{Rooms ? ").subList(0, 2));
        assertEquals(
                List.of("Moods.calm", "cross", "coins"), offered("{mood == ").subList(0, 3));
    }

    @Test
    void offersEveryBuiltIn() throws IOException {
        List<String> statements = offered("~ ");
        assertTrue(statements.containsAll(
                Stream.of(BuiltIn.values()).map(BuiltIn::name).toList()));
        assertTrue(statements.containsAll(List.of("double", "coins", "mood")));
        assertFalse(statements.contains("quay") || statements.contains("LIMIT") || statements.contains("x"));
    }

    private static CursorContext context(String typed) {
        return CursorContext.at(new SourceFile("a.ink", typed + "\nMore."), typed.length());
    }

    private static List<String> offered(String typed) throws IOException {
        Snapshot story = SnapshotTest.of(Map.of("main.ink", STORY), new ParseCache());
        return Candidates.of(story, story.sectionAt("main.ink", STORY.indexOf("[Ale]")), context(typed)).stream()
                .map(Candidates.Candidate::text)
                .distinct()
                .toList();
    }
}
