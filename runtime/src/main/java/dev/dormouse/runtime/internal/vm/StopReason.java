package dev.dormouse.runtime.internal.vm;

/** Why the machine has stopped. Whatever the reason, there may be lines to take first. */
public enum StopReason {
    /** There is a line, and more to run. */
    LINE,
    /** The flow waits at the machine's menu. */
    CHOICES,
    DONE,
    END,
    /** The flow ran {@code STOP} on its own name or on the knot that it was started at, and so stopped itself. */
    STOPPED,
    /** The flow stands at a {@code SLEEP}. */
    SLEEP,
    /** The flow stands at an external that the host must run. */
    EXTERNAL,
    /** An interrupt's knot has returned, so the flow goes back to the wait that it left. */
    INTERRUPT_OVER,
    /** The lowest frame has returned, or a condition has ended. The result is on the stack. */
    RESULT,
    FAULT
}
