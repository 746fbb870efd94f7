package dev.dormouse.runtime;

import java.util.List;

/**
 * Runs a knot in an idle flow when a condition says so.
 *
 * @param kind when it wakes the flow
 * @param function the condition: the name of an ink function that changes nothing
 * @param arguments what the function is called with
 * @param knot what the flow runs on each wake; it takes no arguments
 */
public record Policy(Kind kind, String function, List<Value> arguments, String knot) {

    /** Copies the arguments. */
    public Policy {
        arguments = List.copyOf(arguments);
    }

    /** When a policy wakes its flow. */
    public enum Kind {
        /** The first time the condition holds. The policy is then used up. */
        ONCE,
        /**
         * Whenever the condition holds, unless it has held since the last wake and reads the same values as it did
         * then.
         */
        PERSISTENT,
        /** When it turns true, then when it turns false, and so on. */
        LATCH
    }
}
