package dev.dormouse.js.patch;

import org.jspecify.annotations.Nullable;

/** TeaVM checks no other cast either. */
public final class ClassPatch {
    private ClassPatch() {}

    public @Nullable Object cast(@Nullable Object object) {
        return object;
    }
}
