package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.tools.explore.Symptom.Kind;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Wait;
import java.util.ArrayList;
import java.util.List;

/** Analyses the end of a run: which flows still wait, and whether they can ever continue. */
final class EndStateAnalysis {
    /** How a run came to stop. */
    enum RunResult {
        ENDED,
        FAULTED,
        /** Only the game, or another player, could have moved it on. */
        WAITS_FOR_THE_HOST,
        GIVEN_UP
    }

    private record Waiter(Flow flow, int address) {}

    private final Run run;
    private final StoryFacts facts;
    private final RunRecorder recorder;
    private final List<Waiter> waiters = new ArrayList<>();
    private final boolean stalled;
    private boolean hostAwaited;

    private EndStateAnalysis(Run run, boolean stalled) {
        this.stalled = stalled;
        this.run = run;
        facts = run.facts;
        recorder = run.recorder;
    }

    /**
     * Adds the symptoms to the run's {@link RunRecorder}, and returns how the run stopped.
     *
     * @param stalled whether there was nothing to pick, and a {@link LongWait} brought nothing
     */
    static RunResult analyse(Run run, boolean stalled) {
        if (run.recorder.sawAFault()) {
            // Whoever still waits may be waiting for the flow that faulted.
            return RunResult.FAULTED;
        }
        return run.isCutShort() ? RunResult.GIVEN_UP : new EndStateAnalysis(run, stalled).analyse();
    }

    private RunResult analyse() {
        run.story.flows().forEach(this::examine);
        List<String> gone = new ArrayList<>(facts.players.names());
        gone.removeAll(run.players());
        facts.holds.keptBy(gone, run.story).forEach(address -> recorder.note(Kind.HOLD_KEPT, address, ""));
        boolean stuck = false;
        boolean needsPlayer = false;
        for (Waiter waiter : waiters) {
            boolean hostCanFree = hostAwaited && canBeFreed(waiter);
            Kind kind = kindOf(waiter);
            if (facts.exactCounts.isMissed(waiter.address(), waiter.flow())) {
                recorder.note(Kind.MISSED_COUNT, waiter.address(), waiter.flow().name());
            }
            if (!hostCanFree && (isAsleep(waiter) || (kind != Kind.WAITING && kind != Kind.ABANDONED))) {
                stuck |= kind == Kind.STUCK;
                needsPlayer |= kind == Kind.NEEDS_PLAYER || kind == Kind.PLAYER_LEFT;
                recorder.note(kind, waiter.address(), waiter.flow().name());
            }
        }
        if (run.hasEnded()) {
            return RunResult.ENDED;
        } else if (run.canContinue()) {
            return recorder.playersHaveEnded() ? RunResult.ENDED : RunResult.GIVEN_UP;
        } else if (stuck) {
            return RunResult.FAULTED;
        } else if (needsPlayer || (hostAwaited && !recorder.sawAnEnd())) {
            return RunResult.WAITS_FOR_THE_HOST;
        }
        recorder.noteImplicitEnding();
        return RunResult.ENDED;
    }

    private void examine(Flow flow) {
        run.effort.add(RunBudget.PER_FLOW_LOOKED_AT);
        boolean waits = flow.status() == Flow.Status.ASLEEP
                || (flow.status() == Flow.Status.CHOOSING && flow.choices().isEmpty());
        for (Wait wait : flow.waits()) {
            hostAwaited |= facts.waitsForTheHost(InstrumentedStory.addressOf(wait.location()));
            waits &= wait.deadline().isEmpty();
        }
        if (waits) {
            flow.location().ifPresent(at -> waiters.add(new Waiter(flow, InstrumentedStory.addressOf(at))));
        }
    }

    private Kind kindOf(Waiter waiter) {
        boolean primary = recorder.isPrimary(waiter.flow());
        boolean moreCouldHelp = facts.admitsMorePlayers && canBeFreed(waiter);
        if (run.canContinue()) {
            return stalled && primary && !recorder.playersHaveEnded() ? Kind.STALLED : Kind.WAITING;
        } else if (run.hasEnded() && isAsleep(waiter) && facts.readsTheClock(waiter.address())) {
            return Kind.WAITING;
        } else if (moreCouldHelp && (run.hasEnded() || recorder.playersHaveEnded())) {
            return Kind.WAITING;
        } else if (moreCouldHelp && !facts.players.named()) {
            return recorder.sawAnEnd() ? Kind.WAITING : Kind.NEEDS_PLAYER;
        } else if (moreCouldHelp && run.playersWhoLeft() > 0) {
            return primary ? Kind.PLAYER_LEFT : Kind.WAITING;
        } else if (run.hasEnded()) {
            return Kind.ABANDONED;
        } else if (primary) {
            return Kind.STUCK;
        } else if (recorder.sawAnEnd()) {
            return Kind.ABANDONED;
        }
        return isAsleep(waiter) && recorder.visited.get(waiter.address()) ? Kind.STUCK_WATCHER : Kind.STUCK;
    }

    private boolean canBeFreed(Waiter waiter) {
        return !isAsleep(waiter) || facts.canBeWoken(waiter.address());
    }

    private static boolean isAsleep(Waiter waiter) {
        return waiter.flow().status() == Flow.Status.ASLEEP;
    }
}
