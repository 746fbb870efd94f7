package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.StackImage;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A policy on one flow, and what it remembers of its last wake. */
public final class PolicyState {
    public final Policy policy;
    public final int function;
    public final int knot;

    /** The function's frame, with its arguments. */
    public final StackImage call;

    /** For a latch: whether it last woke on true. */
    public boolean latched;

    /** For a persistent policy: what it read at its last wake; null if it has been false since, or never woke. */
    public @Nullable Set<Reading> lastReadings;

    /**
     * Resolves a policy's names.
     *
     * @throws IllegalArgumentException if they do not fit the story
     */
    public PolicyState(Policy policy, Executable program, EntryPoints entrances) {
        this.policy = policy;
        function = entrances.callable(policy.function());
        if (!program.dependenciesOfFunction(function).pure()) {
            throw new IllegalArgumentException("`" + policy.function() + "` cannot be a policy's condition: it must be"
                    + " a function that changes no variable, draws no random number and advances no sequence");
        }
        call = entrances.stack(function, Frames.FUNCTION, policy.arguments());
        knot = entrances.enterable(policy.knot());
        entrances.checkArguments(knot, 0);
    }

    /** Records the result of a check, and returns whether the flow should wake. */
    public boolean isDue(boolean holds, Set<Reading> readings) {
        if (!holds) {
            lastReadings = null;
        }
        return switch (policy.kind()) {
            case ONCE -> holds;
            case PERSISTENT -> holds && !isAsLastRead(readings);
            case LATCH -> holds != latched;
        };
    }

    /** A save of version 1 does not say what a query was asked, so against one of those only the answers count. */
    private boolean isAsLastRead(Set<Reading> readings) {
        if (lastReadings == null || readings.equals(lastReadings)) {
            return lastReadings != null;
        }
        Set<Reading> answers = new HashSet<>();
        for (Reading reading : readings) {
            answers.add(new Reading(reading.cell(), reading.value(), reading.object()));
        }
        return answers.equals(lastReadings);
    }

    public void woke(boolean holds, Set<Reading> readings) {
        latched = holds && policy.kind() == Policy.Kind.LATCH;
        lastReadings = policy.kind() == Policy.Kind.PERSISTENT ? readings : null;
    }
}
