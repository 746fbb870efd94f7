package dev.dormouse.compiler.internal.tools.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.parse.ParseCache;
import java.io.IOException;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenameTest {
    private static final String STORY = """
            LIST Moods = calm, cross
            VAR gold = 1
            CONST PRICE = 2
            EXTERNAL ring(times)
            ~ Moods = Moods(1) + Moods.cross + (calm, Moods.cross)
            ~ SLEEP_FOR(PRICE)
            ~ pay(gold)
            The gold is {gold}. // gold
            {inn.bar.ale} {inn.ale} {TURNS_SINCE(-> inn.bar)} {ring(1)} {"{gold}"}
            -> inn.bar ->
            -> END
            === inn ===
            = bar
            ~ temp mug = PRICE
            * (ale) {gold > mug} [Ale] -> bar
            * [Leave] ->->
            === quay ===
            ~ temp mug = 0
            {mug} -> END
            === function pay(ref purse) ===
            ~ purse--
            === function ring(times) ===
            ~ return times
            """;

    @ParameterizedTest
    @CsvSource({"Moods,5", "cross,3", "calm,2", "PRICE,3", "ring,3", "inn,5", "bar,5", "ale,3", "pay,2", "purse,2"})
    void renamesEveryUse(String name, int uses) throws Exception {
        assertEquals(STORY.replaceAll("\\b" + name + "\\b", "été_2"), renamed(STORY, name, "été_2"));
        assertEquals(uses, STORY.split("\\b" + name + "\\b", -1).length - 1);
    }

    @Test
    void leavesProseCommentsAndNamesakesAlone() throws Exception {
        assertEquals(
                STORY.replace("gold", "coins").replace("The coins", "The gold").replace("// coins", "// gold"),
                renamed(STORY, "gold", "coins"));
        assertEquals(
                STORY.replace("mug = PRICE", "cup = PRICE").replace("> mug", "> cup"), renamed(STORY, "mug", "cup"));
    }

    @Test
    void followsAUseThatHasAMistakeOfItsOwn() throws Exception {
        assertEquals("-> b\n== b(x)\n-> END", renamed("-> a\n== a(x)\n-> END", "a", "b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gold | quay | that name is taken
            quay | inn | declared twice
            mug | gold | that name is taken
            gold | RANDOM | cannot be called `RANDOM`
            gold | PRICE | needs a variable that it can change
            mug | PRICE | the name at main.ink:15 would then mean something else
            gold | true | cannot be renamed to `true`
            bar | END | would then mean something else
            pay | SLEEP_FOR | cannot be renamed to `SLEEP_FOR`
            gold | two words | is not a name
            gold | 12 | is not a name
            gold | '' | is not a name
            SLEEP_FOR | nap | is built in
            """)
    void refusesAClash(String name, String newName, String reason) {
        String message = assertThrows(RenameException.class, () -> renamed(STORY, name, newName))
                .getMessage();
        assertTrue(message.contains(reason), message);
    }

    @Test
    void refusesWhileAUseMayBeHidden() throws Exception {
        String broken = "VAR gold = 1\nVAR old = 2\n~ gold = = 3\n";
        assertEquals(
                "The line at main.ink:3 has an error, and it may use `gold`. Fix it first.",
                assertThrows(RenameException.class, () -> renamed(broken, "gold", "coins"))
                        .getMessage());
        assertEquals(broken.replace(" old", " age"), renamed(broken, "old", "age"));
        assertThrows(RenameException.class, () -> renamed("INCLUDE lost.ink\nVAR gold = 1", "gold", "coins"));
    }

    /** Renames the first whole word that is spelt so. */
    private static String renamed(String story, String name, String newName) throws IOException, RenameException {
        Map<String, String> files = Map.of("main.ink", story);
        Snapshot before = SnapshotTest.of(files, new ParseCache());
        int offset = Pattern.compile("\\b" + name + "\\b")
                .matcher(story)
                .results()
                .findFirst()
                .orElseThrow()
                .start();
        StringBuilder text = new StringBuilder(story);
        new Rename("main.ink", SourceResolver.of(files), before)
                .edits(Rename.subject(before.occurrenceAt("main.ink", offset)), newName).stream()
                        .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
                        .forEach(edit ->
                                text.replace(edit.span().start(), edit.span().end(), edit.replacement()));
        return text.toString();
    }
}
