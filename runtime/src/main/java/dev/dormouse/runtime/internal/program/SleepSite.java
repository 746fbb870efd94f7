package dev.dormouse.runtime.internal.program;

/**
 * A sleep in the source.
 *
 * @param resume where the flow goes on, in the same scope
 * @param condition ends at a {@code CONDITION_END}; {@link Bytecode#NONE} for {@code SLEEP_FOR}
 * @param timed whether it gives up after some seconds
 */
public record SleepSite(int resume, int condition, boolean timed) {
    /** Whether only its condition can end it. */
    public boolean isOpenEnded() {
        return !timed && condition != Bytecode.NONE;
    }

    public SleepSite at(int newResume) {
        return new SleepSite(newResume, condition, timed);
    }
}
