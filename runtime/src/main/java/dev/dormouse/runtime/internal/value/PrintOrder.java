package dev.dormouse.runtime.internal.value;

import dev.dormouse.runtime.Value.ListItem;
import java.util.Collections;
import java.util.List;

/**
 * The order in which ink prints a list's items. Two items of one definition may share a value, and then they fall where
 * .NET's unstable sort leaves them: a quicksort on the median of three, which hands short runs to an insertion sort.
 */
public final class PrintOrder {
    private static final int INSERTION_SORT_THRESHOLD = 16;

    private PrintOrder() {}

    /** Sorts items that are in the order of their adding. */
    public static void sort(List<ListItem> items) {
        sort(items, 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(items.size())));
    }

    /**
     * Only a list built to defeat the quicksort runs out of splits. Its ties may then be ordered differently from ink.
     */
    private static void sort(List<ListItem> run, int splitsLeft) {
        if (run.size() == 3) {
            orderEndsAndMiddle(run);
        } else if (run.size() <= INSERTION_SORT_THRESHOLD || splitsLeft == 0) {
            run.sort(null);
        } else {
            int pivot = split(run);
            sort(run.subList(0, pivot), splitsLeft - 1);
            sort(run.subList(pivot + 1, run.size()), splitsLeft - 1);
        }
    }

    /** Sorts the first, middle and last items. Returns the middle index. */
    private static int orderEndsAndMiddle(List<ListItem> run) {
        int last = run.size() - 1;
        order(run, 0, last / 2);
        order(run, 0, last);
        order(run, last / 2, last);
        return last / 2;
    }

    private static void order(List<ListItem> run, int first, int second) {
        if (run.get(first).compareTo(run.get(second)) > 0) {
            Collections.swap(run, first, second);
        }
    }

    /** Partitions around the median of three, and returns the pivot's index. */
    private static int split(List<ListItem> run) {
        int parked = run.size() - 2;
        Collections.swap(run, orderEndsAndMiddle(run), parked);
        ListItem median = run.get(parked);
        int low = 1;
        int high = parked - 1;
        while (true) {
            if (run.get(low).compareTo(median) < 0) {
                low++;
            } else if (run.get(high).compareTo(median) > 0) {
                high--;
            } else if (low < high) {
                Collections.swap(run, low++, high--);
            } else {
                Collections.swap(run, low, parked);
                return low;
            }
        }
    }
}
