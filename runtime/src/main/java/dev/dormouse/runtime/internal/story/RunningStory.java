package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.ExternalFunction;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Story}. Each method passes to the part of the {@link Engine} whose job it is. */
public final class RunningStory implements Story {
    private final LoadedProgram program;
    private final Engine engine;
    private @Nullable SaveManager saves;

    RunningStory(LoadedProgram program, int seed, Limits limits) {
        this.program = program;
        engine = new Engine(program.executable(), limits);
        engine.reset(seed);
    }

    /** A ledger of the caller's own, fed by the same deltas as the wake pass. Drain it with {@link #stamp}. */
    public Ledger openLedger() {
        return engine.recorder.openLedger();
    }

    /** The shared cells, to read and never to write. */
    public World world() {
        return engine.world;
    }

    /** The world's change stamp. */
    public long stamp() {
        return engine.world.stamp();
    }

    /** How often the host has written a {@code #@local} variable, which neither the stamp nor a ledger shows. */
    public long localWrites() {
        return engine.globals.localWrites;
    }

    @Override
    public LoadedProgram program() {
        return program;
    }

    @Override
    public Flow main() {
        return engine.main;
    }

    @Override
    public Value get(String name) {
        return engine.globals.get(engine.main, engine.globals.findShared(name));
    }

    @Override
    public void set(String name, Value value) {
        engine.globals.set(engine.main, engine.globals.findShared(name), value);
    }

    @Override
    public void queue(String name, Value value) {
        engine.globals.queue(engine.globals.findShared(name), value);
    }

    @Override
    public void observe(String name, Observer observer) {
        engine.guard.checkMayChange("add an observer");
        engine.observers.add(engine.globals.findShared(name), Objects.requireNonNull(observer));
    }

    @Override
    public void removeObserver(Observer observer) {
        engine.observers.remove(observer);
    }

    @Override
    public void setListener(StoryListener listener) {
        engine.events.listener = Objects.requireNonNull(listener);
    }

    @Override
    public void bind(String name, ExternalFunction<Value> function) {
        engine.bindings.bind(name, new Externals.Binding(Externals.Mode.ACTION, function), null);
    }

    @Override
    public void bindAsync(String name, ExternalFunction<? extends CompletionStage<Value>> function) {
        engine.bindings.bind(name, new Externals.Binding(Externals.Mode.ASYNC, function), null);
    }

    @Override
    public void bindQuery(String name, ExternalFunction<Value> function) {
        engine.bindings.bind(name, new Externals.Binding(Externals.Mode.POLLED, function), null);
    }

    @Override
    public void bindQuery(String name, ExternalFunction<Value> function, Signal signal) {
        engine.bindings.bind(
                name, new Externals.Binding(Externals.Mode.SIGNALLED, function), Objects.requireNonNull(signal));
    }

    @Override
    public void unbind(String name) {
        engine.bindings.bind(name, null, null);
    }

    @Override
    public Signal newSignal() {
        return engine.bindings.newSignal();
    }

    @Override
    public List<Flow> flows() {
        return Collections.unmodifiableList(engine.scheduler.registry.all());
    }

    @Override
    public Optional<Flow> flow(String name) {
        return Optional.ofNullable(engine.scheduler.registry.find(name));
    }

    @Override
    public Flow spawn(String path, Value... arguments) {
        return engine.director.spawn(null, path, arguments);
    }

    @Override
    public Flow spawnNamed(String name, String path, Value... arguments) {
        return engine.director.spawn(Objects.requireNonNull(name), path, arguments);
    }

    @Override
    public List<Flow> addPlayer(String name) {
        return engine.director.addPlayer(name);
    }

    @Override
    public void setPlayerCount(int count) {
        engine.guard.checkMayChange("set the player count");
        if (count < 0) {
            throw new IllegalArgumentException("there cannot be " + count + " players");
        }
        engine.recorder.begin();
        engine.world.write(engine.program.layout().players(), count, null);
        engine.recorder.end();
    }

    @Override
    public void enableLiveChoices() {
        engine.guard.checkMayChange("enable live choices");
        if (!engine.machine.hasLiveChoices()) {
            engine.machine.setLiveChoices(true);
            engine.scheduler.watchOpenChoices();
        }
    }

    @Override
    public int tick(Duration elapsed, Budget budget) {
        return engine.drivers.tick(elapsed, budget);
    }

    @Override
    public void advance(Duration elapsed) {
        engine.drivers.advance(elapsed);
    }

    @Override
    public void runWakePass() {
        engine.drivers.runWakePass();
    }

    @Override
    public int runBatch(Budget budget) {
        return engine.drivers.runBatch(budget);
    }

    @Override
    public Duration now() {
        return Duration.ofMillis(engine.nowMillis());
    }

    @Override
    public boolean isWaitingForTime() {
        return !engine.scheduler.timers.isEmpty()
                || engine.scheduler.index.isWatched(engine.program.layout().clock());
    }

    @Override
    public Stats stats() {
        Counters tally = engine.tally;
        return new Stats(
                engine.scheduler.registry.size(),
                engine.scheduler.asleep,
                tally.ticks,
                tally.coarsePasses,
                tally.conditionChecks,
                tally.wakes);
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
    public LoadReport load(String save) {
        return saves().load(save);
    }

    @Override
    public LoadReport load(Path file) throws IOException {
        return saves().load(file);
    }

    /** Whether a sleep's condition is false, for a flow with no temps. No, if it goes wrong. */
    public boolean isFalse(int condition) {
        return engine.checks.isFalseAlone(condition);
    }

    /** Tells the meter the steps of each check of a condition, which no {@link Budget} hears of in a wake pass. */
    public void meterChecks(LongConsumer meter) {
        engine.machine.conditionEvaluator().stepListener = meter;
    }

    /** Whether a save would be longer than this. It may be asked between two turns of a batch. */
    public boolean hasOutgrown(long bytes) {
        return saves().wouldExceed(bytes);
    }

    private SaveManager saves() {
        if (saves == null) {
            saves = new SaveManager(engine, program);
        }
        return saves;
    }

    @Override
    public void reset(int seed) {
        engine.guard.checkAtRest("reset the story");
        engine.reset(seed);
        engine.observers.tellForHost();
        engine.events.throwHeld();
    }
}
