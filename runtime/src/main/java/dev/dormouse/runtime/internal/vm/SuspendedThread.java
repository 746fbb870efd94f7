package dev.dormouse.runtime.internal.vm;

import org.jspecify.annotations.Nullable;

/**
 * A thread that waits for the one it started to be done. Immutable.
 *
 * @param count how many threads wait, with those below it
 */
public record SuspendedThread(
        StackImage stack, int address, @Nullable SuspendedThread below, int count) {
    public SuspendedThread(StackImage stack, int address, @Nullable SuspendedThread below) {
        this(stack, address, below, below == null ? 1 : below.count + 1);
    }
}
