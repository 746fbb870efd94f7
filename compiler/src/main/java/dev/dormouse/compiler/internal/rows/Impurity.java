package dev.dormouse.compiler.internal.rows;

import dev.dormouse.runtime.internal.program.Purity;
import java.util.List;

/**
 * The side effect that makes a condition impure, and how the condition reaches it.
 *
 * @param subject the name of the variable that is changed; otherwise empty
 * @param address the instruction that has the side effect
 * @param calls a shortest chain of calls from the condition to that instruction, outermost first
 */
public record Impurity(Purity reason, String subject, int address, List<Call> calls) {

    /** One call in the chain: the instruction at an address enters a scope. */
    public record Call(int address, int scope) {}

    /** Completes the sentence "This condition …". */
    public String describe() {
        return subject.isEmpty() ? reason.description() : reason.description() + " `" + subject + "`";
    }
}
