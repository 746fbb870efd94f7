package dev.dormouse.runtime.internal.save.snapshot;

import java.util.List;

/** Anything that a variable or a stack can hold, with names in place of indices. */
public sealed interface SavedValue {
    /** Only a reading of the clock needs more than 32 bits. */
    record Int(long number) implements SavedValue {}

    record Decimal(float number) implements SavedValue {}

    /** A number that was worked out from {@code NOW()}. */
    record Time(long millis) implements SavedValue {}

    record Bool(boolean holds) implements SavedValue {}

    /** A string. Only one that came from a {@code literal} of the story is translated when it is printed. */
    record Text(String text, boolean literal) implements SavedValue {
        public Text(String text) {
            this(text, false);
        }
    }

    /** A list that is not empty: names such as {@code Tools.rope}, in the order in which they were added. */
    record ListItems(List<String> names) implements SavedValue {}

    /** An empty list, with the names of the lists that it belongs to. */
    record EmptyList(List<String> origins) implements SavedValue {}

    /** The keys of a table that have been set, each followed by its value. */
    record Entries(List<SavedValue> keysAndValues) implements SavedValue {}

    record Divert(String path) implements SavedValue {}

    /** What a function gives when it returns nothing. */
    record Nothing() implements SavedValue {}

    record GlobalReference(String name) implements SavedValue {}

    /** A temp in a frame of the same stack, counted from the lowest; negative if that frame has returned. */
    record TempReference(int frame, String name) implements SavedValue {}

    /** The text of a choice whose condition is still being evaluated. */
    record ChoiceText(String text, List<String> units, List<String> tags) implements SavedValue {}
}
