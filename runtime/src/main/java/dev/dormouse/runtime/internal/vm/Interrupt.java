package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Opcode;

/** An armed {@code INTERRUPT_WHEN} or {@code DIVERT_WHEN}. Only the scheduler changes it, never the machine. */
public final class Interrupt {
    /** For one flow. */
    public static final int MAX_ARMED = 1_000;

    /** The instruction that armed it. */
    public final int address;

    public final int condition;

    /** The place that it runs. */
    public final int knot;

    /** Whether it is a {@code DIVERT_WHEN}. */
    public final boolean once;

    /** One frame, with the temps that the condition names. */
    public final StackImage temps;

    public Baselines baselines = Baselines.NONE;

    /** False from when it fires until its condition has been seen false. */
    public boolean ready = true;

    /** Whether a wake pass has found that it should fire, which the flow's turn checks again. */
    public boolean due;

    public Interrupt(Executable program, int address, int knot, StackImage temps) {
        this.address = address;
        this.knot = knot;
        this.temps = temps;
        condition = program.conditionOfInterrupt(address);
        once = program.bytecode().opcodeAt(address) == Opcode.DIVERT_WHEN;
    }
}
