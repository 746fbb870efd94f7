package dev.dormouse.compiler.internal.rows;

import java.util.List;

/**
 * Why checking a condition could leave a trace.
 *
 * @param subject the name of the variable that is changed; otherwise empty
 * @param address the instruction that leaves the trace
 * @param calls a shortest chain of calls from the condition to that instruction, outermost first
 */
public record Impurity(Reason reason, String subject, int address, List<Call> calls) {

    /** One step of the chain: the instruction at an address enters a scope. */
    public record Call(int address, int scope) {}

    /** The kinds of trace. */
    public enum Reason {
        WRITES_GLOBAL("changes the variable"),
        WRITES_REFERENCE("changes what was passed by `ref` as"),
        DRAWS_RANDOM("draws a random number"),
        SEEDS_RANDOM("seeds the random numbers"),
        ADVANCES_SEQUENCE("advances a sequence"),
        SPAWNS("starts a flow"),
        STOPS("stops a flow"),
        OFFERS_CHOICE("offers a choice"),
        STARTS_THREAD("starts a thread"),
        SLEEPS("sleeps"),
        ENDS_FLOW("ends the flow");

        private final String words;

        Reason(String words) {
            this.words = words;
        }
    }

    /** Completes the sentence "This condition …". */
    public String describe() {
        return subject.isEmpty() ? reason.words : reason.words + " `" + subject + "`";
    }
}
