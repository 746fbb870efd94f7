package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The story as it was before each pick. When they outgrow their share of memory, the oldest are forgotten. */
final class UndoHistory {
    /** A save, and the pick that followed it. */
    record Entry(String save, List<String> promptOrder, String choice) {}

    private final long maxCharacters;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private long characters;
    private boolean overflowed;

    UndoHistory(long maxCharacters) {
        this.maxCharacters = maxCharacters;
    }

    void push(Entry entry) {
        entries.addLast(entry);
        characters += entry.save().length();
        while (characters > maxCharacters) {
            characters -= entries.removeFirst().save().length();
            overflowed = true;
        }
    }

    /** Returns whether a save of about this size fits. If not, it clears the history, since undo cannot skip a pick. */
    boolean reserve(long saveCharacters) {
        if (saveCharacters > maxCharacters) {
            overflow();
        }
        return saveCharacters <= maxCharacters;
    }

    /** Forgets every pick, because the latest could not be remembered. */
    void overflow() {
        clear();
        overflowed = true;
    }

    Entry last() {
        if (entries.isEmpty()) {
            throw CommandFailure.badRequest(CliCode.NOTHING_TO_UNDO.error(
                    overflowed ? "there was not enough memory to remember earlier picks" : "there is no pick to undo"));
        }
        return entries.getLast();
    }

    void dropLast() {
        characters -= entries.removeLast().save().length();
    }

    void clear() {
        entries.clear();
        characters = 0;
        overflowed = false;
    }
}
