package dev.dormouse.runtime.internal.save.snapshot;

import dev.dormouse.runtime.SaveException;

/** Words the error for a save that makes no sense. */
public final class SaveErrors {
    private SaveErrors() {}

    public static SaveException of(String what) {
        return new SaveException(SaveException.Reason.DAMAGED, "the save is damaged: " + what);
    }
}
