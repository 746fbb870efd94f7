package dev.dormouse.stories.wakes.reference;

import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Flow.Status;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A flow of the reference. Its public methods are {@link Flow}'s. */
public final class ReferenceFlow extends Fiber {
    final ReferenceStory story;
    final Flow facade = Facade.of(Flow.class, this);
    final ReferenceInterrupts interrupts;
    /** Null once it has finished. */
    ReferenceWait waiting;

    boolean runnable;

    /** Cleared when it goes to the back of the order, which puts it off until the next batch. */
    boolean inBatch;

    ReferenceWait.Idle policy;

    private final String name;
    private Status ending;

    ReferenceFlow(ReferenceStory story, String name, int origin, String player) {
        this.story = story;
        this.name = name;
        this.origin = origin;
        this.player = player;
        interrupts = new ReferenceInterrupts(this);
    }

    /** Goes to the back of the order. */
    void await(ReferenceWait next) {
        story.flows.remove(this);
        story.flows.add(this);
        waiting = next;
        inBatch = false;
        interrupts.forgetDue();
        runnable = next instanceof ReferenceWait.Ready;
    }

    /** A condition that faults makes the flow runnable, so that the fault is raised in its turn. */
    boolean isDue() {
        try {
            return waiting.isDue();
        } catch (TracedError error) {
            return true;
        }
    }

    void offerChoices() {
        await(new ReferenceWait.Choosing(this));
        if (!choices().isEmpty()) {
            story.callbacks.tell(listener -> listener.onChoices(facade));
        }
    }

    void startAt(Place place, StackImage entryStack) {
        abandonWaits();
        await(new ReferenceWait.Ready(() -> enter(place, entryStack)));
    }

    void enter(Place place, StackImage entryStack) {
        moveTo(entryStack, place.address());
        story.machine.load(this);
        story.machine.countEnclosingVisits(place);
    }

    void idleOrFinish() {
        if (policy == null) {
            finish(Status.DONE, null);
        } else {
            abandonWaits();
            await(policy);
        }
    }

    void finish(Status how, TracedError error) {
        story.flows.remove(this);
        waiting = null;
        policy = null;
        runnable = false;
        ending = how;
        Fiber last = new Fiber();
        last.copyFrom(this);
        extras = FlowExtras.NONE;
        if (error != null) {
            story.callbacks.tell(listener -> listener.onFault(error.toFault(name)));
        }
        if (last.extras.onStop == Bytecode.NONE) {
            story.callbacks.tell(listener -> listener.onEnd(facade));
        } else {
            story.farewells.add(() -> {
                new ReferenceTurn(story, this).runFarewell(last);
                story.callbacks.tell(listener -> listener.onEnd(facade));
            });
        }
    }

    @Override
    public String name() {
        return name;
    }

    public Status status() {
        if (waiting == null) {
            return ending;
        }
        return runnable ? Status.RUNNABLE : waiting.status();
    }

    public Line nextLine() {
        Deque<Line> lines = new ArrayDeque<>();
        read(lines::add, true);
        if (lines.size() > 1) {
            throw new AssertionError("the machine gave more than the one line that was asked for: " + lines);
        }
        return lines.poll();
    }

    public void nextLines(Consumer<? super Line> reader) {
        read(reader, false);
    }

    /** A flow that is asked for lines accepts its external's answer without waiting for a pass. */
    private void read(Consumer<? super Line> reader, boolean oneLine) {
        story.callbacks.runAlone(() -> {
            do {
                runnable |= waiting instanceof ReferenceWait.Awaiting && waiting.isDue();
            } while (runnable
                    && new ReferenceTurn(story, this).take(reader, oneLine)
                    && waiting instanceof ReferenceWait.Awaiting);
            // A turn that has more lines to give is not over.
            if (!(waiting instanceof ReferenceWait.Ready)) {
                story.runFarewells();
            }
            return null;
        });
    }

    public List<Choice> choices() {
        return !runnable && waiting instanceof ReferenceWait.Choosing choosing && !extras.choosesBest
                ? choosing.menu.shown()
                : List.of();
    }

    public Optional<Duration> choiceDeadline() {
        return status() == Status.CHOOSING && extras.choiceDeadlineMillis != FlowExtras.NO_TIME
                ? Optional.of(Duration.ofMillis(extras.choiceDeadlineMillis))
                : Optional.empty();
    }

    public void choose(int index) {
        ((ReferenceWait.Choosing) waiting).picked = choices().get(index);
        runnable = true;
    }

    public void jumpTo(String path, Value... arguments) {
        story.callbacks.checkNotRunning(this);
        ValueStack given = new ValueStack();
        for (Value argument : arguments) {
            story.values.push(argument, given);
        }
        threads = null;
        abandonWaits();
        story.machine
                .nested(false)
                .jump(
                        this,
                        story.stack(path, Frames.ROOT, arguments),
                        story.program.place(story.values.place(path)),
                        given,
                        null);
        await(new ReferenceWait.Ready(() -> story.machine.load(this)));
    }

    public CallResult call(String function, Value... arguments) {
        return story.callbacks.run(() -> new ReferenceTurn(story, this).call(function, arguments));
    }

    public void set(String variable, Value value) {
        write(variable, value);
        if (!story.program.isLocal(story.program.names().global(variable))) {
            story.callbacks.notifyOutsideTurn();
            story.callbacks.throwDeferred();
        }
    }

    void write(String variable, Value value) {
        ValueStack converted = new ValueStack();
        story.values.push(value, converted);
        story.cellsOf(this).assign(story.program.names().global(variable), converted.pop(), converted.popped());
    }

    /** An idle flow keeps its position in the turn order. */
    public void setPolicy(Policy newPolicy) {
        policy = new ReferenceWait.Idle(this, newPolicy);
        if (waiting == null) {
            idleOrFinish();
        } else if (waiting instanceof ReferenceWait.Idle) {
            waiting = policy;
            runnable = false;
        }
    }

    public void cancelPolicy() {
        policy = null;
        if (waiting instanceof ReferenceWait.Idle) {
            idleOrFinish();
            story.runFarewellsUnlessBusy();
            story.callbacks.throwDeferred();
        }
    }

    public Optional<Policy> policy() {
        return Optional.ofNullable(policy).map(idle -> idle.policy);
    }

    public void stop() {
        story.callbacks.checkNotRunning(this);
        if (waiting != null) {
            finish(Status.STOPPED, null);
            story.runFarewellsUnlessBusy();
            story.callbacks.throwDeferred();
        }
    }

    /** Inspecting a flow must change nothing, so the reference does nothing here. */
    public Optional<Location> location() {
        return Optional.empty();
    }

    public List<Wait> waits() {
        return List.of();
    }
}
