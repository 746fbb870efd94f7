package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.save.RestoredFlow;
import dev.dormouse.runtime.internal.save.RestoredStory;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a resolved save in place of all that a story holds. Making one may refuse the save; installing it cannot. */
final class SnapshotRestore {
    private final Engine engine;
    private final Scheduler scheduler;
    private final RestoredStory story;

    /** One for each flow. */
    private final List<@Nullable PolicyState> policies = new ArrayList<>();

    SnapshotRestore(Engine engine, RestoredStory story) {
        this.engine = engine;
        this.story = story;
        scheduler = engine.scheduler;
        for (RestoredFlow flow : story.flows()) {
            policies.add(flow.policy == null ? null : check(flow.policy, flow));
        }
    }

    private @Nullable PolicyState check(Policy policy, RestoredFlow flow) {
        try {
            PolicyState state = new PolicyState(policy, engine.program, engine.entrances);
            state.latched = flow.latched;
            state.lastReadings = flow.lastReadings;
            return state;
        } catch (IllegalArgumentException misfit) {
            boolean idle = flow.phase == SavedPhase.IDLE || flow.phase == SavedPhase.POLICY_DUE;
            story.notes().setFlow(flow.name);
            story.notes()
                    .dropped(
                            String.valueOf(misfit.getMessage()),
                            "its policy is dropped" + (idle ? " and it ends" : ""));
            flow.phase = idle ? SavedPhase.DONE : flow.phase;
            return null;
        }
    }

    /** The ledger is not told, so the next wake pass checks every flow that waits. */
    void install(Snapshot.WorldState books) {
        scheduler.clear();
        engine.world.replaceAll(story.cells(), story.objects());
        engine.globals.queued.clear();
        engine.globals.queued.putAll(story.queued());
        engine.drivers.carriedNanos = books.carriedNanos();
        System.arraycopy(story.spawned(), 0, scheduler.registry.lastOrdinals, 0, story.spawned().length);
        engine.machine.setLiveChoices(books.liveChoices() || engine.program.startsFlows());
        for (int i = 0; i < policies.size(); i++) {
            install(story.flows().get(i), policies.get(i));
        }
    }

    private void install(RestoredFlow saved, @Nullable PolicyState policy) {
        FlowState flow = saved.isMain()
                ? engine.main
                : new FlowState(engine, saved.ordinal == 0 ? saved.name : null, saved.origin, saved.ordinal);
        flow.moveTo(saved.stack, saved.address);
        flow.threads = saved.threads;
        flow.lastChoice = saved.lastChoice;
        flow.locals = saved.locals;
        flow.player = saved.player;
        flow.policy = policy;
        scheduler.drawTicket(flow);
        Phase phase = Phase.valueOf(saved.phase.name());
        scheduler.enter(flow, phase, detail(phase, saved, flow));
    }

    private @Nullable Object detail(Phase phase, RestoredFlow saved, FlowState flow) {
        return switch (phase) {
            case STARTING -> engine.program.place(saved.entering);
            case ASLEEP, WOKEN ->
                saved.deadlineMillis == SavedFlow.ABSENT ? null : new Timer(flow, saved.deadlineMillis);
            case CHOOSING -> new ChoiceMenu(saved.shown, null);
            case PICKED -> saved.picked;
            default -> null;
        };
    }
}
