package dev.dormouse.runtime.internal.sync.room;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.util.Locale;

/**
 * Stops a story that takes more than its room's share of time or memory, though each of its turns is within bounds.
 * It throws, since a batch that was merely cut short might be cut elsewhere when its step is replayed.
 */
final class Ration implements Budget {
    /** Whatever a story keeps costs it steps to make, so it grows by a few megabytes at most in this many. */
    private static final long STEPS_BETWEEN_WEIGHINGS = 1_000_000;

    private static final int STEPS_PER_TURN = 50;

    private final RunningStory story;
    private final Room.Settings settings;
    private long stepsInBatch;
    private long stepsInTick;
    private long stepsSinceWeighing;
    private long charactersInTick;
    private boolean waived;

    Ration(RunningStory story, Room.Settings settings) {
        this.story = story;
        this.settings = settings;
    }

    void beginTick() {
        stepsInTick = 0;
        charactersInTick = 0;
    }

    /** Runs something that has been stored, and so must not be refused now. */
    void waive(Runnable replay) {
        waived = true;
        replay.run();
        waived = false;
    }

    void noteLine(String text, Iterable<String> tags) {
        charactersInTick += text.length();
        for (String tag : tags) {
            charactersInTick += tag.length();
        }
    }

    @Override
    public boolean isSpent(int turns, long steps) {
        long taken = steps - (turns == 1 ? 0 : stepsInBatch);
        stepsInBatch = steps;
        stepsInTick += taken;
        stepsSinceWeighing += taken + STEPS_PER_TURN;
        if (!waived) {
            check();
        }
        return false;
    }

    private void check() {
        if (stepsInTick > settings.stepsPerTick()) {
            throw runaway("its flows took more than %,d steps in one tick", settings.stepsPerTick());
        }
        if (charactersInTick > settings.storyBytes()) {
            throw runaway("its flows said more than %,d characters in one tick", settings.storyBytes());
        }
        if (stepsSinceWeighing >= STEPS_BETWEEN_WEIGHINGS) {
            stepsSinceWeighing = 0;
            if (story.hasOutgrown(settings.storyBytes())) {
                throw runaway("a save of it would take more than %,d bytes", settings.storyBytes());
            }
        }
    }

    private static IllegalStateException runaway(String how, long limit) {
        return new IllegalStateException("the story has run away: " + String.format(Locale.ROOT, how, limit));
    }
}
