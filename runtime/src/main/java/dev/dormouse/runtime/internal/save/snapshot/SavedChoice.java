package dev.dormouse.runtime.internal.save.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A choice that a flow has gathered.
 *
 * @param text in the source's language
 * @param units what the text was made of, as {@code StoredTrace} writes it; empty if it has no slots
 * @param conditionHeld what its condition gave when it was gathered
 * @param wasOpen whether it could be taken then
 * @param shown whether it is on the flow's menu now
 * @param pure whether its condition had no side effect then; null if that was not tested
 */
public record SavedChoice(
        SavedThread thread,
        String text,
        List<String> units,
        List<String> tags,
        boolean conditionHeld,
        boolean wasOpen,
        boolean shown,
        @Nullable Boolean pure) {}
