package dev.dormouse.runtime.internal.save.snapshot;

import java.util.List;

/**
 * A position with the call stack that leads to it.
 *
 * @param stack lowest frame first; never empty
 */
public record SavedThread(SavedPosition at, List<SavedFrame> stack) {}
