package dev.dormouse.runtime.internal.save.snapshot;

import dev.dormouse.runtime.Policy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A policy, and what it remembers of its last wake.
 *
 * @param readings null if it remembers none
 */
public record SavedPolicy(
        Policy.Kind kind,
        String function,
        List<SavedValue> arguments,
        String knot,
        boolean latched,
        @Nullable List<SavedReading> readings) {}
