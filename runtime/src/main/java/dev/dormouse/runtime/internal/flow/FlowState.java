package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.ArmedInterrupt;
import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.watch.Timer;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A flow as the scheduler keeps it and as the host holds it. There may be millions, so every field counts. */
public final class FlowState extends Fiber implements Flow {
    public final FlowOwner owner;

    /** Null unless it is {@code main} or the host named it. */
    final @Nullable String givenName;

    /** Otherwise it is named after its origin: 1 for {@code guard}, 2 for {@code guard#2}. */
    final int ordinal;

    /** Turns run in ascending order. A flow gets the next number when it is spawned, sleeps or offers choices. */
    public long order;

    public Phase phase = Phase.DONE;

    /**
     * What goes with its phase: a {@link Timer} while it sleeps with a deadline; a {@link ChoiceMenu} while it is choosing;
     * the {@link GatheredChoice} once picked; the {@link Place} while starting; a {@link PendingCall} while awaiting;
     * between two lines, an {@link Integer} for how much of its allowance of blank lines in a row it has used.
     */
    public @Nullable Object detail;

    public @Nullable PolicyState policy;

    /** The run queue or the watch that it is in, and its links there. */
    public @Nullable FlowSet set;

    @Nullable
    FlowState left;

    @Nullable
    FlowState right;

    FlowState(FlowOwner owner, @Nullable String givenName, int origin, int ordinal) {
        this.owner = owner;
        this.givenName = givenName;
        this.origin = origin;
        this.ordinal = ordinal;
    }

    public <T> T detail(Class<T> type) {
        return type.cast(Objects.requireNonNull(detail));
    }

    /** Whether its whole group was woken at once, which leaves {@link #phase} as it was. */
    public boolean isWokenWithGroup() {
        return set != null && set.isWoken(this);
    }

    /** Its phase as the host and a save see it. */
    public Phase currentPhase() {
        return isWokenWithGroup() ? phase.whenWoken() : phase;
    }

    @Override
    public String name() {
        if (givenName != null) {
            return givenName;
        }
        return owner.program().flowName(origin, ordinal);
    }

    @Override
    public Status status() {
        return currentPhase().status;
    }

    @Override
    public String player() {
        return player;
    }

    @Override
    public Optional<Location> location() {
        return owner.location(this);
    }

    @Override
    public @Nullable Line nextLine() {
        return owner.nextLine(this);
    }

    @Override
    public void nextLines(Consumer<? super Line> reader) {
        owner.nextLines(this, reader);
    }

    @Override
    public List<Choice> choices() {
        return phase == Phase.CHOOSING ? detail(ChoiceMenu.class).shown() : List.of();
    }

    @Override
    public Optional<Duration> choiceDeadline() {
        boolean timed = phase == Phase.CHOOSING && extras.choiceDeadlineMillis != FlowExtras.NO_TIME;
        return timed ? Optional.of(Duration.ofMillis(extras.choiceDeadlineMillis)) : Optional.empty();
    }

    @Override
    public void choose(int index) {
        List<Choice> choices = choices();
        if (index < 0 || index >= choices.size()) {
            throw new IllegalArgumentException("there is no choice " + index + ": the flow `" + name() + "` has "
                    + (choices.isEmpty() ? "none open" : "choices 0 to " + (choices.size() - 1)));
        }
        owner.pick(this, (GatheredChoice) choices.get(index));
    }

    @Override
    public boolean choose(Choice choice) {
        boolean offered = choices().contains(choice);
        if (offered) {
            owner.pick(this, (GatheredChoice) choice);
        }
        return offered;
    }

    @Override
    public void jumpTo(String path, Value... arguments) {
        owner.jump(this, path, arguments, false);
    }

    @Override
    public void divertTo(String path, Value... arguments) {
        owner.jump(this, path, arguments, true);
    }

    @Override
    public boolean canContinue() {
        return status() == Status.RUNNABLE || (detail instanceof PendingCall call && call.isAnswered());
    }

    @Override
    public void setVisitCount(String path, int count) {
        owner.setVisitCount(this, path, count);
    }

    @Override
    public CallResult call(String function, Value... arguments) {
        return owner.call(this, function, List.of(arguments));
    }

    @Override
    public Value get(String name) {
        return owner.get(this, name);
    }

    @Override
    public void set(String name, Value value) {
        owner.set(this, name, value);
    }

    @Override
    public int visitCount(String path) {
        return owner.visitCount(this, path);
    }

    @Override
    public void setPolicy(Policy newPolicy) {
        owner.setPolicy(this, newPolicy);
    }

    @Override
    public void cancelPolicy() {
        owner.cancelPolicy(this);
    }

    @Override
    public Optional<Policy> policy() {
        return policy == null ? Optional.empty() : Optional.of(policy.policy);
    }

    @Override
    public List<Wait> waits() {
        return owner.waits(this);
    }

    @Override
    public List<ArmedInterrupt> interrupts() {
        return owner.interrupts(this);
    }

    @Override
    public void stop() {
        owner.stop(this);
    }

    @Override
    public String toString() {
        return name() + " (" + status() + ")";
    }
}
