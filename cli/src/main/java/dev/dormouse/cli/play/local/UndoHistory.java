package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import java.util.ArrayDeque;
import java.util.Deque;

/** The recordings of the picks so far. When they outgrow their share of memory, the oldest are forgotten. */
final class UndoHistory {
    private final long maxCharacters;
    private final Deque<Recording> recordings = new ArrayDeque<>();

    /** The size of all but the last recording, which may still grow. */
    private long earlierCharacters;

    private boolean overflowed;

    UndoHistory(long maxCharacters) {
        this.maxCharacters = maxCharacters;
    }

    /** Adds a recording that starts with a pick. */
    void push(Recording recording) {
        if (!recordings.isEmpty()) {
            recordings.getLast().closeBefore(recording);
            earlierCharacters += recordings.getLast().size();
        }
        recordings.addLast(recording);
        while (recordings.size() > 1 && earlierCharacters + recording.size() > maxCharacters) {
            earlierCharacters -= recordings.removeFirst().size();
            overflowed = true;
        }
        reserve(recording.size());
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

    /** Whether the next pick can be added to the {@link #last} recording. */
    boolean isRecording() {
        return !recordings.isEmpty() && recordings.getLast().isOpen();
    }

    /** The recording that has the last pick. */
    Recording last() {
        if (recordings.isEmpty()) {
            throw CommandFailure.badRequest(CliCode.NOTHING_TO_UNDO.error(
                    overflowed ? "there was not enough memory to remember earlier picks" : "there is no pick to undo"));
        }
        return recordings.getLast();
    }

    void dropLastPick() {
        recordings.getLast().dropLastPick();
        if (!recordings.getLast().hasPicks()) {
            recordings.removeLast();
            earlierCharacters -= recordings.isEmpty() ? 0 : recordings.getLast().size();
        }
    }

    void clear() {
        recordings.clear();
        earlierCharacters = 0;
        overflowed = false;
    }
}
