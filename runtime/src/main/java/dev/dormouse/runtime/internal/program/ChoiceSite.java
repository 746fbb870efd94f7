package dev.dormouse.runtime.internal.program;

/**
 * A choice in the source.
 *
 * @param target where the flow goes on once it is chosen, in the same scope. The code there counts the visit.
 * @param fallback whether it is taken unseen when no other choice remains
 * @param text a string with no spaces at its ends, or {@link #COMPUTED_TEXT}
 * @param condition all of its conditions as one, ending at the {@code CHOICE} instruction; or {@link Bytecode#NONE}
 */
public record ChoiceSite(int target, int counter, boolean onceOnly, boolean fallback, int text, int condition) {
    /** The text is on the stack, left there by {@link Opcode#END_CHOICE_TEXT}. */
    public static final int COMPUTED_TEXT = -1;

    public ChoiceSite at(int newTarget) {
        return new ChoiceSite(newTarget, counter, onceOnly, fallback, text, condition);
    }
}
