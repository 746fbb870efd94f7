package dev.dormouse.runtime.internal.program;

/**
 * A choice in the source.
 *
 * @param target where the flow goes on once it is chosen, in the same scope. The code there counts the visit.
 * @param fallback whether it is taken unseen when no other choice remains
 * @param text a string with no spaces at its ends, or {@link #COMPUTED_TEXT}
 * @param condition all of its conditions as one, ending at the {@code CHOICE} instruction; or {@link Bytecode#NONE}
 * @param conditionCount how many conditions the writer gave it, by which {@code CHOOSE_BEST} ranks it
 */
public record ChoiceSite(
        int target, int counter, boolean onceOnly, boolean fallback, int text, int condition, int conditionCount) {
    /** For a choice whose conditions were not counted, in a story that cannot use {@code CHOOSE_BEST}. */
    public ChoiceSite(int target, int counter, boolean onceOnly, boolean fallback, int text, int condition) {
        this(target, counter, onceOnly, fallback, text, condition, 0);
    }

    /** The text is on the stack, left there by {@link Opcode#END_CHOICE_TEXT}. */
    public static final int COMPUTED_TEXT = -1;

    public ChoiceSite at(int newTarget) {
        return new ChoiceSite(newTarget, counter, onceOnly, fallback, text, condition, conditionCount);
    }
}
