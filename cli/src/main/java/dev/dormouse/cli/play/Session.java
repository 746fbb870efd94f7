package dev.dormouse.cli.play;

import dev.dormouse.cli.console.CommandFailure;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * A story being played, here or in a room. The player calls every method from one thread, and the session speaks to its
 * {@link View} only during those calls.
 *
 * <p>{@link #start}, {@link #pick} and {@link #perform} return once their answer is complete. The last two refuse a
 * request by throwing a {@link CommandFailure}, and play goes on. A failure thrown by any other method ends play.
 */
public interface Session extends AutoCloseable {
    /** What {@link #poll} returns when nothing can happen until an input or a wake-up. */
    long NEVER = Long.MAX_VALUE;

    /** Begins play. Any thread may run {@code wakeUp} to have {@link #poll} called soon. */
    void start(View view, Runnable wakeUp);

    /** The choices that hold the prompt, or {@link OfferedChoices#NONE}. */
    OfferedChoices offer();

    /** The world time, against which the terminal counts down a deadline. */
    default Duration now() {
        return Duration.ZERO;
    }

    /** Picks a choice from an earlier {@link #offer}, or refuses it if it has gone since. */
    void pick(OfferedChoices.Option option);

    /** The commands that it takes, apart from {@code :help} and {@code :quit}, which the player answers. */
    Set<PlayerCommand> commands();

    /**
     * Runs one of its {@link #commands}. The argument is the rest of the line, and is not empty if the command needs
     * one.
     */
    void perform(PlayerCommand command, String argument);

    /** Hears that one of its commands has failed, or was written so that it could not be tried. */
    default void refused(PlayerCommand command) {}

    /** Reports what has happened without input, and returns how many milliseconds may pass before the next call. */
    long poll();

    /** Whether play is over. The JSON view reads on regardless. */
    boolean isOver();

    /** What the process should exit with, if play stopped now. */
    int exitStatus();

    /** A line for the terminal to keep beside the prompt, or empty. It is read again after every poll. */
    default String status() {
        return "";
    }

    /** The names that could follow a command, for completion. */
    default List<String> names(PlayerCommand command) {
        return List.of();
    }

    @Override
    default void close() {}
}
