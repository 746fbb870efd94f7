package dev.dormouse.runtime.internal.program;

/** A cell that an opcode reads or writes, named without knowing the instruction's operand or the story. */
public enum CellKind {
    /** The global that the operand names. */
    GLOBAL,
    /** The same, but only if the reference that the instruction pushes can be assigned through. */
    GLOBAL_IF_ASSIGNED,
    /** The visit count of the counter that the operand names. */
    VISITS,
    /** The turn of that counter's last visit. */
    TURN_STAMP,
    /** The visit count of the choice that the operand names, if that choice is once-only. */
    CHOICE_VISITS,
    /** The visit count of the divert target on top of the stack. */
    TARGET_VISITS,
    /** The turn of that target's last visit. */
    TARGET_TURN_STAMP,
    /** The signal of the external that the operand names. */
    SIGNAL,
    TURN_COUNT,
    CLOCK,
    PLAYER_COUNT,
    SEED,
    PREVIOUS_RANDOM,
    /** Stands for the counts of living flows. */
    FLOWS,
    /** Stands for the name of the running flow, so that a row shows whether flows can share a check. */
    FLOW_NAME,
    /** Not a cell: state of the running flow, such as its player. It differs between flows, and wakes none. */
    FLOW_STATE
}
