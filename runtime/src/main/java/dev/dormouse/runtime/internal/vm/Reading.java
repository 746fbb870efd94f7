package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** A value that a condition read from a cell. A query's answer is listed under the external's signal cell. */
public record Reading(int cell, long value, @Nullable Object object) {
    public Reading {
        object = Values.hasObject(value) ? object : null;
    }
}
