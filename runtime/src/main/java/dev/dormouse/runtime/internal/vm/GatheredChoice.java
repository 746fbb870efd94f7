package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A choice that a flow has gathered, with the call stack to resume if it is taken. Immutable, and linked to the one
 * before it.
 */
public final class GatheredChoice implements Choice, Wording.Holder {
    private static final ChoicePurity[] PURITIES = ChoicePurity.values();

    private final Localizer localizer;
    private final int address;
    private final String text;
    private final @Nullable UnitTrace trace;
    private final List<String> tags;
    private final StackImage stack;
    private final boolean conditionHeld;
    private final boolean open;
    private final @Nullable GatheredChoice previous;
    private final int openCount;

    /** An ordinal, which keeps the object to 48 bytes. */
    private final byte purity;

    private final boolean followsFallback;

    /**
     * Records a choice.
     *
     * @param address its {@code CHOICE} instruction
     * @param text in the source's language
     * @param trace what the text was made of; null if it has no slots
     * @param conditionHeld what its condition gave when it was gathered
     * @param open whether it could be taken then
     */
    public GatheredChoice(
            Localizer localizer,
            int address,
            String text,
            @Nullable UnitTrace trace,
            List<String> tags,
            StackImage stack,
            boolean conditionHeld,
            boolean open,
            ChoicePurity purity,
            @Nullable GatheredChoice previous) {
        this.localizer = localizer;
        this.trace = trace;
        this.address = address;
        this.text = text;
        this.tags = tags;
        this.stack = stack;
        this.conditionHeld = conditionHeld;
        this.open = open;
        this.previous = previous;
        this.openCount = countOpen(previous) + (open ? 1 : 0);
        this.purity = (byte) purity.ordinal();
        this.followsFallback = (previous != null && previous.followsFallback) || site().fallback();
    }

    /** What {@code CHOICE_COUNT()} gives once this choice has been gathered. */
    public static int countOpen(@Nullable GatheredChoice last) {
        return last == null ? 0 : last.openCount;
    }

    @Override
    public String text() {
        return localizer.current().isSource() ? text : localizer.textOfChoice(text, address, trace);
    }

    @Override
    public String text(String language) {
        return wording().in(localizer.find(language));
    }

    @Override
    public List<String> ids() {
        return wording().ids();
    }

    @Override
    public Wording wording() {
        return localizer.wordingOfChoice(text, address, trace);
    }

    public String sourceText() {
        return text;
    }

    public @Nullable UnitTrace trace() {
        return trace;
    }

    @Override
    public List<String> tags() {
        return tags;
    }

    @Override
    public Location location() {
        return localizer.program.locate(address);
    }

    public int address() {
        return address;
    }

    public ChoiceSite site() {
        return localizer.program.choiceSites[localizer.program.code[address + 1]];
    }

    public StackImage stack() {
        return stack;
    }

    public boolean conditionHeld() {
        return conditionHeld;
    }

    public ChoicePurity purity() {
        return PURITIES[purity];
    }

    /** Whether this choice or an earlier one is a fallback. */
    boolean followsFallback() {
        return followsFallback;
    }

    public boolean wasOpen() {
        return open;
    }

    public @Nullable GatheredChoice previous() {
        return previous;
    }

    @Override
    public String toString() {
        return text();
    }
}
