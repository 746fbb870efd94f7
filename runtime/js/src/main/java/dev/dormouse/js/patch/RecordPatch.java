package dev.dormouse.js.patch;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One {@code equals} and {@code hashCode} for all records. {@code RecordRewriter} gives each its components. */
public abstract class RecordPatch {
    public abstract @Nullable Object[] components();

    @Override
    @SuppressWarnings("EqualsGetClass")
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other != null
                        && other.getClass() == getClass()
                        && Arrays.equals(components(), ((RecordPatch) other).components()));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(components());
    }
}
