package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.flow.StandIn;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Readers;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.save.FiberCodec;
import dev.dormouse.runtime.internal.save.SnapshotEncoder;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedLine;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedPolicy;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.turn.FlowLine;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputImage;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.world.World;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes a snapshot of a story that is not running. It changes nothing. */
final class SnapshotCapture {

    /** Replaced for each snapshot, since it collects the knots that the snapshot names. */
    private SnapshotEncoder encoder;

    private final ProgramIndex programIndex;
    private final Executable program;
    private final World world;
    private final WorldClock clock;
    private final Machine machine;
    private final FlowRegistry registry;

    private final FlowState main;
    private final Readers readers;
    private final Scheduler scheduler;
    private final WriteQueue inbox;
    private final ListenerDispatcher listener;

    SnapshotCapture(
            ProgramIndex programIndex,
            Executable program,
            World world,
            WorldClock clock,
            Machine machine,
            FlowRegistry registry,
            FlowState main,
            Readers readers,
            Scheduler scheduler,
            WriteQueue inbox,
            ListenerDispatcher listener) {
        this.programIndex = programIndex;
        this.program = program;
        this.world = world;
        this.clock = clock;
        this.machine = machine;
        this.registry = registry;

        this.main = main;
        encoder = new SnapshotEncoder(programIndex);
        this.readers = readers;
        this.scheduler = scheduler;
        this.inbox = inbox;
        this.listener = listener;
    }

    Snapshot snapshot() {
        encoder = new SnapshotEncoder(programIndex);
        List<SavedVariable> queued = new ArrayList<>();
        for (Map.Entry<Integer, Value> write : inbox.variables().entrySet()) {
            queued.add(new SavedVariable(encoder.nameOfGlobal(write.getKey()), encoder.hostValue(write.getValue())));
        }
        for (Map.Entry<Integer, Table> keys : inbox.keys().entrySet()) {
            queued.add(new SavedVariable(encoder.nameOfGlobal(keys.getKey()), encoder.table(keys.getValue())));
        }
        return new Snapshot(
                programIndex.fingerprint(),
                programIndex.similarity().sample(),
                worldState(),
                encoder.variables(world),
                queued,
                encoder.visits(world),
                spawned(),
                flows(),
                encoder.knots(),
                new LinkedHashMap<>(readers.listening),
                lastLine());
    }

    private @Nullable SavedLine lastLine() {
        if (listener.lastLine instanceof FlowLine line) {
            OutputLine said = line.line();
            List<String> players = new ArrayList<>(line.audience().players());
            Collections.sort(players);
            return new SavedLine(
                    line.flow().name(),
                    said.text(),
                    said.tags(),
                    said.endsWithNewline(),
                    said.address(),
                    line.audience().everyone(),
                    players,
                    line.audience().except(),
                    line.channels());
        }
        return listener.lastLine instanceof RestoredLine line ? line.saved() : null;
    }

    private Snapshot.WorldState worldState() {
        CellLayout layout = program.layout();

        return new Snapshot.WorldState(
                (int) world.value(layout.turns()),
                (int) world.value(layout.seed()),
                (int) world.value(layout.previousRandom()),
                clock.nowMillis(),
                clock.carriedNanos,
                (int) world.value(layout.players()),
                machine.hasLiveChoices());
    }

    private Map<String, Integer> spawned() {
        Map<String, Integer> spawned = new LinkedHashMap<>();
        int places = program.bytecode().places().size();
        for (int place = 0; place < places; place++) {
            if (registry.lastOrdinal(place) > 0) {
                spawned.put(program.place(place).path(), registry.lastOrdinal(place));
            }
        }
        return spawned;
    }

    private List<SavedFlow> flows() {
        List<SavedFlow> flows = new ArrayList<>();
        if (main.status().isFinished()) {
            flows.add(flow(main));
        }
        for (FlowState flow : registry.all()) {
            flows.add(flow(flow));
        }
        for (StandIn standIn : scheduler.stopping) {
            flows.add(stopping(standIn));
        }
        return flows;
    }

    private SavedFlow stopping(StandIn standIn) {
        SavedFlow saved = new SavedFlow();
        saved.name = standIn.name();
        saved.phase = standIn.flow.status().isFinished() ? standIn.flow.phase.toSaved() : SavedPhase.STOPPED;
        FiberCodec.encode(standIn, List.of(), null, saved, encoder);
        return saved;
    }

    private SavedFlow flow(FlowState flow) {
        SavedFlow saved = new SavedFlow();
        saved.name = flow.name();
        saved.phase = flow.currentPhase().toSaved();
        if (flow.phase == Phase.STARTING) {
            saved.entering = flow.detail(Place.class).path();
        }
        if (flow.detail instanceof Timer timer) {
            saved.deadlineMillis = timer.deadlineMillis();
        }
        GatheredChoice picked = flow.phase == Phase.PICKED ? flow.detail(GatheredChoice.class) : null;
        Fiber fiber = flow;
        if (flow.detail instanceof PendingCall call) {
            fiber = new Fiber();
            fiber.copyFrom(flow);
            fiber.stack = call.beforeCall;
            saved.unfinishedLine = OutputImage.of(call.unfinished, call.beforeCall);
        }
        FiberCodec.encode(fiber, flow.choices(), picked, saved, encoder);
        saved.policy = flow.policy == null ? null : policy(flow.policy);
        return saved;
    }

    private SavedPolicy policy(PolicyState state) {
        Policy policy = state.policy;

        return new SavedPolicy(
                policy.kind(),
                policy.function(),
                encoder.hostValues(policy.arguments()),
                policy.knot(),
                state.latched,
                state.lastReadings == null ? null : encoder.readings(state.lastReadings));
    }
}
