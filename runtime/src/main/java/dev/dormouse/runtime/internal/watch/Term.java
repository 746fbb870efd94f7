package dev.dormouse.runtime.internal.watch;

import org.jspecify.annotations.Nullable;

/**
 * What the {@link ConditionTracer} knows of a value on the stack: the triggers that must fire before it can change. A
 * value that depends on no shared cell has no term.
 */
final class Term {
    /** How often a term's triggers are likely to fire for nothing. Of two false sides of an "and", the lower is kept. */
    enum Noise {
        FLAG,
        COMPARISON,
        ANY_CHANGE
    }

    /** Set if the value moves in step with one cell: it is that cell's value, plus or minus something else. */
    final @Nullable CellIndex cell;

    /** With a cell: 1 or -1, for whether the value rises or falls as the cell rises; 0 if it is the cell's very value. */
    final int slope;

    final @Nullable Trigger trigger;
    final @Nullable Term left;
    final @Nullable Term right;
    final Noise noise;
    boolean kept;

    private Term(
            @Nullable CellIndex cell,
            int slope,
            @Nullable Trigger trigger,
            @Nullable Term left,
            @Nullable Term right,
            Noise noise) {
        this.cell = cell;
        this.slope = slope;
        this.trigger = trigger;
        this.left = left;
        this.right = right;
        this.noise = noise;
    }

    static Term ofCell(CellIndex cell) {
        return new Term(cell, 0, null, null, null, Noise.ANY_CHANGE);
    }

    static Term on(CellIndex cell, Trigger.Type type, long key) {
        return new Term(null, 0, new Trigger(cell, type, key), null, null, Noise.COMPARISON);
    }

    static Term onFlag(CellIndex cell) {
        return new Term(null, 0, new Trigger(cell, Trigger.Type.CHANGES, 0), null, null, Noise.FLAG);
    }

    /** A value that stays the same while both of these do. */
    static @Nullable Term both(@Nullable Term a, @Nullable Term b) {
        if (a == null || b == null) {
            Term only = a == null ? b : a;
            return only == null || only.cell == null ? only : new Term(null, 0, null, only, null, only.noise);
        }
        return new Term(null, 0, null, a, b, a.noise.compareTo(b.noise) > 0 ? a.noise : b.noise);
    }

    /** This value, which follows a cell, with another added to it, after an optional negation. */
    Term shifted(boolean negated, @Nullable Term addend) {
        int sign = slope == 0 ? 1 : slope;
        return new Term(cell, negated ? -sign : sign, null, both(left, addend), null, noise);
    }
}
