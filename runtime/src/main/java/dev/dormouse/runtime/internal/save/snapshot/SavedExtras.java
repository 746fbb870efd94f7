package dev.dormouse.runtime.internal.save.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state that only some flows have. See {@code FlowExtras} for what each field means. */
public final class SavedExtras {
    /**
     * An armed interrupt.
     *
     * @param at the instruction that armed it, with one frame of captured temps
     */
    public record Armed(SavedThread at, String knot, List<SavedValue> baselines, boolean ready, boolean due) {}

    /**
     * A wait that an interrupt has left.
     *
     * @param state a flow that has only its position and what belongs to that wait
     */
    public record Suspended(String knot, SavedFlow state) {}

    public List<Armed> interrupts = List.of();
    public List<Suspended> suspended = List.of();
    public String onStop = "";
    public boolean timedOut;
    public long nextChoiceMillis = SavedFlow.ABSENT;
    public boolean nextChoiceIsBest;
    public long choiceDeadlineMillis = SavedFlow.ABSENT;
    public boolean choosesBest;
    public List<SavedValue> baselines = List.of();
    public List<String> speakTo = List.of();
    public @Nullable List<String> lineTo;
    public boolean lineToOthers;

    /** Whether a save can leave it out. */
    public boolean isDefault() {
        return interrupts.isEmpty()
                && suspended.isEmpty()
                && onStop.isEmpty()
                && !timedOut
                && nextChoiceMillis == SavedFlow.ABSENT
                && !nextChoiceIsBest
                && choiceDeadlineMillis == SavedFlow.ABSENT
                && !choosesBest
                && baselines.isEmpty()
                && speakTo.isEmpty()
                && lineTo == null
                && !lineToOthers;
    }
}
