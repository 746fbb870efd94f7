package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Flow;
import java.util.Set;

/**
 * What a flow of a real story waits on: its sleep's condition, its policy's, an interrupt's, or those of its choices.
 *
 * @param row the cells that the compiler says it may read, and the globals that its {@code ref} parameters are bound to
 * @param identity equal for two conditions that nothing could tell apart
 * @param ask checks it on the evaluator of {@link WaitConditions}
 */
record WaitCondition(Flow flow, Kind kind, String source, Set<Integer> row, Object identity, Runnable ask) {
    enum Kind {
        SLEEP,
        POLICY,
        CHOICES,
        INTERRUPT
    }

    @Override
    public String toString() {
        return flow.name() + " waiting on " + source;
    }
}
