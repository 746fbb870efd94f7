package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.world.LocalCells;
import org.jspecify.annotations.Nullable;

/** The execution state of one flow. While the machine has it loaded, only {@link #locals} is kept up to date. */
public class Fiber {
    /** Null if the flow has finished, is idle, or waits at choices, which have their own stacks. */
    public @Nullable StackImage stack;

    public int address;
    public @Nullable SuspendedThread threads;

    /** The last of the choices that it has gathered. */
    public @Nullable GatheredChoice lastChoice;

    public LocalCells locals = LocalCells.NONE;
    public String player = "";

    /** The place that it was started at, or {@link Bytecode#NONE}. */
    public int origin = Bytecode.NONE;

    /** Takes over every field of another fiber. A load uses this, so a new field must be copied here. */
    public final void copyFrom(Fiber other) {
        stack = other.stack;
        address = other.address;
        threads = other.threads;
        lastChoice = other.lastChoice;
        locals = other.locals;
        player = other.player;
        origin = other.origin;
    }

    /** Moves it to an address, and drops its threads and choices. */
    public final void moveTo(@Nullable StackImage newStack, int newAddress) {
        stack = newStack;
        address = newAddress;
        threads = null;
        lastChoice = null;
    }
}
