package dev.dormouse.runtime.internal.program;

/**
 * A range of code that leaves one value on the stack. It needs nothing from its flow but the temps that it names.
 *
 * @param end the instruction that takes the value
 * @param source as the writer wrote it; empty in an imported story
 */
public record Condition(Kind kind, int start, int end, String source) {

    /** What the condition decides. Compiled files depend on the order. */
    public enum Kind {
        SLEEP("sleep"),
        CHOICE("choice"),
        CONDITIONAL("conditional"),
        INTERRUPT("interrupt");

        private final String spelling;

        Kind(String spelling) {
            this.spelling = spelling;
        }

        /** The word in the output of {@code rows}, which scripts read. */
        public String spelling() {
            return spelling;
        }
    }
}
