package dev.dormouse.stories.wakes.reference;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.ExternalFunction;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.FlowDirectory;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.world.World;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;

/**
 * The simplest correct scheduler, which the real one must match exactly. It keeps its flows in one list, and every pass
 * checks each of them. It uses the real machine, but no rows, ledger, index, groups or timer queue. Its public methods
 * are {@link Story}'s.
 */
public final class ReferenceStory implements FlowDirectory {
    /** Thrown if flows keep waking each other while no time passes. How long Dormouse puts up with that is no part of the law. */
    public static final class Unsettled extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** All of a scenario's times are multiples of this. */
    private static final long STEP_MILLIS = 100;

    private static final int MAX_TICKS_TO_SETTLE = 30;

    /** How often an interrupt has fired. */
    public int interruptsFired;
    /** How often a pass has made a flow runnable. */
    public int madeRunnable;
    /** How often a woken sleeper found at its turn that its condition was false again. */
    public int contested;
    /** How often a policy has run its knot. */
    public int policyWakes;

    final Executable program;
    final Machine machine;
    final Externals externals;
    final HostValues values;
    /** The unfinished flows, in the order in which they were spawned, parked or offered their choices. */
    final List<ReferenceFlow> flows = new ArrayList<>();

    final ReferenceCallbacks callbacks = new ReferenceCallbacks(this::runFarewells);
    final ReferenceAudience audience = new ReferenceAudience(this);

    /** The ended flows whose {@code ON_STOP} functions have yet to run. */
    final Deque<Runnable> farewells = new ArrayDeque<>();

    long wakes;

    private final LoadedProgram loaded;
    private final Limits limits;
    private final World world;
    private final ReferenceFlow main;
    private final Map<Object, Runnable> queuedWrites = new LinkedHashMap<>();
    private final Map<Integer, Integer> spawned = new HashMap<>();

    public ReferenceStory(Program compiled, int seed, Limits limits) {
        this.limits = limits;
        loaded = (LoadedProgram) compiled;
        program = loaded.executable();
        world = new World(program.layout());
        program.initialise(world, seed);
        externals = new Externals(program);
        externals.errorSink = callbacks::defer;
        values = new HostValues(program);
        machine = Machine.create(program, world, limits, externals);
        machine.setFlowDirectory(this);
        main = new ReferenceFlow(this, "main", Bytecode.NONE, "");
        main.moveTo(StackImage.entering(program, 0, Frames.ROOT, new ValueStack(), 0), 0);
        main.await(new ReferenceWait.Ready(() -> machine.load(main)));
    }

    public Story asStory() {
        return Facade.of(Story.class, this);
    }

    public int tick(Duration elapsed, Budget budget) {
        return callbacks.run(() -> {
            moveClock(elapsed);
            pass();
            return batch(budget);
        });
    }

    public void advance(Duration elapsed) {
        callbacks.run(() -> {
            moveClock(elapsed);
            return null;
        });
    }

    public void runWakePass() {
        callbacks.run(() -> {
            pass();
            return null;
        });
    }

    public int runBatch(Budget budget) {
        return callbacks.run(() -> batch(budget));
    }

    private void moveClock(Duration elapsed) {
        world.write(program.layout().clock(), nowMillis() + elapsed.toMillis(), null);
        queuedWrites.values().forEach(Runnable::run);
        queuedWrites.clear();
        callbacks.notifyOutsideTurn();
    }

    /** The game hears of changed choices only once all have been checked, so its writes wait for the next pass. */
    private void pass() {
        List<ReferenceFlow> changed = new ArrayList<>();
        for (ReferenceFlow flow : flows) {
            List<Choice> shown = flow.choices();
            boolean interrupted = flow.interrupts.sample();
            if (!flow.runnable && (interrupted || flow.isDue())) {
                flow.runnable = true;
                madeRunnable++;
            }
            if (!flow.choices().equals(shown)) {
                changed.add(flow);
            }
        }
        changed.forEach(flow -> callbacks.tell(listener -> listener.onChoicesChanged(flow.facade)));
    }

    private int batch(Budget budget) {
        runFarewells();
        int turns = 0;
        long steps = 0;
        List<ReferenceFlow> batch = flows.stream().filter(flow -> flow.runnable).toList();
        batch.forEach(flow -> flow.inBatch = true);
        for (ReferenceFlow flow : batch) {
            ReferenceTurn turn = new ReferenceTurn(this, flow);
            if (flow.inBatch && flow.runnable && turn.take(callbacks.listener::onLine, false)) {
                steps += turn.steps();
                runFarewells();
                if (budget.isSpent(++turns, steps)) {
                    break;
                }
            }
        }
        return turns;
    }

    public void set(String name, Value value) {
        main.set(name, value);
    }

    public void queue(String name, Value value) {
        queuedWrites.put(name, () -> main.write(name, value));
    }

    public void set(String table, Value key, Value value) {
        ValueStack stack = new ValueStack();
        values.push(key, stack);
        TableKey tableKey = TableKey.of(stack.pop(), stack.popped());
        values.push(value, stack);
        cellsOf(main).setEntry(program.names().global(table), tableKey, stack.pop(), stack.popped());
    }

    public void queue(String table, Value key, Value value) {
        queuedWrites.put(List.of(table, key), () -> set(table, key, value));
    }

    public void removePlayer(String name) {
        List.copyOf(flows).stream()
                .filter(flow -> flow.player.equals(name) && flow.waiting != null)
                .forEach(flow -> flow.finish(Flow.Status.STOPPED, null));
        runFarewellsUnlessBusy();
        audience.forget(name);
        callbacks.throwDeferred();
    }

    /** Ticks all along. */
    public int fastForward(Duration elapsed) {
        return callbacks.run(() -> {
            int turns = settle(0);
            for (long passed = 0; passed < elapsed.toMillis(); passed += STEP_MILLIS) {
                turns += settle(STEP_MILLIS);
            }
            return turns;
        });
    }

    private int settle(long afterMillis) {
        int turns = 0;
        for (int tick = 0; tick < MAX_TICKS_TO_SETTLE; tick++) {
            moveClock(Duration.ofMillis(tick == 0 ? afterMillis : 0));
            pass();
            int ran = batch((count, steps) -> false);
            if (ran == 0) {
                return turns;
            }
            turns += ran;
        }
        throw new Unsettled();
    }

    void runFarewells() {
        while (!farewells.isEmpty()) {
            farewells.remove().run();
        }
    }

    void runFarewellsUnlessBusy() {
        if (!callbacks.busy) {
            callbacks.run(() -> null);
        }
    }

    @Override
    public int lastOrdinal(int place) {
        return spawned.getOrDefault(place, 0);
    }

    @Override
    public int countStartedAt(int place) {
        return (int) flows.stream().filter(flow -> flow.origin == place).count();
    }

    @Override
    public ReferenceFlow find(String name) {
        return flows.stream()
                .filter(flow -> flow.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    public void observe(String name, Observer observer) {
        int cell = program.names().global(name);
        callbacks.observe(name, observer, () -> values.toHost(world.value(cell), world.object(cell)));
    }

    public void setPlayerCount(int count) {
        world.write(program.layout().players(), count, null);
    }

    public Flow spawn(String path, Value... arguments) {
        return start(null, values.place(path), stack(path, Frames.ROOT, arguments), "");
    }

    public Flow spawnNamed(String name, String path, Value... arguments) {
        return start(name, values.place(path), stack(path, Frames.ROOT, arguments), "");
    }

    public List<Flow> addPlayer(String name) {
        return program.playerKnots()
                .intStream()
                .mapToObj(knot -> start(null, knot, stack(program.place(knot).path(), Frames.ROOT), name))
                .toList();
    }

    /** With no name, the flow is named after its place. */
    Flow start(String name, int place, StackImage stack, String player) {
        ReferenceFlow flow = new ReferenceFlow(this, name == null ? name(place, 0) : name, place, player);
        flow.startAt(program.place(place), stack);
        return flow.facade;
    }

    /** The ordinal is 0 unless the story has been told the name already. */
    String name(int place, int told) {
        String path = program.place(place).path();
        int ordinal = told > 0 ? told : Math.max(lastOrdinal(place), machine.reservedOrdinal(place)) + 1;
        spawned.merge(place, ordinal, Math::max);
        return ordinal == 1 ? path : path + "#" + ordinal;
    }

    StackImage stack(String path, int frameKind, Value... arguments) {
        ValueStack given = new ValueStack();
        for (Value argument : arguments) {
            values.push(argument, given);
        }
        return StackImage.entering(program, program.place(values.place(path)).address(), frameKind, given, given.size);
    }

    FlowCells cellsOf(Fiber flow) {
        return new FlowCells(program, world, flow, false);
    }

    long nowMillis() {
        return world.value(program.layout().clock());
    }

    int spawnAllowance() {
        return limits.flows() - flows.size();
    }

    public void bind(String name, ExternalFunction<Value> function) {
        bind(name, new Externals.Binding(Externals.Mode.ACTION, function));
    }

    private void bind(String name, Externals.Binding binding) {
        externals.bind(program.names().external(name), binding);
    }

    public void bindAsync(String name, ExternalFunction<? extends CompletionStage<Value>> function) {
        bind(name, new Externals.Binding(Externals.Mode.ASYNC, function));
    }

    public void bindQuery(String name, ExternalFunction<Value> function) {
        bind(name, new Externals.Binding(Externals.Mode.POLLED, function));
    }

    /** Every pass asks every query, so a signal means nothing here. */
    public void bindQuery(String name, ExternalFunction<Value> function, Signal unused) {
        bindQuery(name, function);
    }

    public Signal newSignal() {
        return () -> {};
    }

    public void unbind(String name) {
        bind(name, (Externals.Binding) null);
    }

    public void enableLiveChoices() {
        machine.setLiveChoices(true);
    }

    public void setListener(StoryListener newListener) {
        callbacks.listener = newListener;
    }

    public Program program() {
        return loaded;
    }

    public World world() {
        return world;
    }

    public Flow main() {
        return main.facade;
    }

    public List<Flow> flows() {
        return flows.stream().map(flow -> flow.facade).toList();
    }

    /** Only the counters that must match the real scheduler's. The costs of checking are left at 0. */
    public Stats stats() {
        long asleep = flows.stream()
                .filter(flow -> flow.status() == Flow.Status.ASLEEP || flow.status() == Flow.Status.IDLE)
                .count();
        return new Stats(flows.size(), (int) asleep, 0, 0, 0, wakes);
    }
}
