package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** A value that a condition really read: from a cell, or as a query's answer under that external's cell. */
public record Reading(int cell, long value, @Nullable Object object) {
    public Reading {
        object = Values.hasObject(value) ? object : null;
    }
}
