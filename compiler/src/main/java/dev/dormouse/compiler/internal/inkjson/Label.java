package dev.dormouse.compiler.internal.inkjson;

import org.jspecify.annotations.Nullable;

/** A jump target in a scope's IR. */
final class Label {
    /** The code writer's number for it. */
    final int number;
    /** The knot, the stitch or the root whose scope holds it. */
    final Container section;

    /** Whether flows arrive here with nothing on the stack: from another scope, by a choice, or through a value. */
    boolean entry;

    boolean placed;

    /** The divert of the thread that comes back here. */
    @Nullable
    Item afterThread;

    /** Whether a later instruction leads back to it. */
    boolean loops;

    @Nullable
    EvaluationBlock within;

    /** The fewest values that any path brings here; the others drop what they have beyond that. */
    int depth = Integer.MAX_VALUE;

    /** Whether its depth is settled. */
    boolean passed;

    Label(int number, Container section) {
        this.number = number;
        this.section = section;
    }
}
