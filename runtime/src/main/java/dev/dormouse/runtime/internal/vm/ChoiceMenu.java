package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Choice;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Which of a flow's gathered choices can be taken at some moment. Immutable. */
public final class ChoiceMenu extends AbstractList<Choice> implements RandomAccess {
    private final Choice[] shown;
    private final @Nullable GatheredChoice fallback;

    private ChoiceMenu(Choice[] shown, @Nullable GatheredChoice fallback) {
        this.shown = shown;
        this.fallback = fallback;
    }

    /** A menu with no open fallback. */
    public static ChoiceMenu showing(List<Choice> shown) {
        return new ChoiceMenu(shown.toArray(new Choice[0]), null);
    }

    /** Decides whether a choice is open. {@code openBefore} is what {@code CHOICE_COUNT()} returns in its condition. */
    interface Availability {
        boolean isOpen(GatheredChoice choice, int openBefore);
    }

    /** The menu as it was when the choices were gathered. */
    public static ChoiceMenu asGathered(GatheredChoice last) {
        return of(last, null);
    }

    static ChoiceMenu of(GatheredChoice last, @Nullable Availability availability) {
        int count = 0;
        for (GatheredChoice choice = last; choice != null; choice = choice.previous()) {
            count++;
        }
        GatheredChoice[] choices = new GatheredChoice[count];
        for (GatheredChoice choice = last; choice != null; choice = choice.previous()) {
            choices[--count] = choice;
        }
        int open = 0;
        int shown = 0;
        GatheredChoice fallback = null;
        for (GatheredChoice choice : choices) {
            if (availability == null ? choice.wasOpen() : availability.isOpen(choice, open)) {
                open++;
                if (!choice.site().fallback()) {
                    choices[shown++] = choice;
                } else if (fallback == null) {
                    fallback = choice;
                }
            }
        }
        return new ChoiceMenu(shown == choices.length ? choices : Arrays.copyOf(choices, shown), fallback);
    }

    /** The choices to show, in the order in which they were gathered. The menu is that list, which saves a copy. */
    public List<Choice> shown() {
        return this;
    }

    @Override
    public Choice get(int index) {
        return shown[index];
    }

    @Override
    public int size() {
        return shown.length;
    }

    /** The first open fallback, which is taken if none is shown. */
    public @Nullable GatheredChoice fallback() {
        return fallback;
    }

    /**
     * The choice that {@code CHOOSE_BEST} takes: the one with the most conditions, then the one taken least, then the
     * first. With none open it is the fallback, if that is open.
     */
    public @Nullable GatheredChoice best(FlowCells cells) {
        GatheredChoice best = null;
        for (Choice open : shown) {
            GatheredChoice choice = (GatheredChoice) open;
            int lead = best == null
                    ? 1
                    : choice.site().conditionCount() - best.site().conditionCount();
            if (best == null
                    || lead > 0
                    || (lead == 0
                            && cells.visits(choice.site().counter())
                                    < cells.visits(best.site().counter()))) {
                best = choice;
            }
        }
        return best == null ? fallback : best;
    }

    /** The fallback, if no other choice is open. */
    public @Nullable GatheredChoice dueFallback() {
        return shown.length == 0 ? fallback : null;
    }
}
