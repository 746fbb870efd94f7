package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.value.FaultCode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Stops a story that exceeds its room's share of time or memory, even though each turn is within its limits. It throws
 * rather than ending the batch early, because a replay of the tick might end the batch at another point.
 */
final class RoomQuota implements Budget {
    /** Allocating costs steps, so a story's memory grows by a few megabytes at most in this many. */
    private static final long STEPS_BETWEEN_SIZE_CHECKS = 1_000_000;

    private static final int STEPS_PER_TURN = 50;

    /** New flows can share a long string at almost no cost in steps, but a save repeats it for each flow. */
    private static final int NEW_FLOWS_BETWEEN_SIZE_CHECKS = 64;

    /** A flow that faults at the flow limit frees a slot, so flows that keep spawning never stop by themselves. */
    private static final int MAX_FLOW_LIMIT_FAULTS = 100;

    @Nullable
    Runnable checkpoint;

    private final RunningStory story;
    private final Room.Settings settings;
    private long stepsInBatch;
    private long stepsInTick;
    private long stepsSinceSizeCheck;
    private long charactersInTick;
    private int flowLimitFaultsInTick;
    private long flowsAtSizeCheck;
    private boolean suspended;

    RoomQuota(RunningStory story, Room.Settings settings) {
        this.story = story;
        this.settings = settings;
        story.meterChecks(this::spend);
        story.disableMemoryLimit();
    }

    void beginTick() {
        stepsInTick = 0;
        charactersInTick = 0;
        flowLimitFaultsInTick = 0;
    }

    /** How much of this tick's steps or characters is used, from 0 to 1. */
    double shareUsed() {
        return Math.max(
                (double) stepsInTick / settings.stepsPerTick(), (double) charactersInTick / settings.storyBytes());
    }

    /** Runs a replay with the limits off: a stored tick must never be refused. */
    void withoutLimits(Runnable replay) {
        suspended = true;
        replay.run();
        suspended = false;
    }

    void countLine(String text, Iterable<String> tags) {
        charactersInTick += text.length();
        for (String tag : tags) {
            charactersInTick += tag.length();
        }
    }

    void countFault(Fault fault) {
        flowLimitFaultsInTick += fault.code().equals(FaultCode.FLOW_LIMIT.id()) ? 1 : 0;
    }

    /** Allows twice the size limit, because a story can outgrow it between two checks and should still be stored. */
    void checkSnapshotFits() {
        checkSaveSize(2L * settings.storyBytes());
    }

    @Override
    public boolean isSpent(int turns, long steps) {
        long taken = steps - (turns == 1 ? 0 : stepsInBatch);
        stepsInBatch = steps;
        stepsSinceSizeCheck += taken + STEPS_PER_TURN;
        spend(taken);
        if (!suspended) {
            checkAfterTurn();
        }
        return false;
    }

    private void spend(long steps) {
        stepsInTick += steps;
        if (checkpoint != null) {
            checkpoint.run();
        }
        if (!suspended && stepsInTick > settings.stepsPerTick()) {
            throw runaway("its flows took more than %,d steps in one tick", settings.stepsPerTick());
        }
    }

    private void checkAfterTurn() {
        if (charactersInTick > settings.storyBytes()) {
            throw runaway("its flows said more than %,d characters in one tick", settings.storyBytes());
        }
        if (flowLimitFaultsInTick > MAX_FLOW_LIMIT_FAULTS) {
            throw runaway("more than %,d flows met the limit of flows in one tick", MAX_FLOW_LIMIT_FAULTS);
        }
        long flows = story.stats().flows();
        long flowsForNextCheck = flowsAtSizeCheck + Math.max(NEW_FLOWS_BETWEEN_SIZE_CHECKS, flowsAtSizeCheck / 8);
        if (stepsSinceSizeCheck >= STEPS_BETWEEN_SIZE_CHECKS || flows >= flowsForNextCheck) {
            stepsSinceSizeCheck = 0;
            flowsAtSizeCheck = flows;
            checkSaveSize(settings.storyBytes());
        }
    }

    private void checkSaveSize(long maxBytes) {
        if (story.hasOutgrown(maxBytes)) {
            throw runaway("a save of it would take more than %,d bytes", maxBytes);
        }
    }

    private static IllegalStateException runaway(String how, long limit) {
        return new IllegalStateException("the story has run away: " + String.format(Locale.ROOT, how, limit));
    }
}
