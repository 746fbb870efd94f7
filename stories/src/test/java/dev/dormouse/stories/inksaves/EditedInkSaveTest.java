package dev.dormouse.stories.inksaves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An ink save is loaded into a story that has been edited since. */
class EditedInkSaveTest {
    private static final String BY_POSITION = "GUESSED the story has been edited, and an ink save knows choices and"
            + " sequences only by their position, so their counts go to whatever is in those positions now";

    private Story story;

    /** Loads into the story with each text replaced by the next, and returns the notes. */
    private List<String> load(String save, String... edits) throws IOException {
        String source = Harbour.source();
        for (int i = 0; i < edits.length; i += 2) {
            assertTrue(source.contains(edits[i]), edits[i]);
            source = source.replace(edits[i], edits[i + 1]);
        }
        story = InkCompiler.compileText(source).program().start(0);
        LoadReport report = story.load(save);
        assertTrue(report.storyChanged());
        return report.notes().stream()
                .map(note -> note.kind() + " " + note.message().replace("in the flow `main`, ", ""))
                .toList();
    }

    private List<String> read() {
        return Harbour.read(story.main());
    }

    @Test
    void variablesAndListItemsAreFoundByName() throws Exception {
        List<String> notes = load(
                Harbour.afterLines(4),
                "mood",
                "temper",
                "LIST Bag = rope, lamp",
                "LIST Bag = rope, oar\nVAR added = 3",
                "+= lamp",
                "+= oar");
        assertEquals(
                List.of(
                        "DROPPED the list item `Bag.lamp` is gone, so the lists that had it lose it",
                        "DROPPED the variable `mood` is gone, so its value is dropped"),
                notes.stream().sorted().toList());
        assertEquals(
                List.of(Value.of(5), Value.of(3), Value.of("calm")),
                List.of(story.get("gold"), story.get("added"), story.get("temper")));
    }

    @Test
    void waitingChoicesAreFoundByTheirText() throws Exception {
        assertEquals(
                List.of(
                        "MOVED the choice `Swim` has moved, so it is found by its text",
                        "MOVED the choice `Sail` has moved, so it is found by its text",
                        BY_POSITION),
                load(Harbour.afterFishing(), "* [Swim]", "* [Row] You row. -> quay\n* [Swim]"));
        story.choose(0);
        assertEquals(List.of("You swim. Gulls wheel.", "* Row", "* Sail"), read());
    }

    @Test
    void aRemovedChoiceIsNotOffered() throws Exception {
        assertEquals(
                List.of(
                        "MOVED the choice `Sail` has moved, so it is found by its text",
                        "DROPPED `Swim` is gone, so that choice is no longer offered"),
                load(Harbour.afterLines(4), "* [Swim] You swim. -> quay\n", ""));
        assertEquals(List.of("* Fish", "* Sail"), read());
    }

    @Test
    void aRewordedChoiceIsAGuess() throws Exception {
        assertEquals(
                List.of("GUESSED the choice `Swim` is gone, so the choice in its place is offered"),
                load(Harbour.afterLines(4), "[Swim]", "[Dive]"));
        assertEquals(List.of("* Fish", "* Dive", "* Sail"), read());
    }

    @Test
    void theLastLineIsFoundByItsText() throws Exception {
        assertEquals(
                List.of("MOVED the line `A stall.` has moved, so the flow goes on after it"),
                load(Harbour.afterLines(2), "A stall.", "A street.\nA stall."));
        assertEquals("It is shut.", read().get(0));
    }

    @Test
    void aRewordedLineIsAGuess() throws Exception {
        assertEquals(
                List.of("GUESSED the line `A stall.` is gone, so the flow goes on after the line in its place"),
                load(Harbour.afterLines(2), "A stall.", "A booth."));
        assertEquals("It is shut.", read().get(0));
    }

    @Test
    void aTunnelReturnsToItsMovedCall() throws Exception {
        assertEquals(
                List.of(
                        "GUESSED the tunnel that it was in has moved within `harbour`, so it will go on after the only tunnel there that fits"),
                load(Harbour.afterLines(2), "The tide is in.", "The tide is in.\nIt is noon."));
        assertEquals(List.of("It is shut.", "Gulls wheel."), read().subList(0, 2));
    }

    @Test
    void aFlowWhoseLineIsGoneRestartsItsKnot() throws Exception {
        assertEquals(
                List.of("MOVED its place in `stall` is gone, so it restarts in `stall`"),
                load(Harbour.afterLines(2), "A stall.", "{gold} coins."));
        assertEquals(List.of("5 coins.", "It is shut.", "Gulls wheel."), read().subList(0, 3));
    }

    @Test
    void aFlowWhoseKnotIsGoneRestartsInItsCaller() throws Exception {
        assertEquals(
                List.of("MOVED `stall` is gone, so it restarts in `harbour`"),
                load(Harbour.afterLines(2), "stall ", "booth "));
        assertEquals("The tide is in.", read().get(0));
    }

    @Test
    void aLabelKeepsItsCountByName() throws Exception {
        ObjectNode save = (ObjectNode) new ObjectMapper().readTree(Harbour.afterLines(0));
        save.putObject("visitCounts")
                .put("harbour.0.c-4.2.quay", 7)
                .put("harbour.0.pier", 1)
                .put("cellar.0.c-0", 1);
        assertEquals(
                List.of(
                        "DROPPED `harbour.pier` is gone, so its count is dropped",
                        "DROPPED `cellar` is gone, so its counts are dropped"),
                load(save.toString()));
        assertEquals(7, story.main().visitCount("harbour.quay"));
    }

    @Test
    void anotherStoryRefusesTheSave() throws Exception {
        Story other = InkCompiler.compileText("VAR keys = 1\n-> cellar\n== cellar\nDark.\n* [Wait] -> END")
                .program()
                .start(0);
        String save = Harbour.afterLines(4);
        assertEquals(
                SaveException.Reason.OTHER_STORY,
                assertThrows(SaveException.class, () -> other.load(save)).reason());
    }
}
