package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.save.SnapshotEncoder;
import dev.dormouse.runtime.internal.save.outline.Anchor;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedChoice;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedPolicy;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.SuspendedThread;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes a snapshot of a story that is at rest. It only reads. */
final class SnapshotCapture {
    private final Engine engine;
    private final Executable program;
    private final ProgramIndex atlas;
    private final SnapshotEncoder describer;

    SnapshotCapture(Engine engine, ProgramIndex atlas) {
        this.engine = engine;
        this.atlas = atlas;
        program = engine.program;
        describer = new SnapshotEncoder(atlas);
    }

    Snapshot snapshot() {
        List<SavedVariable> queued = new ArrayList<>();
        for (Map.Entry<Integer, Value> write : engine.globals.queued.entrySet()) {
            queued.add(new SavedVariable(describer.nameOfGlobal(write.getKey()), describe(write.getValue())));
        }
        return new Snapshot(
                atlas.fingerprint(),
                atlas.similarity().sample(),
                bookkeeping(),
                describer.variables(engine.world),
                queued,
                describer.visits(engine.world),
                spawned(),
                flows(),
                describer.knots());
    }

    private SavedValue describe(Value value) {
        ValueStack stack = new ValueStack();
        engine.values.push(value, stack);
        return describer.value(stack.pop(), stack.popped());
    }

    private Snapshot.WorldState bookkeeping() {
        CellLayout layout = program.layout();
        long[] cells = engine.world.values;
        return new Snapshot.WorldState(
                (int) cells[layout.turns()],
                (int) cells[layout.seed()],
                (int) cells[layout.previousRandom()],
                engine.nowMillis(),
                engine.drivers.carriedNanos,
                (int) cells[layout.players()],
                engine.machine.hasLiveChoices());
    }

    private Map<String, Integer> spawned() {
        Map<String, Integer> spawned = new LinkedHashMap<>();
        int[] ordinals = engine.scheduler.registry.lastOrdinals;
        for (int place = 0; place < ordinals.length; place++) {
            if (ordinals[place] > 0) {
                spawned.put(program.place(place).path(), ordinals[place]);
            }
        }
        return spawned;
    }

    private List<SavedFlow> flows() {
        List<SavedFlow> flows = new ArrayList<>();
        if (engine.main.status().isFinished()) {
            flows.add(flow(engine.main));
        }
        for (FlowState flow : engine.scheduler.registry.all()) {
            flows.add(flow(flow));
        }
        return flows;
    }

    private SavedFlow flow(FlowState flow) {
        SavedFlow saved = new SavedFlow();
        saved.name = flow.name();
        saved.origin =
                flow.origin == Bytecode.NONE ? "" : program.place(flow.origin).path();
        saved.player = flow.player;
        saved.phase = SavedPhase.valueOf(flow.phase.name());
        if (flow.stack != null) {
            saved.stack = describer.stack(flow.stack);
            if (flow.phase == Phase.STARTING) {
                saved.entering = flow.detail(Place.class).path();
            } else {
                saved.at = describer.position(
                        flow.address, flow.phase == Phase.RUNNING ? Anchor.Kind.LINE : Anchor.Kind.SLEEP);
            }
        }
        if (flow.detail instanceof Timer timer) {
            saved.deadlineMillis = timer.deadlineMillis;
        }
        if (flow.threads != null) {
            saved.threads = threads(flow.threads);
        }
        if (flow.lastChoice != null) {
            describeChoices(flow, saved);
        }
        if (flow.locals.size() > 0) {
            describer.locals(flow.locals, saved);
        }
        saved.policy = flow.policy == null ? null : policy(flow.policy);
        return saved;
    }

    private List<SavedThread> threads(SuspendedThread last) {
        List<SavedThread> threads = new ArrayList<>();
        for (SuspendedThread thread = last; thread != null; thread = thread.below()) {
            threads.add(new SavedThread(
                    describer.position(thread.address(), Anchor.Kind.THREAD), describer.stack(thread.stack())));
        }
        Collections.reverse(threads);
        return threads;
    }

    @SuppressWarnings("ReferenceEquality") // Choices in a row share the very image.
    private void describeChoices(FlowState flow, SavedFlow saved) {
        List<GatheredChoice> offers = new ArrayList<>();
        for (GatheredChoice offer = flow.lastChoice; offer != null; offer = offer.previous()) {
            offers.add(offer);
        }
        Collections.reverse(offers);
        Set<Choice> menu = new HashSet<>(flow.choices());
        List<SavedChoice> choices = new ArrayList<>();
        StackImage image = null;
        List<SavedFrame> stack = List.of();
        for (GatheredChoice offer : offers) {
            stack = offer.stack() == image ? stack : describer.stack(offer.stack());
            image = offer.stack();
            // Only a flow that is choosing has a menu. For another, this is the one to show if its pick is lost.
            boolean shown = flow.phase == Phase.CHOOSING
                    ? menu.contains(offer)
                    : offer.wasOpen() && !offer.site().fallback();
            SavedThread strand = new SavedThread(describer.position(offer.address(), Anchor.Kind.CHOICE), stack);
            choices.add(
                    new SavedChoice(strand, offer.text(), offer.tags(), offer.conditionHeld(), offer.wasOpen(), shown));
        }
        saved.choices = choices;
        saved.picked =
                flow.phase == Phase.PICKED ? offers.indexOf(flow.detail(GatheredChoice.class)) : SavedFlow.ABSENT;
    }

    private SavedPolicy policy(PolicyState state) {
        Policy policy = state.policy;
        List<SavedValue> arguments = new ArrayList<>();
        for (Value argument : policy.arguments()) {
            arguments.add(describe(argument));
        }
        return new SavedPolicy(
                policy.kind(),
                policy.function(),
                arguments,
                policy.knot(),
                state.latched,
                state.lastReadings == null ? null : describer.readings(state.lastReadings));
    }
}
