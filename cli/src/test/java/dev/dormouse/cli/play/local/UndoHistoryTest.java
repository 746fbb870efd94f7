package dev.dormouse.cli.play.local;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import org.junit.jupiter.api.Test;

class UndoHistoryTest {
    private static final Program PROGRAM = InkCompiler.compileText("").program();
    private static final long ROOM = 2 * recording("one").size();

    private final UndoHistory history = new UndoHistory(ROOM);

    private static Recording recording(String save) {
        Recording recording = new Recording(PROGRAM, new Recording.Moment(save, HostState.DEFAULT));
        recording.pick(0, "Go");
        return recording;
    }

    @Test
    void forgetsTheOldestFirstAndSaysSo() {
        for (String save : new String[] {"one", "two", "six"}) {
            history.push(recording(save));
        }

        assertEquals("six", history.last().beforeLastPick().save());
        history.dropLastPick();
        assertEquals("two", history.last().beforeLastPick().save());
        history.dropLastPick();
        assertTrue(
                assertThrows(CommandFailure.class, history::last).getMessage().contains("not enough memory"));
    }

    @Test
    void anOldVersionOfTheStoryCountsAgainstTheHistory() {
        history.push(recording("one"));
        Recording edited = new Recording(
                InkCompiler.compileText("New.").program(), new Recording.Moment("two", HostState.DEFAULT));
        edited.pick(0, "Go");
        history.push(edited);

        history.dropLastPick();
        assertThrows(CommandFailure.class, history::last);
    }

    @Test
    void aPickThatCannotBeKeptIsNeverSkippedOver() {
        history.push(recording("one"));

        assertTrue(history.reserve(ROOM));
        assertFalse(history.reserve(ROOM + 1));
        assertThrows(CommandFailure.class, history::last);
    }
}
