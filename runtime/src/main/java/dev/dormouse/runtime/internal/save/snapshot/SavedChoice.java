package dev.dormouse.runtime.internal.save.snapshot;

import java.util.List;

/**
 * A choice that a flow has gathered.
 *
 * @param conditionHeld what its condition gave when it was gathered
 * @param wasOpen whether it could be taken then
 * @param shown whether it is on the flow's menu now
 */
public record SavedChoice(
        SavedThread thread, String text, List<String> tags, boolean conditionHeld, boolean wasOpen, boolean shown) {}
