package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.ArmedInterrupt;
import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.ExternalFunction;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Save;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import dev.dormouse.runtime.internal.flow.EntryPoints;
import dev.dormouse.runtime.internal.flow.FlowOwner;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.host.ExternalBindings;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Observers;
import dev.dormouse.runtime.internal.host.Readers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.ledger.WriteRecorder;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.schedule.AnswerQueue;
import dev.dormouse.runtime.internal.schedule.ResidentFlow;
import dev.dormouse.runtime.internal.schedule.RunQueue;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.turn.BatchRunner;
import dev.dormouse.runtime.internal.turn.EffectApplier;
import dev.dormouse.runtime.internal.turn.FunctionRunner;
import dev.dormouse.runtime.internal.turn.HostCall;
import dev.dormouse.runtime.internal.turn.InterruptOpener;
import dev.dormouse.runtime.internal.turn.LineReader;
import dev.dormouse.runtime.internal.turn.Parker;
import dev.dormouse.runtime.internal.turn.StopHandlers;
import dev.dormouse.runtime.internal.turn.TurnOpener;
import dev.dormouse.runtime.internal.turn.TurnRunner;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Localizer;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.MemoryCensus;
import dev.dormouse.runtime.internal.wake.WakePass;
import dev.dormouse.runtime.internal.watch.ConditionChecker;
import dev.dormouse.runtime.internal.watch.Counters;
import dev.dormouse.runtime.internal.watch.FlowCounts;
import dev.dormouse.runtime.internal.watch.MinHeap;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.watch.WatchIndex;
import dev.dormouse.runtime.internal.watch.WatchRegistry;
import dev.dormouse.runtime.internal.world.LocalCells;
import dev.dormouse.runtime.internal.world.World;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Story}. It builds the parts from the lowest layer up, and forwards calls to them. */
public final class RunningStory implements Story {
    private final LoadedProgram program;
    private final Limits limits;
    private final World world;
    private final WorldClock clock;
    private final WriteRecorder recorder;
    private final Machine machine;
    private final Counters counters;
    private final FlowRegistry registry;
    private final EntryPoints entryPoints;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Observers observers;
    private final ExternalBindings bindings;
    private final ConditionChecker checker;
    private final WatchRegistry watches;
    private final MinHeap<Timer> timers;
    private final Scheduler scheduler;
    private final ResidentFlow resident;
    private final WakePass wakePass;
    private final HostVariables variables;
    private final FlowState main;
    private final WriteQueue queue = new WriteQueue();
    private final SaveRequests saveRequests;
    private final Readers readers;
    private final HostTables tables;
    private final FastForward fastForward;
    private final LineReader lineReader;
    private final HostCall hostCall;
    private final Ticker ticker;
    private final FlowCommands commands;
    private final FlowInspector inspector;
    private @Nullable SaveManager saves;

    RunningStory(LoadedProgram program, int seed, Limits limits) {
        this.program = program;
        this.limits = limits;
        Executable code = program.executable();
        world = new World(code.layout());
        clock = new WorldClock(world, code.layout());
        recorder = new WriteRecorder(world);
        Externals externals = new Externals(code);
        machine = Machine.create(code, world, limits, externals);
        machine.localizer().offer(program.translations());

        HostValues values = new HostValues(code);
        counters = new Counters();
        registry = new FlowRegistry(code, new Owner(), limits.flows());
        machine.setFlowDirectory(registry);
        readers = new Readers(code, machine, registry);
        machine.memory.setFlows(new StoryMemory(registry, readers));
        entryPoints = new EntryPoints(code, values);

        main = registry.create(Snapshot.MAIN, Bytecode.NONE, 0);

        guard = new ReentrancyGuard(externals);
        listener = new ListenerDispatcher(guard);
        saveRequests = new SaveRequests(this, listener);
        externals.errorSink = listener.errorSink();
        observers = new Observers(code, world, values, listener);

        bindings = new ExternalBindings(code, world, externals, recorder, guard);

        WatchIndex index = new WatchIndex(code, world, registry);
        checker = new ConditionChecker(code, machine, index, counters);
        timers = new MinHeap<>();
        watches = new WatchRegistry(code, machine, index, clock);
        FlowCounts counts = new FlowCounts(code, world, recorder, index);

        RunQueue runQueue = new RunQueue();
        resident = new ResidentFlow(machine);
        scheduler = new Scheduler(code, machine, registry, listener, watches, timers, counts, runQueue, resident);
        AnswerQueue answers = new AnswerQueue(scheduler);

        wakePass = new WakePass(
                world,
                clock,
                recorder.openLedger(),
                counters,
                listener,
                bindings,
                checker,
                index,
                timers,
                registry,
                scheduler,
                answers);

        EffectApplier effects = new EffectApplier(machine, registry, guard, listener, readers, scheduler);
        InterruptOpener interrupts = new InterruptOpener(code, machine, counters, entryPoints, listener, checker);
        TurnOpener opener = new TurnOpener(
                code, machine, externals, clock, counters, entryPoints, listener, checker, scheduler, interrupts);
        Parker parker = new Parker(code, machine, clock, checker, scheduler, effects);
        TurnRunner turns = new TurnRunner(
                machine, registry, guard, listener, observers, bindings, scheduler, resident, answers, opener, effects,
                readers, parker);
        FunctionRunner functions = new FunctionRunner(
                code, machine, registry, entryPoints, observers, bindings, readers, resident, effects, false);
        StopHandlers stopHandlers = new StopHandlers(recorder, listener, scheduler, functions);
        BatchRunner batch =
                new BatchRunner(machine, recorder, listener, clock, scheduler, runQueue, turns, stopHandlers);
        lineReader = new LineReader(guard, listener, scheduler, answers, turns, stopHandlers);
        hostCall = new HostCall(entryPoints, guard, listener, scheduler, functions, stopHandlers);

        tables = new HostTables(code, world, machine, guard, queue);
        variables = new HostVariables(code, world, machine, guard, listener, observers, scheduler, queue);
        ticker = new Ticker(
                clock,
                recorder,
                counters,
                guard,
                listener,
                observers,
                variables,
                wakePass,
                batch,
                stopHandlers,
                tables);
        fastForward = new FastForward(clock, index, timers, runQueue, ticker);
        commands = new FlowCommands(
                code,
                machine,
                recorder,
                guard,
                listener,
                registry,
                entryPoints,
                scheduler,
                stopHandlers,
                readers,
                resident);
        inspector = new FlowInspector(code, machine, guard, resident);
        restart(seed);
    }

    private void restart(int seed) {
        scheduler.clear();
        queue.replace(Map.of(), Map.of());
        listener.lastLine = null;
        readers.listening.clear();
        clock.carriedNanos = 0;
        counters.clear();
        machine.memory.reset();
        program.executable().initialise(world, seed);
        wakePass.discardDelta();
        main.locals = LocalCells.NONE;
        main.moveTo(entryPoints.stackAtTop(), 0);
        scheduler.assignOrder(main);
        scheduler.setPhase(main, Phase.RUNNING, null);
    }

    /** A ledger of the caller's own, fed by the same deltas as the wake pass. Drain it with {@link #stamp}. */
    public Ledger openLedger() {
        return recorder.openLedger();
    }

    /** Runs the story as release 0.1.0 did, for replaying a room's journal that it wrote. */
    public void setFirstReleaseRules(boolean on) {
        machine.setFirstReleaseRules(on);
        // Conditions may give other results now, though no cell has been written.
        checkEveryoneNext();
    }

    /** Makes the next wake pass check every waiting flow. */
    public void checkEveryoneNext() {
        wakePass.checkEveryoneNext();
    }

    /** The story as one flow sees it, for a debugger. It is valid until the story next runs. */
    public FlowScope scopeOf(Flow flow) {
        guard.checkNotBusy("look into a flow");
        resident.evict();
        return new FlowScope(program.executable(), machine, registry, (FlowState) flow);
    }

    /** Starts to record why flows wake. */
    public WakeTracer traceWakes() {
        WakeTracer tracer = new WakeTracer(program.executable(), machine, clock);
        listener.wakeObserver = tracer;
        return tracer;
    }

    /** The shared cells, to read and never to write. */
    public World world() {
        return world;
    }

    /** The world's change stamp. */
    public long stamp() {
        return world.stamp();
    }

    /** The milliseconds in a variable, as a flow sees it, if it holds a time. A host is given only a float. */
    public OptionalLong time(Flow flow, String name) {
        long value = machine.cellsOf((FlowState) flow)
                .read(program.executable().names().global(name));
        return Values.kind(value) == Values.TIME ? OptionalLong.of(Values.millis(value)) : OptionalLong.empty();
    }

    /** Rises when a pass makes an interrupt ready again, which changes the story though no flow runs. */
    public long interruptsReadied() {
        return counters.interruptsReadied;
    }

    /** Rises when the host may have written a {@code #@local} variable, which neither the stamp nor a ledger shows. */
    public long localWrites() {
        return scheduler.localWrites;
    }

    @Override
    public LoadedProgram program() {
        return program;
    }

    @Override
    public Flow main() {
        return main;
    }

    @Override
    public Value get(String name) {
        return variables.get(main, variables.findShared(name));
    }

    @Override
    public void set(String name, Value value) {
        variables.set(main, variables.findShared(name), value);
    }

    @Override
    public void queue(String name, Value value) {
        variables.queue(variables.findShared(name), value);
    }

    @Override
    public Value get(String table, Value key) {
        return tables.get(table, key);
    }

    @Override
    public void set(String table, Value key, Value value) {
        tables.set(table, key, value);
    }

    @Override
    public void queue(String table, Value key, Value value) {
        tables.queue(table, key, value);
    }

    @Override
    public Map<Value, Value> entries(String table) {
        return tables.entries(table);
    }

    @Override
    public void observe(String name, Observer observer) {
        guard.checkMayWrite("add an observer");
        observers.add(variables.findShared(name), Objects.requireNonNull(observer));
    }

    @Override
    public void removeObserver(Observer observer) {
        observers.remove(observer);
    }

    @Override
    public void removeObserver(String name, Observer observer) {
        observers.remove(variables.findShared(name), observer);
    }

    @Override
    public List<Program.ExternalDeclaration> unboundExternals() {
        return bindings.unbound(program.externals());
    }

    @Override
    public Optional<Line> lastLine() {
        return Optional.ofNullable(listener.lastLine);
    }

    @Override
    public void setListener(StoryListener listener) {
        this.listener.set(listener);
    }

    @Override
    public void bind(String name, ExternalFunction<Value> function) {
        bindings.bind(name, new Externals.Binding(Externals.Mode.ACTION, function), null);
    }

    @Override
    public void bindAsync(String name, ExternalFunction<? extends CompletionStage<Value>> function) {
        bindings.bind(name, new Externals.Binding(Externals.Mode.ASYNC, function), null);
    }

    @Override
    public void bindQuery(String name, ExternalFunction<Value> function) {
        bindings.bind(name, new Externals.Binding(Externals.Mode.POLLED, function), null);
    }

    @Override
    public void bindQuery(String name, ExternalFunction<Value> function, Signal signal) {
        bindings.bind(name, new Externals.Binding(Externals.Mode.SIGNALLED, function), Objects.requireNonNull(signal));
    }

    @Override
    public void unbind(String name) {
        bindings.bind(name, null, null);
    }

    @Override
    public Signal newSignal() {
        return bindings.newSignal();
    }

    @Override
    public List<Flow> flows() {
        guard.checkThread();
        return Collections.unmodifiableList(registry.all());
    }

    @Override
    public Optional<Flow> flow(String name) {
        return Optional.ofNullable(registry.find(name));
    }

    @Override
    public Flow spawn(String path, Value... arguments) {
        return commands.spawn(null, path, arguments);
    }

    @Override
    public Flow spawnNamed(String name, String path, Value... arguments) {
        return commands.spawn(Objects.requireNonNull(name), path, arguments);
    }

    @Override
    public List<Flow> addPlayer(String name) {
        return commands.addPlayer(name);
    }

    @Override
    public void removePlayer(String name) {
        commands.removePlayer(name);
    }

    /** Makes a player who starts again listen as a newcomer does. */
    public void resetListening(String player) {
        readers.listening.remove(player);
    }

    @Override
    public void setPlayerCount(int count) {
        guard.checkMayWrite("set the player count");
        if (count < 0) {
            throw new IllegalArgumentException("there cannot be " + count + " players");
        }
        recorder.begin();
        world.write(program.executable().layout().players(), count, null);
        recorder.end();
    }

    @Override
    public void enableLiveChoices() {
        guard.checkMayWrite("enable live choices");
        if (!machine.hasLiveChoices()) {
            machine.setLiveChoices(true);
            scheduler.watchOpenChoices();
        }
    }

    @Override
    public int tick(Duration elapsed, Budget budget) {
        return ticker.tick(elapsed, budget);
    }

    @Override
    public int fastForward(Duration elapsed) {
        return fastForward.run(elapsed);
    }

    @Override
    public Optional<Duration> timeUntilDue() {
        guard.checkNotBusy("ask when something is due");
        long millis = fastForward.millisUntilDue();
        return millis == Long.MAX_VALUE ? Optional.empty() : Optional.of(Duration.ofMillis(millis));
    }

    @Override
    public void advance(Duration elapsed) {
        ticker.advance(elapsed);
    }

    @Override
    public void runWakePass() {
        ticker.runWakePass();
    }

    @Override
    public int runBatch(Budget budget) {
        return ticker.runBatch(budget);
    }

    @Override
    public Duration now() {
        return Duration.ofMillis(clock.nowMillis());
    }

    @Override
    public boolean isWaitingForTime() {
        return timers.size() > 0 || watches.anyReadsClock();
    }

    @Override
    public Stats stats() {

        return new Stats(
                registry.size(),
                scheduler.asleep(),
                counters.ticks,
                counters.coarsePasses,
                counters.conditionChecks,
                counters.wakes);
    }

    @Override
    public String save() {
        return saves().save();
    }

    @Override
    public void save(Path file) throws IOException {
        saves().save(file);
    }

    @Override
    public Save snapshot() {
        return saves().snapshot();
    }

    @Override
    public void requestSave(Consumer<? super Save> receiver) {
        saveRequests.add(Objects.requireNonNull(receiver));
        if (guard.isOnStoryThread()) {
            listener.throwDeferred();
        }
    }

    @Override
    public Reloaded reload(Program edited) {
        guard.checkNotBusy("reload the story");
        RunningStory story = new RunningStory((LoadedProgram) edited, 0, limits);
        LoadReport report = story.saves().loadFrom(saves());
        story.setListener(listener.get());
        story.bindings.takeOver(bindings);
        story.observers.takeOver(observers);
        if (edited.languages().contains(language()) || !program.languages().contains(language())) {
            story.setLanguage(language());
        }
        return new Reloaded(story, report);
    }

    @Override
    public LoadReport load(String save) {
        return saves().load(save);
    }

    @Override
    public LoadReport load(Path file) throws IOException {
        return saves().load(file);
    }

    /** Loads what {@link #snapshot} took, without going through its text. */
    public LoadReport load(Save taken) {
        return saves().load(taken);
    }

    /** Whether a sleep's condition is false for a flow with no temps. Returns false if the check fails. */
    public boolean isFalse(int condition) {
        return checker.isFalseWithoutFlow(condition);
    }

    /** Reports the steps of each condition check. A {@link Budget} does not count those of a wake pass. */
    public void meterChecks(LongConsumer meter) {
        machine.conditionEvaluator().stepListener = meter;
    }

    /** About how much memory the variables and flows hold. It walks them all, and may be asked between two turns. */
    public long memoryBytes() {
        MemoryCensus census = new MemoryCensus();
        machine.memory.countStored(census);
        return census.total();
    }

    /** When that fault comes depends on when the story was loaded, so a story that is replayed must do without it. */
    public void disableMemoryLimit() {
        machine.disableMemoryLimit();
    }

    /** Whether a save would be longer than this. It may be asked between two turns of a batch. */
    public boolean hasOutgrown(long bytes) {
        return saves().wouldExceed(bytes);
    }

    private SaveManager saves() {
        if (saves == null) {
            Executable code = program.executable();
            SnapshotCapture capture = new SnapshotCapture(
                    program.index(), code, world, clock, machine, registry, main, readers, scheduler, queue, listener);
            SnapshotRestore restore = new SnapshotRestore(
                    code, world, clock, machine, registry, entryPoints, scheduler, main, readers, queue, limits);
            saves = new SaveManager(program.index(), limits, guard, listener, observers, resident, capture, restore);
        }
        return saves;
    }

    @Override
    public void reset(int seed) {
        guard.checkNotBusy("reset the story");
        restart(seed);
        observers.notifyForHost();
        listener.throwDeferred();
    }

    @Override
    public void setLanguage(String language) {
        machine.localizer().select(language);
    }

    @Override
    public String language() {
        return machine.localizer().current().tag();
    }

    /** For a host that adds a language to a running story, or keeps lines to show them in another later. */
    public Localizer localizer() {
        return machine.localizer();
    }

    private final class Owner implements FlowOwner {
        @Override
        public Localizer localizer() {
            return machine.localizer();
        }

        @Override
        public Executable program() {
            return program.executable();
        }

        @Override
        public Optional<Location> location(FlowState flow) {
            return inspector.location(flow);
        }

        @Override
        public List<Wait> waits(FlowState flow) {
            return inspector.waits(flow);
        }

        @Override
        public List<ArmedInterrupt> interrupts(FlowState flow) {
            return inspector.interrupts(flow);
        }

        @Override
        public @Nullable Line nextLine(FlowState flow) {
            return lineReader.nextLine(flow);
        }

        @Override
        public void nextLines(FlowState flow, Consumer<? super Line> reader) {
            lineReader.nextLines(flow, reader);
        }

        @Override
        public CallResult call(FlowState flow, String function, List<Value> arguments) {
            return hostCall.call(flow, function, arguments);
        }

        @Override
        public Value get(FlowState flow, String name) {
            return variables.get(flow, name);
        }

        @Override
        public void set(FlowState flow, String name, Value value) {
            variables.set(flow, name, value);
        }

        @Override
        public int visitCount(FlowState flow, String path) {
            return variables.visitCount(flow, path);
        }

        @Override
        public void pick(FlowState flow, GatheredChoice choice) {
            commands.pick(flow, choice);
        }

        @Override
        public void jump(FlowState flow, String path, Value[] arguments, boolean keepsStack) {
            commands.jump(flow, path, arguments, keepsStack);
        }

        @Override
        public void setVisitCount(FlowState flow, String path, int count) {
            variables.setVisitCount(flow, path, count);
        }

        @Override
        public void setPolicy(FlowState flow, Policy policy) {
            commands.setPolicy(flow, policy);
        }

        @Override
        public void cancelPolicy(FlowState flow) {
            commands.cancelPolicy(flow);
        }

        @Override
        public void stop(FlowState flow) {
            commands.stop(flow);
        }
    }
}
