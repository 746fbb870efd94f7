package dev.dormouse.runtime.internal.save.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call on a stack.
 *
 * @param returnsTo a position in the frame below; null for the lowest frame, and no other
 * @param tunnel whether it returns by {@code ->->}, rather than as a function
 * @param temps those that are declared, with the ones carried over from other knots
 */
public record SavedFrame(
        @Nullable SavedPosition returnsTo, boolean tunnel, List<SavedVariable> temps, List<SavedValue> operands) {}
