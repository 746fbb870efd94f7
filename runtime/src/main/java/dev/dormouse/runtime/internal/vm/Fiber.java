package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.world.LocalCells;
import org.jspecify.annotations.Nullable;

/** All that the machine needs to carry on with a flow. While it is loaded, only its locals are kept up to date. */
public class Fiber {
    /** Null when it has nowhere to go on from. */
    public @Nullable StackImage stack;

    public int address;
    public @Nullable SuspendedThread threads;

    /** The last of the choices that it has gathered. */
    public @Nullable GatheredChoice lastChoice;

    public LocalCells locals = LocalCells.NONE;
    public String player = "";

    /** The place that it was started at, or {@link Bytecode#NONE}. */
    public int origin = Bytecode.NONE;

    /** Sets it at an address, with no threads or choices. */
    public final void moveTo(@Nullable StackImage newStack, int newAddress) {
        stack = newStack;
        address = newAddress;
        threads = null;
        lastChoice = null;
    }
}
