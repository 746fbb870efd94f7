package dev.dormouse.compiler.internal.inkjson;

import org.jspecify.annotations.Nullable;

/** A point in the steps of a scope that something leads to. */
final class Label {
    /** The code writer's number for it. */
    final int number;
    /** The knot, the stitch or the root in whose scope it stands. */
    final Container section;

    /** Whether flows arrive here with nothing on the stack: from another scope, by a choice, or through a value. */
    boolean entry;

    boolean placed;
    /** Whether a later step leads back to it. */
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
