package dev.dormouse.compiler.internal.units;

import java.util.List;

/** A part of a unit's text. Tags and diverts are left out. */
public sealed interface Piece {
    /** Text with its escapes resolved. */
    record Text(String text) implements Piece {}

    record Glue() implements Piece {}

    /** The flow leaves here, from inside braces, so the rest of the unit is not printed. */
    record Exit() implements Piece {}

    /**
     * A pair of braces.
     *
     * @param number counts the unit's slots in source order
     * @param logic the expression as written, or a sequence's annotation such as {@code &}
     */
    record Slot(int number, Kind kind, String logic, List<List<Piece>> branches) implements Piece {}

    /** What braces do. */
    enum Kind {
        PRINT,
        CONDITION,
        SEQUENCE
    }
}
