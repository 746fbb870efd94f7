package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A choice that a flow has gathered, with the call stack to resume if it is taken. Immutable, and linked to the one
 * before it.
 */
public final class GatheredChoice implements Choice {
    private final Executable program;
    private final int address;
    private final String text;
    private final List<String> tags;
    private final StackImage stack;
    private final boolean conditionHeld;
    private final boolean open;
    private final @Nullable GatheredChoice previous;
    private final int openCount;
    private final ChoicePurity purity;
    private final boolean followsFallback;

    /**
     * Records a choice.
     *
     * @param address its {@code CHOICE} instruction
     * @param conditionHeld what its condition gave when it was gathered
     * @param open whether it could be taken then
     */
    public GatheredChoice(
            Executable program,
            int address,
            String text,
            List<String> tags,
            StackImage stack,
            boolean conditionHeld,
            boolean open,
            ChoicePurity purity,
            @Nullable GatheredChoice previous) {
        this.program = program;
        this.address = address;
        this.text = text;
        this.tags = tags;
        this.stack = stack;
        this.conditionHeld = conditionHeld;
        this.open = open;
        this.previous = previous;
        this.openCount = countOpen(previous) + (open ? 1 : 0);
        this.purity = purity;
        this.followsFallback = (previous != null && previous.followsFallback) || site().fallback();
    }

    /** What {@code CHOICE_COUNT()} gives once this choice has been gathered. */
    public static int countOpen(@Nullable GatheredChoice last) {
        return last == null ? 0 : last.openCount;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public List<String> tags() {
        return tags;
    }

    @Override
    public Location location() {
        return program.locate(address);
    }

    public int address() {
        return address;
    }

    public ChoiceSite site() {
        return program.bytecode().choices().get(program.code[address + 1]);
    }

    public StackImage stack() {
        return stack;
    }

    public boolean conditionHeld() {
        return conditionHeld;
    }

    public ChoicePurity purity() {
        return purity;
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
        return text;
    }
}
