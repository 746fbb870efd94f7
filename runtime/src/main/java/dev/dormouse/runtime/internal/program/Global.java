package dev.dormouse.runtime.internal.program;

/**
 * A {@code VAR}, or the variable that a {@code LIST} declares.
 *
 * @param push with {@code operand}, the {@code PUSH_} instruction that gives its declared value
 */
public record Global(String name, Opcode push, int operand, Marks marks, Position position) {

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

        /** Whether a translation may pick its words by it. Any reader could tell its value from those. */
        public boolean mayDecideWording() {
            return !local && !secret && !table;
        }
    }
}
