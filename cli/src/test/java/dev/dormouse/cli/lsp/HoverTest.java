package dev.dormouse.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.internal.marks.Mark;
import java.io.IOException;
import org.eclipse.lsp4j.GeneralClientCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MarkdownCapabilities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HoverTest extends ServerFixture {
    private static final String MAIN = """
            INCLUDE guard.ink
            // Rings all over the bank.
            VAR alarm = false
            #@host
            VAR night = false
            #@local
            VAR steps = 0
            VAR gold = 0
            ~ SPAWN(-> guard)
            * [Break the case]
              ~ alarm = true
            * {gold > 2} [Bribe]
              ~ raise(alarm)
            - {gold > 1: Rich.}
            ~ steps++
            ~ temp seen = night
            ~ seen = true
            ~ night = seen
            -> vault
            === vault ===
            -> END
            === function raise(ref flag) ===
            ~ flag = true
            """;
    private static final String GUARD = """
            === guard ===
            ~ SLEEP_UNTIL(worried() or vault or steps > 3 or NOW() > 9)
            -> DONE
            === function worried() ===
            ~ return alarm
            """;
    private static final String SLEEPER =
            "\n\n- the sleep in `guard`, at `guard.ink:2` `~ SLEEP_UNTIL(worried() or vault or steps > 3 or NOW() > 9)`";

    @BeforeEach
    void writeStory() throws IOException {
        write("main.ink", MAIN);
        write("guard.ink", GUARD);
    }

    @Test
    void aSleepShowsWhatItReadsAndWhichLinesCanWakeIt() throws Exception {
        open("guard.ink");
        String expected = """
                `worried() or vault or steps > 3 or NOW() > 9` reads these, and **the lines under each can wake it**:

                - `alarm`
                  - `main.ink:11` `~ alarm = true`
                  - `main.ink:13` `~ raise(alarm)`
                - `steps`: each flow has its own, so no other flow can change it
                - `visits to vault`
                  - `main.ink:20` `=== vault ===`
                - `NOW()`: changed by time""";
        assertEquals(expected, editor.hover("guard.ink", " o‸r vault"));
        assertTrue(editor.hover("guard.ink", "SLEEP_‸UNTIL").endsWith("Built into Dormouse.\n\n" + expected));
    }

    @Test
    void aChoiceWaitsButAConditionalDoesNot() throws Exception {
        open("main.ink");
        assertEquals(
                "`gold > 2` reads these, and **the lines under each can wake it**:\n\n- `gold`: nothing changes it",
                editor.hover("main.ink", "gold ‸> 2"));
        assertTrue(editor.hover("main.ink", "gold ‸> 1").startsWith("`gold > 1` is checked when a flow comes to it."));
        editor.replace("main.ink", "~ SPAWN(-> guard)", "");
        assertTrue(editor.hover("main.ink", "gold ‸> 2").startsWith("`gold > 2` is checked when a flow comes to it."));
    }

    @Test
    void anAssignmentShowsWhomItCanWake() throws Exception {
        open("main.ink");
        assertEquals(
                "```ink\n// Rings all over the bank.\nVAR alarm = false\n```\n\nThe variable at `main.ink:3`.\n\nChanging `alarm` **can wake**:"
                        + SLEEPER,
                editor.hover("main.ink", "~ al‸arm = true"));
        assertEquals("Changing `alarm` **can wake**:" + SLEEPER, editor.hover("main.ink", "alarm = tr‸ue"));
        assertTrue(editor.hover("main.ink", "~ ra‸ise").endsWith("Changing `alarm` **can wake**:" + SLEEPER));
        assertEquals(
                "Changing `flag`, which may be `alarm`, **can wake**:" + SLEEPER,
                editor.hover("main.ink", "flag = tr‸ue"));
        assertTrue(editor.hover("main.ink", "=== va‸ult").endsWith("A visit to `vault` **can wake**:" + SLEEPER));
        assertEquals("Changing `steps` wakes nobody: each flow has its own.", editor.hover("main.ink", "steps+‸+"));
        assertEquals(
                "Changing `seen` wakes nobody: it belongs to this flow.", editor.hover("main.ink", "seen = tr‸ue"));
        assertEquals("Changing `night` wakes nobody: nothing waits on it.", editor.hover("main.ink", "night ‸= seen"));
        assertEquals("", editor.hover("main.ink", "Break th‸e"));
    }

    @Test
    void interruptsTablesAndFlowsAreCoveredToo() throws Exception {
        write("town.ink", """
                #@table
                VAR trust = 0
                ~ SPAWN(-> cook)
                ~ SET(trust, "Vera", 1)
                ~ SLEEP_UNTIL(RUNNING(-> cook) == 0)
                -> END
                === cook ===
                ~ DIVERT_WHEN(GET(trust, "Vera") > 2, -> cook)
                ~ SLEEP_FOR(1)
                -> DONE
                """);
        open("town.ink");
        String reads = editor.hover("town.ink", "‸> 2");
        assertTrue(reads.endsWith("can wake it**:\n\n- `trust`\n  - `town.ink:4` `~ SET(trust, \"Vera\", 1)`"), reads);
        String wakes = editor.hover("town.ink", "\"Vera\", ‸1");
        assertTrue(
                wakes.startsWith("Changing `trust` **can wake**:\n\n- the interrupt in `cook`, at `town.ink:8`"),
                wakes);
        String running = editor.hover("town.ink", "=‸= 0");
        assertTrue(running.endsWith("- `RUNNING()`: changed by flows that start or end"), running);
    }

    @Test
    void everyMarkIsExplained() throws Exception {
        open("main.ink");
        for (Mark mark : Mark.values()) {
            editor.replace("main.ink", "VAR gold", "#" + mark.word() + "\nVAR gold");
            assertTrue(
                    editor.hover("main.ink", "#‸" + mark.word() + "\nVAR gold").contains(mark.describePlacement()),
                    mark.word());
        }
    }

    @Test
    void mistakesElsewhereLeaveItWorking() throws Exception {
        open("main.ink");
        editor.replace("main.ink", "~ steps++", "~ steps = (\n{gold >\n~ nobody(");
        editor.replace("main.ink", "INCLUDE guard.ink", "INCLUDE guard.ink\nINCLUDE lost.ink");
        assertEquals("Changing `alarm` **can wake**:" + SLEEPER, editor.hover("main.ink", "alarm = tr‸ue"));
    }

    @Test
    void aStorysTextCannotBecomeMarkup() throws Exception {
        write(
                "a](b) *c*.ink",
                "// ``` <img src=x>\nVAR cry = \"\"\n~ SLEEP_UNTIL(cry == \"x\")\n~ cry = \"`` [a](command:x) \u202E\"\n");
        InitializeParams params = TestEditor.plain();
        params.getCapabilities().setGeneral(new GeneralClientCapabilities());
        params.getCapabilities().getGeneral().setMarkdown(new MarkdownCapabilities("marked"));
        start(params);
        open("a](b) *c*.ink");
        String hover = editor.hover("a](b) *c*.ink", "(c‸ry");
        assertTrue(hover.startsWith("````ink\n// ``` <img src=x>\nVAR cry = \"\"\n````\n"), hover);
        assertTrue(
                hover.endsWith("[`a](b) *c*.ink:4`](<" + editor.uri("a](b) *c*.ink")
                        + "#L4>) ``` ~ cry = \"`` [a](command:x) <U+202E>\" ```"),
                hover);
    }

    /** Whether a request sees the last compilation or the next depends on timing here, so both must be right. */
    @Test
    void aLargeStoryAnswersWhileItIsBeingEdited() throws Exception {
        write(
                "guard.ink",
                GUARD + "=== filler ===\n" + "The rain goes on and on, and nobody comes.\n".repeat(6000) + "-> END\n");
        open("main.ink");
        editor.replace("main.ink", "~ SPAWN", "A new line.\nAnd 🦉 another.\n~ SPAWN");
        assertEquals("Changing `alarm` **can wake**:" + SLEEPER, editor.hover("main.ink", "alarm = tr‸ue"));
        editor.replace("main.ink", "~ flag = true", "~ flag = true\n~ fla");
        assertEquals(
                "flag",
                editor.complete("main.ink", editor.at("main.ink", "~ fla‸\n")).get(0));
        editor.replace("main.ink", "~ steps++", "~ alarm++");
        assertEquals("Changing `alarm` **can wake**:" + SLEEPER, editor.hover("main.ink", "alarm+‸+"));
    }
}
