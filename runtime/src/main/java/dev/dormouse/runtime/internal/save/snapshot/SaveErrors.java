package dev.dormouse.runtime.internal.save.snapshot;

import dev.dormouse.runtime.SaveException;

/** Builds the exception for a damaged save. */
public final class SaveErrors {
    private SaveErrors() {}

    public static SaveException of(String what) {
        return new SaveException(SaveException.Reason.DAMAGED, "the save is damaged: " + what);
    }
}
