package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value that a condition read from a cell. A query's answer is listed under the external's signal cell.
 *
 * @param arguments what the query was asked; null for any other reading
 */
public record Reading(
        int cell,
        long value,
        @Nullable Object object,
        @Nullable List<Value> arguments) {
    public Reading {
        object = Values.hasObject(value) ? object : null;
    }

    public Reading(int cell, long value, @Nullable Object object) {
        this(cell, value, object, null);
    }

    /** A policy compares lists as ink does, by their items and not by the order in which those were added. */
    public static Reading forPolicy(int cell, long value, @Nullable Object object, @Nullable List<Value> arguments) {
        return new Reading(
                cell,
                value,
                value == Values.A_LIST && object instanceof InkList list ? list.normalised() : object,
                arguments);
    }
}
