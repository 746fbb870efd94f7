package dev.dormouse.stories.wakes.reference;

import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Flow.Status;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.DeferredEffect;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StopReason;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** One run of a flow in the machine. */
final class ReferenceTurn {
    private record ReferenceLine(String text, List<String> tags, boolean endsWithNewline, Flow flow, Location location)
            implements Line {
        @Override
        public boolean isHeardBy(String player) {
            return flow.player().isEmpty() || flow.player().equals(player);
        }

        @Override
        public List<String> channels() {
            return List.of();
        }

        @Override
        public String text(String language) {
            throw new UnsupportedOperationException("the reference plays only the source");
        }

        @Override
        public List<String> ids() {
            throw new UnsupportedOperationException("the reference plays only the source");
        }
    }

    private final ReferenceStory story;
    private final ReferenceFlow flow;
    private final Machine machine;
    private final ReferenceCallbacks callbacks;
    private boolean begun;

    ReferenceTurn(ReferenceStory story, ReferenceFlow flow) {
        this.story = story;
        this.flow = flow;
        machine = story.machine;
        callbacks = story.callbacks;
    }

    /** A turn that faults in the check before it takes none. */
    int steps() {
        return begun ? machine.steps() : 0;
    }

    /** Returns false if the flow went back to waiting, at its old position in the turn order. */
    boolean take(Consumer<? super Line> reader, boolean oneLine) {
        callbacks.running = flow;
        try {
            flow.runnable = false;
            if (!flow.waiting.resume()) {
                return false;
            }
            flow.waiting = new ReferenceWait.Ready(() -> machine.load(flow));
            flow.runnable = true;
            machine.beginTurn(oneLine, story.spawnAllowance());
            begun = true;
            for (boolean goesOn = true; goesOn; ) {
                machine.setSpawnAllowance(story.spawnAllowance());
                StopReason stop = machine.run();
                boolean gaveLine = deliverLines(reader);
                goesOn = stop == StopReason.LINE ? !(oneLine && gaveLine) || pauseBetweenLines() : actOn(stop);
            }
        } catch (StoryError error) {
            fault(machine.trace(error));
        } catch (TracedError error) {
            fault(error);
        } finally {
            callbacks.running = null;
        }
        return true;
    }

    private boolean deliverLines(Consumer<? super Line> reader) {
        boolean gaveLine = false;
        for (OutputLine line = machine.takeLine(); line != null; line = machine.takeLine()) {
            Location location = story.program.locate(line.address());
            try {
                reader.accept(
                        new ReferenceLine(line.text(), line.tags(), line.endsWithNewline(), flow.facade, location));
            } catch (RuntimeException | Error thrown) {
                throw callbacks.failure("the host's reader of lines", thrown);
            }
            gaveLine = true;
        }
        callbacks.notifyInTurn();
        return gaveLine;
    }

    /** Between two lines, the flow stays runnable and keeps its position in the turn order. */
    private boolean pauseBetweenLines() {
        applyEffects();
        machine.store();
        return false;
    }

    /** Returns whether the turn continues. */
    private boolean actOn(StopReason stop) {
        if (stop == StopReason.SLEEP) {
            return sleep();
        }
        applyEffects();
        if (stop == StopReason.EXTERNAL) {
            return callHost();
        }
        callbacks.running = null;
        switch (stop) {
            case CHOICES -> stopAtChoices();
            case FAULT -> fault(machine.error());
            case END -> flow.finish(Status.ENDED, null);
            case STOPPED -> flow.finish(Status.STOPPED, null);
            default -> flow.idleOrFinish();
        }
        return false;
    }

    private boolean sleep() {
        SleepSite site = story.program.bytecode().sleeps().get(machine.operand());
        long deadlineMillis =
                site.timed() ? story.nowMillis() + toMillis(machine.operands().pop()) : Long.MAX_VALUE;
        machine.store();
        ReferenceWait.Asleep sleep = new ReferenceWait.Asleep(flow, site, deadlineMillis);
        if (sleep.holds()) {
            machine.skipSleep(site.resume());
            return true;
        }
        applyEffects();
        flow.await(sleep);
        return false;
    }

    private static long toMillis(long seconds) {
        return Values.kind(seconds) == Values.TIME
                ? Values.millis(seconds)
                : Math.round(1000.0 * Values.toFloat(seconds));
    }

    private void stopAtChoices() {
        machine.storeChoices();
        flow.await(new ReferenceWait.Choosing(flow));
        if (!flow.choices().isEmpty()) {
            callbacks.tell(listener -> listener.onChoices(flow.facade));
        }
    }

    private boolean callHost() {
        int external = machine.operand();
        Externals.Binding binding = story.externals.binding(external);
        Object answer = story.externals.call(external, binding, machine.operands());
        if (answer instanceof CompletableFuture<?> promise) {
            machine.store();
            flow.await(new ReferenceWait.Awaiting(flow, external, promise, machine.detachOutput()));
            return false;
        }
        story.externals.pushAnswer(external, answer, machine.operands());
        return true;
    }

    private void fault(TracedError error) {
        callbacks.notifyOutsideTurn();
        applyEffects();
        callbacks.running = null;
        flow.finish(Status.FAULTED, error);
    }

    private void applyEffects() {
        for (DeferredEffect effect : machine.takeEffects()) {
            if (effect instanceof DeferredEffect.Spawn spawn) {
                story.start(null, spawn.place, spawn.stack, flow.player);
            } else if (effect instanceof DeferredEffect.StopAll stop) {
                List.copyOf(story.flows).stream()
                        .filter(other -> other.origin == stop.place() && !other.equals(flow) && other.waiting != null)
                        .forEach(other -> other.finish(Status.STOPPED, null));
            } else if (effect instanceof DeferredEffect.Warning warning) {
                callbacks.tell(listener -> listener.onWarning(warning.error().toFault(flow.name())));
            }
        }
    }

    /** Runs a function with the flow's local cells. The functions that scripts call never start flows or wait. */
    CallResult call(String function, Value... arguments) {
        try {
            return evaluate(function, arguments);
        } catch (StoryError error) {
            callbacks.defer(new StoryException(machine.trace(error).toFault(flow.name())));
        } catch (StoryException fault) {
            callbacks.defer(fault);
        }
        return null;
    }

    private CallResult evaluate(String function, Value... arguments) {
        Fiber standIn = new Fiber();
        int address = story.program.place(story.values.place(function)).address();
        standIn.moveTo(story.stack(function, Frames.FUNCTION, arguments), address);
        standIn.locals = flow.locals;
        machine.load(standIn);
        machine.beginTurn(false, 0);
        StringJoiner text = new StringJoiner("\n");
        StopReason stop;
        do {
            standIn.locals = flow.locals;
            stop = machine.run();
            flow.locals = standIn.locals;
            deliverLines(line -> text.add(line.text()));
        } while (stop == StopReason.LINE || (stop == StopReason.EXTERNAL && callHost()));
        if (stop == StopReason.FAULT) {
            throw new StoryException(machine.error().toFault(flow.name()));
        }
        return new CallResult(story.values.pop(machine.operands()), text.toString());
    }
}
