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
public record Menu(List<Choice> shown, @Nullable Offer fallback) {

    /** Decides whether an offer is open, given how many before it are, which {@code CHOICE_COUNT()} asks. */
    interface Judge {
        boolean isOpen(Offer offer, int openBefore);
    }

    /** The menu as it was when the offers were gathered. */
    public static Menu asGathered(Offer last) {
        return of(last, null);
    }

    static Menu of(Offer last, @Nullable Judge judge) {
        int count = 0;
        for (Offer offer = last; offer != null; offer = offer.previous()) {
            count++;
        }
        Offer[] offers = new Offer[count];
        for (Offer offer = last; offer != null; offer = offer.previous()) {
            offers[--count] = offer;
        }
        int open = 0;
        int shown = 0;
        Offer fallback = null;
        for (Offer offer : offers) {
            if (judge == null ? offer.wasOpen() : judge.isOpen(offer, open)) {
                open++;
                if (!offer.site().fallback()) {
                    offers[shown++] = offer;
                } else if (fallback == null) {
                    fallback = offer;
                }
            }
        }
        return new Menu(List.<Choice>of(shown == offers.length ? offers : Arrays.copyOf(offers, shown)), fallback);
    }

    /** The fallback, if it is to be taken now. */
    public @Nullable Offer forced() {
        return shown.isEmpty() ? fallback : null;
    }
}
