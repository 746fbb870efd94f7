package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.ValueStack;

/** Follows the evaluation of conditions, to learn what their results depend on. */
public interface EvaluationListener {
    /** A condition starts to run in this frame. */
    void begin(int frame);

    void beforeInstruction(int address, ValueStack stack, int frame);

    /** The current instruction has read a shared cell, or has called the external that the cell stands for. */
    void read(int cell);

    /** The condition has left its result on top of the stack. */
    void end(ValueStack stack);

    /** The condition is over. Unless {@link #end} came first, it failed or ran for too long to be followed. */
    void close();

    /** The result may depend on any cell of this row. */
    void readRow(Dependencies row);
}
