package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.flow.EntryPoints;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.flow.StandIn;
import dev.dormouse.runtime.internal.host.Readers;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.save.RestoredFlow;
import dev.dormouse.runtime.internal.save.RestoredStory;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedLine;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Localizer;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputImage;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.SuspendedWait;
import dev.dormouse.runtime.internal.vm.TracedError;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.world.World;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Replaces a story's state with a resolved save. The save has been validated, so this cannot fail half way. */
final class SnapshotRestore {

    private final Executable program;
    private final World world;
    private final WorldClock clock;
    private final Machine machine;
    private final FlowRegistry registry;
    private final EntryPoints entryPoints;
    private final Scheduler scheduler;

    private final FlowState main;
    private final Readers readers;
    private final WriteQueue inbox;
    private final Limits limits;

    SnapshotRestore(
            Executable program,
            World world,
            WorldClock clock,
            Machine machine,
            FlowRegistry registry,
            EntryPoints entryPoints,
            Scheduler scheduler,
            FlowState main,
            Readers readers,
            WriteQueue inbox,
            Limits limits) {
        this.program = program;
        this.world = world;
        this.clock = clock;
        this.machine = machine;
        this.registry = registry;
        this.entryPoints = entryPoints;
        this.scheduler = scheduler;

        this.main = main;
        this.readers = readers;
        this.inbox = inbox;
        this.limits = limits;
    }

    private @Nullable PolicyState check(Policy policy, RestoredFlow flow, RestoredStory story) {
        try {
            PolicyState state = new PolicyState(policy, program, entryPoints);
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
    void install(RestoredStory story, Snapshot.WorldState saved) {
        List<@Nullable PolicyState> policies = new ArrayList<>();
        for (RestoredFlow flow : story.flows()) {
            policies.add(flow.policy == null ? null : check(flow.policy, flow, story));
        }
        scheduler.clear();
        machine.memory.reset();
        world.replaceAll(story.cells(), story.objects());
        inbox.replace(story.queued(), story.queuedKeys());
        readers.listening.clear();
        readers.listening.putAll(story.listening());
        clock.carriedNanos = saved.carriedNanos();
        for (int place = 0; place < story.spawned().length; place++) {
            registry.takeOrdinal(place, story.spawned()[place]);
        }
        machine.setLiveChoices(saved.liveChoices() || program.hasLiveChoices());
        for (int i = 0; i < policies.size(); i++) {
            install(story.flows().get(i), policies.get(i));
        }
        if (program.uses(Opcode.CHANGED)) {
            for (FlowState flow : registry.all()) {
                takeMissingBaselines(flow);
            }
        }
    }

    /** A {@code CHANGED} that an edit has added counts changes from the load. */
    private void takeMissingBaselines(FlowState flow) {
        try {
            for (Interrupt interrupt : flow.extras.interrupts) {
                if (interrupt.baselines.size() == 0) {
                    interrupt.baselines =
                            machine.conditionEvaluator().baselines(flow, interrupt.temps, interrupt.condition);
                }
            }
            for (SuspendedWait wait : flow.extras.suspended) {
                if (wait.kind() == SuspendedWait.Kind.SLEEP) {
                    takeMissingBaselines(flow, wait.state());
                }
            }
            if (flow.phase == Phase.ASLEEP || flow.phase == Phase.WOKEN) {
                takeMissingBaselines(flow, flow);
                scheduler.reindex(flow);
            }
        } catch (TracedError raisedAgainByTheNextPass) {
            // The same condition fails when the pass checks it, and then faults the flow.
        }
    }

    private void takeMissingBaselines(FlowState flow, Fiber sleeper) {
        int condition = program.bytecode()
                .sleeps()
                .get(program.bytecode().code()[sleeper.address + 1])
                .condition();
        if (condition != Bytecode.NONE
                && sleeper.extras.baselines.size()
                        < program.dependenciesOfCondition(condition).changedCalls()) {
            sleeper.editExtras().baselines =
                    machine.conditionEvaluator().baselines(flow, Objects.requireNonNull(sleeper.stack), condition);
        }
    }

    Localizer localizer() {
        return machine.localizer();
    }

    private void install(RestoredFlow saved, @Nullable PolicyState policy) {
        FlowState flow = saved.isMain()
                ? main
                : registry.create(saved.ordinal == 0 ? saved.name : null, saved.origin, saved.ordinal);
        flow.copyFrom(saved);
        flow.policy = policy;
        scheduler.assignOrder(flow);
        Phase phase = saved.unfinishedLine == null ? Phase.of(saved.phase) : Phase.ANSWERED;
        scheduler.setPhase(flow, phase, detail(phase, saved, flow));
        scheduler.endTurn(flow);
        if (phase.status.isFinished()) {
            if (saved.stopping && flow.extras.onStop != Bytecode.NONE) {
                scheduler.stopping.add(new StandIn(flow));
            }
            flow.extras = FlowExtras.NONE;
        }
    }

    private @Nullable Object detail(Phase phase, RestoredFlow saved, FlowState flow) {
        return switch (phase) {
            case STARTING -> program.place(saved.entering);
            case ASLEEP, WOKEN ->
                saved.deadlineMillis == SavedFlow.ABSENT ? null : new Timer(flow, saved.deadlineMillis);
            case CHOOSING -> ChoiceMenu.showing(saved.shown);
            case PICKED -> saved.picked;
            case ANSWERED -> askAgain(flow, Objects.requireNonNull(saved.unfinishedLine));
            default -> null;
        };
    }

    private PendingCall askAgain(FlowState flow, OutputImage line) {
        StackImage stack = Objects.requireNonNull(flow.stack);
        int call = flow.address - Opcode.CALL_EXTERNAL.length();
        return new PendingCall(
                flow, program.bytecode().code()[call + 1], line.toOutput(program, limits, stack, call), stack, null);
    }

    /** The line's address is good only in the very program that said it. */
    Line lastLine(SavedLine saved, boolean sameProgram) {
        FlowState flow = saved.flow().equals(Snapshot.MAIN) ? main : registry.find(saved.flow());
        return new RestoredLine(
                sameProgram && saved.address() < program.bytecode().code().length ? saved : saved.withoutAddress(),
                flow == null ? registry.create(saved.flow(), Bytecode.NONE, 0) : flow);
    }
}
