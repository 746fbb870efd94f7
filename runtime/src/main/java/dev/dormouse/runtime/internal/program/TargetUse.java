package dev.dormouse.runtime.internal.program;

/** What an opcode does with a divert target, which is either its first operand or on top of the stack. */
public enum TargetUse {
    /** It has no target. */
    NONE,
    CALL,
    TUNNEL,
    DIVERT,
    /** Starts a flow there. */
    SPAWN,
    /** Ends the flows that were started there. */
    STOP,
    /** Calls it when the flow ends. */
    STOP_HANDLER,
    /** Only asks about it, as {@code READ_COUNT} does. */
    QUERY;

    /** Whether the target's code runs as a result, in this flow or in a new one. */
    public boolean runsTarget() {
        return switch (this) {
            case CALL, TUNNEL, DIVERT, SPAWN, STOP_HANDLER -> true;
            case NONE, STOP, QUERY -> false;
        };
    }
}
