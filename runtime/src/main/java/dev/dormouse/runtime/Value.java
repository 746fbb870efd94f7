package dev.dormouse.runtime;

import dev.dormouse.runtime.internal.value.FloatText;
import dev.dormouse.runtime.internal.value.PrintOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An ink value. Immutable. Its {@code toString} is what a story prints for it; for a divert target, the path. */
public sealed interface Value {
    /** {@return what a function gives when it returns nothing, to which the host cannot set a variable} */
    static Value none() {
        return new NoValue();
    }

    /**
     * {@return a whole number}
     *
     * @param value the number
     */
    static Value of(int value) {
        return new IntValue(value);
    }

    /**
     * {@return a whole number} Without this, Java would silently turn a {@code long} into a float.
     *
     * @param value within the range of an {@code int}, as ink's whole numbers are
     * @throws IllegalArgumentException if it is not
     */
    static Value of(long value) {
        if (value != (int) value) {
            throw new IllegalArgumentException(value + " is too large for ink, whose whole numbers have 32 bits");
        }
        return of((int) value);
    }

    /**
     * {@return a decimal number}
     *
     * @param value the number, which ink holds in single precision
     */
    static Value of(double value) {
        return new FloatValue((float) value);
    }

    /**
     * {@return true or false}
     *
     * @param value which
     */
    static Value of(boolean value) {
        return new BoolValue(value);
    }

    /**
     * {@return a string}
     *
     * @param value the text
     */
    static Value of(String value) {
        return new StringValue(value);
    }

    /**
     * {@return a divert target}
     *
     * @param path a knot, a stitch or a label, such as {@code harbour.quay}
     */
    static Value divert(String path) {
        return new DivertValue(path);
    }

    /**
     * {@return a whole number, or 1 and 0 for true and false}
     *
     * @throws IllegalStateException for any other value
     */
    default int asInt() {
        if (this instanceof BoolValue bool) {
            return bool.value() ? 1 : 0;
        }
        return as(IntValue.class, "a whole number").value();
    }

    /**
     * {@return any number}
     *
     * @throws IllegalStateException for any other value
     */
    default float asFloat() {
        if (this instanceof IntValue || this instanceof BoolValue) {
            return (float) asInt();
        }
        return as(FloatValue.class, "a number").value();
    }

    /**
     * {@return true or false, or whether a whole number is other than 0}
     *
     * @throws IllegalStateException for any other value
     */
    default boolean asBoolean() {
        return this instanceof IntValue number
                ? number.value() != 0
                : as(BoolValue.class, "true or false").value();
    }

    /**
     * {@return a string's text}
     *
     * @throws IllegalStateException for any other value
     */
    default String asString() {
        return as(StringValue.class, "a string").value();
    }

    /**
     * {@return this as a list}
     *
     * @throws IllegalStateException for any other value
     */
    default ListValue asList() {
        return as(ListValue.class, "a list");
    }

    private <T extends Value> T as(Class<T> type, String wanted) {
        if (!type.isInstance(this)) {
            throw new IllegalStateException("the " + getClass().getSimpleName() + " `" + this + "` is not " + wanted);
        }
        return type.cast(this);
    }

    /**
     * A whole number.
     *
     * @param value the number
     */
    record IntValue(int value) implements Value {
        @Override
        public String toString() {
            return Integer.toString(value);
        }
    }

    /**
     * A decimal number.
     *
     * @param value the number
     */
    record FloatValue(float value) implements Value {
        @Override
        public String toString() {
            return FloatText.of(value);
        }
    }

    /**
     * True or false.
     *
     * @param value which
     */
    record BoolValue(boolean value) implements Value {
        @Override
        public String toString() {
            return Boolean.toString(value);
        }
    }

    /**
     * A string.
     *
     * @param value the text
     */
    record StringValue(String value) implements Value {
        /** Refuses null. */
        public StringValue {
            Objects.requireNonNull(value, "a string value needs text");
        }

        @Override
        public String toString() {
            return value;
        }
    }

    /**
     * A divert target.
     *
     * @param path a knot, a stitch or a label
     */
    record DivertValue(String path) implements Value {
        @Override
        public String toString() {
            return path;
        }
    }

    /**
     * An ink list. Make one with {@link Program#list}. Two are equal if they have the same items, as in ink.
     *
     * @param items in the order in which they were added
     * @param origins the names of the lists that its items come from, or came from if it is empty
     */
    record ListValue(List<ListItem> items, List<String> origins) implements Value {
        /** Copies the lists. */
        public ListValue {
            items = List.copyOf(items);
            origins = List.copyOf(origins);
        }

        /**
         * {@return whether it has an item}
         *
         * @param item such as {@code rope} or {@code Tools.rope}
         */
        public boolean contains(String item) {
            for (ListItem own : items) {
                if (item.equals(own.name()) || item.equals(own.toString())) {
                    return true;
                }
            }
            return false;
        }

        /**
         * {@return whether it has every item of another list} As with ink's {@code ?}, that is false of an empty one.
         *
         * @param other the items to look for
         */
        public boolean containsAll(ListValue other) {
            return !other.items.isEmpty() && items.containsAll(other.items);
        }

        /**
         * {@return the items of both lists, as ink's {@code +} gives}
         *
         * @param other the items to add
         */
        public ListValue union(ListValue other) {
            Set<ListItem> all = new LinkedHashSet<>(items);
            all.addAll(other.items);
            return with(all);
        }

        /**
         * {@return the items that another list lacks, as ink's {@code -} gives}
         *
         * @param other the items to take away
         */
        public ListValue without(ListValue other) {
            Set<ListItem> left = new LinkedHashSet<>(items);
            left.removeAll(new HashSet<>(other.items));
            return with(left);
        }

        /**
         * {@return the items that another list has too, as ink's {@code ^} gives}
         *
         * @param other the items to keep
         */
        public ListValue intersect(ListValue other) {
            return without(without(other));
        }

        /** {@return the item with the lowest number; the first, if several share it} */
        public Optional<ListItem> min() {
            return extreme(-1);
        }

        /** {@return the item with the highest number; the first, if several share it} */
        public Optional<ListItem> max() {
            return extreme(1);
        }

        /**
         * {@return the items whose numbers lie in a range}
         *
         * @param lowest the lowest number to keep
         * @param highest the highest number to keep
         */
        public ListValue range(int lowest, int highest) {
            Set<ListItem> kept = new LinkedHashSet<>();
            for (ListItem item : items) {
                if (item.value() >= lowest && item.value() <= highest) {
                    kept.add(item);
                }
            }
            return with(kept);
        }

        private Optional<ListItem> extreme(int sign) {
            ListItem best = null;
            for (ListItem item : items) {
                best = best == null || Integer.compare(item.value(), best.value()) == sign ? item : best;
            }
            return Optional.ofNullable(best);
        }

        /** A list that has been emptied keeps the origins that it had. */
        private ListValue with(Set<ListItem> newItems) {
            Set<String> newOrigins = new LinkedHashSet<>();
            for (ListItem item : newItems) {
                newOrigins.add(item.list());
            }
            return new ListValue(new ArrayList<>(newItems), newItems.isEmpty() ? origins : new ArrayList<>(newOrigins));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ListValue list && Set.copyOf(items).equals(Set.copyOf(list.items));
        }

        @Override
        public int hashCode() {
            return Set.copyOf(items).hashCode();
        }

        @Override
        public String toString() {
            List<ListItem> sorted = new ArrayList<>(items);
            PrintOrder.sort(sorted);
            List<String> names = new ArrayList<>(sorted.size());
            for (ListItem item : sorted) {
                names.add(item.name());
            }
            return String.join(", ", names);
        }
    }

    /**
     * An item of an ink list. Items sort as ink prints them: by value, then by the name of their list.
     *
     * @param list the name of the {@code LIST} that defines it
     * @param name its own name
     * @param value its number
     */
    record ListItem(String list, String name, int value) implements Comparable<ListItem> {
        @Override
        public int compareTo(ListItem other) {
            if (value != other.value) {
                return Integer.compare(value, other.value);
            }
            // Ink compares as a dictionary does: by letter first, and then with lower case ahead.
            int byLetter = list.compareToIgnoreCase(other.list);
            return byLetter != 0 ? byLetter : other.list.compareTo(list);
        }

        @Override
        public String toString() {
            return list + "." + name;
        }
    }

    /** The type of {@link #none()}. */
    record NoValue() implements Value {
        @Override
        public String toString() {
            return "";
        }
    }
}
