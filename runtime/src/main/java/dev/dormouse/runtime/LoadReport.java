package dev.dormouse.runtime;

import java.util.List;
import java.util.Optional;

/**
 * How a save was fitted to a story that may have been edited since. Immutable.
 *
 * @param storyChanged whether the save was made by another version of the story
 * @param notes everything that was moved, dropped or guessed; empty unless the story has changed
 */
public record LoadReport(boolean storyChanged, List<Note> notes) {
    /** Copies the notes. */
    public LoadReport {
        notes = List.copyOf(notes);
    }

    /**
     * One part of the save that was moved, dropped or guessed.
     *
     * @param kind what became of it
     * @param message what it was and what became of it, in a writer's words
     * @param location where in the story it is now, if anywhere
     */
    public record Note(Kind kind, String message, Optional<Location> location) {
        @Override
        public String toString() {
            return location.isPresent() ? message + ", at " + location.get() : message;
        }
    }

    /** What became of a part of the save. */
    public enum Kind {
        /** It is somewhere else now, or has another name. */
        MOVED,
        /** The story no longer has what it belonged to. */
        DROPPED,
        /** It was given to the likeliest part of the story, which may be the wrong one. */
        GUESSED
    }
}
