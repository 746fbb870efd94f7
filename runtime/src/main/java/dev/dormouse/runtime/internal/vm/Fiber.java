package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.world.LocalCells;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The execution state of one flow. While the machine has it loaded, only its locals and extras are up to date. */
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

    public FlowExtras extras = FlowExtras.NONE;

    /** What {@code FLOW()} gives. */
    public String name() {
        return "";
    }

    /** Whether it only runs a function on behalf of a flow, so that stopping that flow does not cut the function short. */
    public boolean isStandIn() {
        return false;
    }

    /** Replaces the extras with a copy, and returns that to be changed. */
    public final FlowExtras editExtras() {
        extras = extras.copy();
        return extras;
    }

    /** For a flow that starts afresh: forgets how it was waiting, and the waits that interrupts have suspended. */
    @SuppressWarnings("ReferenceEquality")
    public final void abandonWaits() {
        if (extras != FlowExtras.NONE) {
            editExtras().takeWaitOf(FlowExtras.NONE);
            extras.suspended = List.of();
        }
    }

    /** Takes over every field of another fiber. A load uses this, so a new field must be copied here. */
    public final void copyFrom(Fiber other) {
        stack = other.stack;
        address = other.address;
        threads = other.threads;
        lastChoice = other.lastChoice;
        locals = other.locals;
        player = other.player;
        origin = other.origin;
        extras = other.extras;
    }

    /** Moves it to an address, and drops its threads and choices. */
    public final void moveTo(@Nullable StackImage newStack, int newAddress) {
        stack = newStack;
        address = newAddress;
        threads = null;
        lastChoice = null;
    }
}
