package dev.dormouse.runtime.internal.program;

import java.util.List;

/**
 * Says which instructions print which unit of translation. It stands beside the code, so a story has the same code
 * and the same saves with any translations or none.
 *
 * @param ranges triples of a first address, an end address and a unit. A later range overrides an earlier one.
 * @param marks for each mark, in the order of the code: its address, its kind, a slot and a branch. A <em>slot</em> is
 *     one pair of braces, numbered within its unit in source order.
 */
public record UnitTable(List<Unit> units, int[] ranges, int[] marks) {
    public static final UnitTable EMPTY = new UnitTable(List.of(), new int[0], new int[0]);

    public static final int RANGE_WORDS = 3;
    public static final int MARK_WORDS = 4;

    /** The mark on a unit's first instruction. */
    public static final int BEGIN = 0;

    /** The mark on the first instruction of a slot's expression. */
    public static final int OPEN = 1;

    /** The mark on the instruction that prints or tests the value of a slot's expression. */
    public static final int CLOSE = 2;

    /** The mark on an instruction that takes the given branch of a slot, or else jumps on to the next. */
    public static final int BRANCH = 3;

    /**
     * Some text of the story. A choice is two of these with one id: as it is offered, and as it is printed once taken.
     *
     * @param id empty if there is nothing to translate, as in a line that only prints a value
     * @param checksum of its source, so that stored text is not mistaken for a later wording with the same id
     * @param value the string of a {@link Kind#LITERAL}, or the number of an {@link Kind#ITEM}
     */
    public record Unit(String id, int checksum, Kind kind, int value) {}

    /** Compiled files depend on the order. */
    public enum Kind {
        /** A line or a choice with no slots. */
        PLAIN,
        LINE_WITH_SLOTS,
        /** Its range starts at the {@code BEGIN_STRING} that gathers its text. */
        CHOICE_WITH_SLOTS,
        LITERAL,
        ITEM
    }
}
