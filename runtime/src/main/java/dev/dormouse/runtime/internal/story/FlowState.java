package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A flow as the scheduler keeps it and as the host holds it. There may be millions, so every field counts. */
final class FlowState extends Fiber implements Flow {
    final Engine engine;

    /** Null unless it is {@code main} or the host named it. */
    final @Nullable String givenName;

    /** Otherwise it is named after its origin: 1 for {@code guard}, 2 for {@code guard#2}. */
    final int ordinal;

    /** Turns run in the order of these. A flow draws a new one when it is spawned, parks or offers choices. */
    long ticket;

    Phase phase = Phase.DONE;

    /**
     * What goes with its phase: a {@link Timer} while it sleeps with a deadline; a {@link ChoiceMenu} while it is choosing;
     * the {@link GatheredChoice} once picked; the {@link Place} while starting; a {@link PendingCall} while awaiting.
     */
    @Nullable
    Object detail;

    @Nullable
    PolicyState policy;

    /** The run queue or the watch that it stands in, and its neighbours there. */
    @Nullable
    FlowList list;

    @Nullable
    FlowState previous;

    @Nullable
    FlowState next;

    FlowState(Engine engine, @Nullable String givenName, int origin, int ordinal) {
        this.engine = engine;
        this.givenName = givenName;
        this.origin = origin;
        this.ordinal = ordinal;
    }

    <T> T detail(Class<T> type) {
        return type.cast(Objects.requireNonNull(detail));
    }

    /** The sleep that it stands at. */
    SleepSite sleep() {
        Bytecode bytecode = engine.program.bytecode();
        return bytecode.sleeps().get(bytecode.code()[address + 1]);
    }

    @Override
    public String name() {
        if (givenName != null) {
            return givenName;
        }
        String path = engine.program.place(origin).path();
        return ordinal == 1 ? path : path + "#" + ordinal;
    }

    @Override
    public Status status() {
        return phase.status;
    }

    @Override
    public String player() {
        return player;
    }

    @Override
    public Optional<Location> location() {
        return engine.inspector.location(this);
    }

    @Override
    public @Nullable Line nextLine() {
        return engine.drivers.nextLine(this);
    }

    @Override
    public void nextLines(Consumer<? super Line> reader) {
        engine.drivers.nextLines(this, reader);
    }

    @Override
    public List<Choice> choices() {
        return phase == Phase.CHOOSING ? detail(ChoiceMenu.class).shown() : List.of();
    }

    @Override
    public void choose(int index) {
        List<Choice> choices = choices();
        if (index < 0 || index >= choices.size()) {
            throw new IllegalArgumentException("there is no choice " + index + ": the flow `" + name() + "` has "
                    + (choices.isEmpty() ? "none open" : "choices 0 to " + (choices.size() - 1)));
        }
        engine.director.pick(this, (GatheredChoice) choices.get(index));
    }

    @Override
    public boolean choose(Choice choice) {
        boolean offered = choices().contains(choice);
        if (offered) {
            engine.director.pick(this, (GatheredChoice) choice);
        }
        return offered;
    }

    @Override
    public void jumpTo(String path, Value... arguments) {
        engine.director.jump(this, path, arguments);
    }

    @Override
    public CallResult call(String function, Value... arguments) {
        return engine.drivers.call(this, function, arguments);
    }

    @Override
    public Value get(String name) {
        return engine.globals.get(this, name);
    }

    @Override
    public void set(String name, Value value) {
        engine.globals.set(this, name, value);
    }

    @Override
    public int visitCount(String path) {
        return engine.cellsOf(this)
                .visits(engine.program.place(engine.values.place(path)).counter());
    }

    @Override
    public void setPolicy(Policy newPolicy) {
        engine.director.setPolicy(this, newPolicy);
    }

    @Override
    public void cancelPolicy() {
        engine.director.cancelPolicy(this);
    }

    @Override
    public Optional<Policy> policy() {
        return policy == null ? Optional.empty() : Optional.of(policy.policy);
    }

    @Override
    public List<Wait> waits() {
        return engine.inspector.waits(this);
    }

    @Override
    public void stop() {
        engine.director.stop(this);
    }

    @Override
    public String toString() {
        return name() + " (" + status() + ")";
    }
}
