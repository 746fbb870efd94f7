package dev.dormouse.runtime.internal.program;

import java.util.List;

/**
 * A {@code VAR}, or the variable that a {@code LIST} declares.
 *
 * @param push with {@code operand}, the {@code PUSH_} instruction that gives its declared value
 */
public record Global(String name, Opcode push, int operand, Marks marks, Position position) {
    /** Once any variable is marked {@code #@shown}, the others are kept from players. */
    public static boolean anyShown(List<Global> globals) {
        for (Global global : globals) {
            if (global.marks.shown) {
                return true;
            }
        }
        return false;
    }

    /**
     * The marks above its declaration.
     *
     * @param hostWritten marked {@code #@host}: the game writes it, so a sleep on it is not a mistake
     * @param table it has a value for each key, and its declared value is that of a key that was never set
     */
    public record Marks(
            boolean local,
            boolean secret,
            boolean countdown,
            boolean hostWritten,
            float priority,
            boolean table,
            boolean shown) {
        public static final Marks NONE = new Marks(false, false, false, false, 1, false, false);

        /** Whether a room sends it to players. The argument is {@link Global#anyShown} of the story's globals. */
        public boolean isSent(boolean onlyShown) {
            return !secret && !table && (!onlyShown || shown || countdown);
        }

        /** Whether a translation may pick its words by it. Any reader could tell its value from those. */
        public boolean mayDecideWording(boolean onlyShown) {
            return !local && isSent(onlyShown);
        }
    }
}
