package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.tools.explore.Symptom.Kind;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Wait;
import java.util.ArrayList;
import java.util.List;

/** Judges the state in which a run was left: who still waits, and whether that is for good. */
final class EndStateAnalysis {
    /** How a run came to stop. */
    enum Close {
        ENDED,
        FAULTED,
        /** Only the game, or another player, could have moved it on. */
        WAITS_FOR_THE_HOST,
        GIVEN_UP
    }

    private record Waiter(Flow flow, Location at, int address) {}

    private final Run run;
    private final StoryFacts terrain;
    private final RunRecorder witness;
    private final List<Waiter> waiters = new ArrayList<>();
    private boolean hostAwaited;

    private EndStateAnalysis(Run run) {
        this.run = run;
        terrain = run.terrain;
        witness = run.witness;
    }

    /** Adds the symptoms to the witness's notes. */
    static Close judge(Run run) {
        if (run.witness.sawAFault()) {
            // Whoever still waits may be waiting for the flow that faulted.
            return Close.FAULTED;
        }
        return run.isCutShort() ? Close.GIVEN_UP : new EndStateAnalysis(run).judge();
    }

    private Close judge() {
        run.story.flows().forEach(this::examine);
        boolean stuck = false;
        boolean lonely = false;
        for (Waiter waiter : waiters) {
            boolean excused = hostAwaited && canBeFreed(waiter);
            Kind kind = kindOf(waiter);
            if (!excused && (isAsleep(waiter) || kind == Kind.STUCK || kind == Kind.LONELY)) {
                stuck |= kind == Kind.STUCK;
                lonely |= kind == Kind.LONELY;
                witness.note(
                        new Symptom(kind, "", waiter.address()),
                        new Fault("", "", waiter.flow().name(), List.of(waiter.at()), null));
            }
        }
        if (run.hasEnded()) {
            return Close.ENDED;
        } else if (run.goesOn()) {
            return Close.GIVEN_UP;
        } else if (stuck) {
            return Close.FAULTED;
        } else if (lonely || (hostAwaited && !witness.sawAnEnd())) {
            return Close.WAITS_FOR_THE_HOST;
        }
        witness.noteFadingOut();
        return Close.ENDED;
    }

    private void examine(Flow flow) {
        run.effort.add(RunBudget.PER_FLOW_LOOKED_AT);
        boolean waits = flow.status() == Flow.Status.ASLEEP
                || (flow.status() == Flow.Status.CHOOSING && flow.choices().isEmpty());
        for (Wait wait : flow.waits()) {
            hostAwaited |= terrain.waitsForTheHost(InstrumentedStory.addressOf(wait.location()));
            waits &= wait.deadline().isEmpty();
        }
        if (waits) {
            flow.location().ifPresent(at -> waiters.add(new Waiter(flow, at, InstrumentedStory.addressOf(at))));
        }
    }

    private Kind kindOf(Waiter waiter) {
        if (run.goesOn() || (isAsleep(waiter) && terrain.readsTheClock(waiter.address()))) {
            return Kind.WAITING;
        } else if (terrain.admitsMorePlayers && canBeFreed(waiter)) {
            return witness.sawAnEnd() ? Kind.WAITING : Kind.LONELY;
        } else if (run.hasEnded()) {
            return Kind.ABANDONED;
        } else if (witness.isLead(waiter.flow())) {
            return Kind.STUCK;
        } else if (witness.sawAnEnd()) {
            return Kind.ABANDONED;
        }
        return isAsleep(waiter) && witness.visited.get(waiter.address()) ? Kind.DOZING : Kind.STUCK;
    }

    private boolean canBeFreed(Waiter waiter) {
        return !isAsleep(waiter) || terrain.canBeWoken(waiter.address());
    }

    private static boolean isAsleep(Waiter waiter) {
        return waiter.flow().status() == Flow.Status.ASLEEP;
    }
}
