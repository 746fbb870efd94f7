package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state that only some flows have, kept apart so that the others stay small.
 *
 * <p>Change it only through {@link Fiber#editExtras}, which makes a copy. A look-ahead can then undo any change by
 * putting the old one back.
 */
public final class FlowExtras {
    public static final FlowExtras NONE = new FlowExtras();
    public static final long NO_TIME = -1;

    /** In the order in which they were armed. */
    public List<Interrupt> interrupts = List.of();

    /** The waits that interrupts have suspended, oldest first. */
    public List<SuspendedWait> suspended = List.of();

    /** The function that {@code ON_STOP} named. */
    public int onStop = Bytecode.NONE;

    public boolean timedOut;

    /** What {@code CHOOSE_WITHIN} asked of the next choices. */
    public long nextChoiceMillis = NO_TIME;

    /** Whether {@code CHOOSE_BEST} applies to the next choices. */
    public boolean nextChoiceIsBest;

    /** While it waits at choices: when its fallback is taken. */
    public long choiceDeadlineMillis = NO_TIME;

    /** While it waits at choices: whether it takes the best one itself. */
    public boolean choosesBest;

    /** While it sleeps: what each {@code CHANGED} of the condition began with. */
    public Baselines baselines = Baselines.NONE;

    /** Empty for the default audience. */
    public List<String> speakTo = List.of();

    /** What {@code LISTEN} named, until that has been passed on to the flow's reader. */
    public @Nullable List<String> listen;

    /** The {@code #@to} of the line that is being output. */
    public @Nullable List<String> lineTo;

    /** Whether that line has {@code #@others}. */
    public boolean lineToOthers;

    FlowExtras copy() {
        FlowExtras copy = new FlowExtras();
        copy.interrupts = interrupts;
        copy.suspended = suspended;
        copy.onStop = onStop;
        copy.timedOut = timedOut;
        copy.takeWaitOf(this);
        copy.speakTo = speakTo;
        copy.listen = listen;
        copy.lineTo = lineTo;
        copy.lineToOthers = lineToOthers;
        return copy;
    }

    /** Takes over the fields that belong to one wait, which an interrupt puts aside and brings back. */
    public void takeWaitOf(FlowExtras other) {
        nextChoiceMillis = other.nextChoiceMillis;
        nextChoiceIsBest = other.nextChoiceIsBest;
        choiceDeadlineMillis = other.choiceDeadlineMillis;
        choosesBest = other.choosesBest;
        baselines = other.baselines;
    }

    /** Whether an interrupt's knot has yet to return. */
    public boolean isInside(Interrupt interrupt) {
        for (SuspendedWait wait : suspended) {
            if (wait.knot() == interrupt.knot) {
                return true;
            }
        }
        return false;
    }

    public boolean isPastChoiceDeadline(long nowMillis) {
        return choiceDeadlineMillis != NO_TIME && choiceDeadlineMillis <= nowMillis;
    }

    public void disarm(int knot) {
        List<Interrupt> others = new ArrayList<>();
        for (Interrupt interrupt : interrupts) {
            if (interrupt.knot != knot) {
                others.add(interrupt);
            }
        }
        interrupts = others;
    }

    /** Removes the latest suspended wait, and returns it. */
    public SuspendedWait popSuspended() {
        SuspendedWait wait = suspended.get(suspended.size() - 1);
        suspended = new ArrayList<>(suspended.subList(0, suspended.size() - 1));
        return wait;
    }

    public static <T> List<T> appended(List<T> list, T element) {
        List<T> longer = new ArrayList<>(list);
        longer.add(element);
        return longer;
    }
}
