package dev.dormouse.cli.play.local;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.CommandFailure;
import java.util.List;
import org.junit.jupiter.api.Test;

class UndoHistoryTest {
    private final UndoHistory history = new UndoHistory(6);

    @Test
    void forgetsTheOldestFirstAndSaysSo() {
        for (String save : new String[] {"one", "two", "six"}) {
            history.push(new UndoHistory.Entry(save, List.of(), "Go"));
        }
        assertEquals("six", history.last().save());
        history.dropLast();
        assertEquals("two", history.last().save());
        history.dropLast();
        assertTrue(
                assertThrows(CommandFailure.class, history::last).getMessage().contains("not enough memory"));
    }

    @Test
    void aPickThatCannotBeKeptIsNeverSkippedOver() {
        history.push(new UndoHistory.Entry("one", List.of(), "Go"));
        assertTrue(history.reserve(6));
        assertFalse(history.reserve(7));
        assertThrows(CommandFailure.class, history::last);
    }
}
