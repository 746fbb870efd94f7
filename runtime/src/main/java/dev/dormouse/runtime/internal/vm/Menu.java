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

    /** Decides whether an offer is open. */
    interface Judge {
        boolean isOpen(Offer offer);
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
        Choice[] shown = new Choice[count];
        int first = count;
        Offer fallback = null;
        for (Offer offer = last; offer != null; offer = offer.previous()) {
            if (judge == null ? offer.wasOpen() : judge.isOpen(offer)) {
                if (offer.site().fallback()) {
                    fallback = offer;
                } else {
                    shown[--first] = offer;
                }
            }
        }
        return new Menu(List.of(first == 0 ? shown : Arrays.copyOfRange(shown, first, count)), fallback);
    }

    /** The fallback, if it is to be taken now. */
    public @Nullable Offer forced() {
        return shown.isEmpty() ? fallback : null;
    }
}
