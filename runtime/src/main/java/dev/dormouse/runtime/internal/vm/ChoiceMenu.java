package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Choice;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of a flow's offers can be taken at some moment.
 *
 * @param shown in the order in which they were gathered
 * @param fallback the first open fallback, which is taken if none is shown
 */
public record ChoiceMenu(List<Choice> shown, @Nullable GatheredChoice fallback) {

    /** Decides whether an offer is open, given how many before it are, which {@code CHOICE_COUNT()} asks. */
    interface Judge {
        boolean isOpen(GatheredChoice offer, int openBefore);
    }

    /** The menu as it was when the offers were gathered. */
    public static ChoiceMenu asGathered(GatheredChoice last) {
        return of(last, null);
    }

    static ChoiceMenu of(GatheredChoice last, @Nullable Judge judge) {
        int count = 0;
        for (GatheredChoice offer = last; offer != null; offer = offer.previous()) {
            count++;
        }
        GatheredChoice[] offers = new GatheredChoice[count];
        for (GatheredChoice offer = last; offer != null; offer = offer.previous()) {
            offers[--count] = offer;
        }
        int open = 0;
        int shown = 0;
        GatheredChoice fallback = null;
        for (GatheredChoice offer : offers) {
            if (judge == null ? offer.wasOpen() : judge.isOpen(offer, open)) {
                open++;
                if (!offer.site().fallback()) {
                    offers[shown++] = offer;
                } else if (fallback == null) {
                    fallback = offer;
                }
            }
        }
        return new ChoiceMenu(
                List.<Choice>of(shown == offers.length ? offers : Arrays.copyOf(offers, shown)), fallback);
    }

    /** The fallback, if it is to be taken now. */
    public @Nullable GatheredChoice dueFallback() {
        return shown.isEmpty() ? fallback : null;
    }
}
