package dev.dormouse.runtime.internal.value;

import org.jspecify.annotations.Nullable;

/**
 * A whole number, a string or one list item. Keys of different types differ.
 *
 * @param kind the kind of {@link Values} that it stands for
 * @param number the whole number, or the item's number
 */
public record TableKey(int kind, int number, String text) implements Comparable<TableKey> {
    /** Returns null if the value cannot be a key. */
    public static @Nullable TableKey of(long value, @Nullable Object object) {
        if (Values.kind(value) == Values.INT) {
            return new TableKey(Values.INT, (int) value, "");
        }
        if (value == Values.A_STRING && object instanceof String text) {
            return new TableKey(Values.STRING, 0, text);
        }
        return value == Values.A_LIST && object instanceof InkList list && list.size() == 1
                ? new TableKey(Values.LIST, list.item(0), "")
                : null;
    }

    /** Says why a value cannot be a key. */
    public static String explainBad(long value, @Nullable Object object) {
        String found = value == Values.A_LIST && object instanceof InkList list
                ? "a list of " + list.size() + " items"
                : Values.describe(value);
        return "a table's key is a whole number, a string or one list item, but this is " + found;
    }

    public void push(ValueStack stack) {
        switch (kind) {
            case Values.INT -> stack.pushInt(number);
            case Values.STRING -> stack.pushString(text);
            default -> stack.pushList(new InkList(new int[] {number}, InkList.NO_ORIGINS));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableKey key && compareTo(key) == 0;
    }

    @Override
    public int hashCode() {
        return number + text.hashCode();
    }

    @Override
    public int compareTo(TableKey other) {
        if (kind != other.kind) {
            return Integer.compare(kind, other.kind);
        }
        return number != other.number ? Integer.compare(number, other.number) : text.compareTo(other.text);
    }
}
