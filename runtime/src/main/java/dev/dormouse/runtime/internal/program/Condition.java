package dev.dormouse.runtime.internal.program;

/**
 * A stretch of code that leaves one value on the stack. It needs nothing from its flow but the temps that it names.
 *
 * @param end the instruction that takes the value
 * @param source as the writer wrote it; empty in an imported story
 */
public record Condition(Kind kind, int start, int end, String source) {

    /** What the condition decides. */
    public enum Kind {
        SLEEP,
        CHOICE,
        CONDITIONAL
    }
}
