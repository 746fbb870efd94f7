package dev.dormouse.stories.wakes.reference;

import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Flow.Status;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.DeferredEffect;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StopReason;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One run of a flow in the machine. */
final class ReferenceTurn {
    private record ReferenceLine(
            String text,
            List<String> tags,
            boolean endsWithNewline,
            Flow flow,
            Location location,
            List<String> channels,
            Set<String> hearers)
            implements Line {
        @Override
        public boolean isHeardBy(String player) {
            return hearers.contains(player);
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

    /** The flow, or what stands in for it while a function runs on its behalf. */
    private Fiber speaker;

    ReferenceTurn(ReferenceStory story, ReferenceFlow flow) {
        this.story = story;
        this.flow = flow;
        machine = story.machine;
        callbacks = story.callbacks;
        speaker = flow;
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
            if (!flow.interrupts.fire() && !flow.waiting.resume()) {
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
            FlowExtras atLineEnd = machine.takeExtrasOfLine();
            story.audience.listen(flow, atLineEnd.listen);
            try {
                reader.accept(new ReferenceLine(
                        line.text(),
                        line.tags(),
                        line.endsWithNewline(),
                        flow.facade,
                        location,
                        ReferenceAudience.channels(atLineEnd),
                        story.audience.hearers(flow, atLineEnd)));
            } catch (RuntimeException | Error thrown) {
                throw callbacks.failure("the host's reader of lines", thrown);
            }
            gaveLine = true;
        }
        story.audience.listen(flow, speaker.extras.listen);
        speaker.editExtras().listen = null;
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
            case INTERRUPT_OVER -> flow.interrupts.returnToWait();
            default -> flow.idleOrFinish();
        }
        return false;
    }

    private boolean sleep() {
        SleepSite site = story.program.bytecode().sleeps().get(machine.operand());
        long deadlineMillis =
                site.timed() ? story.nowMillis() + toMillis(machine.operands().pop()) : Long.MAX_VALUE;
        machine.store();
        if (site.condition() != Bytecode.NONE) {
            flow.editExtras().baselines = machine.conditionEvaluator().baselines(flow, flow.stack, site.condition());
        }
        ReferenceWait.Asleep sleep = new ReferenceWait.Asleep(flow, site, deadlineMillis);
        if (sleep.holds()) {
            machine.setTimedOut(flow, false);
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
        FlowExtras asked = flow.extras;
        flow.editExtras().takeWaitOf(FlowExtras.NONE);
        flow.extras.choosesBest = asked.nextChoiceIsBest;
        if (asked.nextChoiceMillis != FlowExtras.NO_TIME) {
            flow.extras.choiceDeadlineMillis = story.nowMillis() + asked.nextChoiceMillis;
        }
        flow.offerChoices();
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
                story.start(story.name(spawn.place, spawn.ordinal), spawn.place, spawn.stack, flow.player);
            } else if (effect instanceof DeferredEffect.StopAll stop) {
                stopOthers(other -> other.origin == stop.place());
            } else if (effect instanceof DeferredEffect.StopOne stop) {
                stopOthers(other -> other.name().equals(stop.name()));
            } else if (effect instanceof DeferredEffect.Warning warning) {
                callbacks.tell(listener -> listener.onWarning(warning.error().toFault(flow.name())));
            }
        }
    }

    private void stopOthers(Predicate<ReferenceFlow> which) {
        for (ReferenceFlow other : story.flows.stream().filter(which).toList()) {
            if (other.waiting != null && !other.equals(callbacks.running)) {
                other.finish(Status.STOPPED, null);
            }
        }
    }

    /** Runs a function for the game. */
    CallResult call(String function, Value... arguments) {
        StringJoiner text = new StringJoiner("\n");
        try {
            evaluate(function, arguments, flow, line -> text.add(line.text()));
            return new CallResult(story.values.pop(machine.operands()), text.toString());
        } catch (TracedError error) {
            callbacks.defer(new StoryException(error.toFault(flow.name())));
            return null;
        }
    }

    /** Runs the {@code ON_STOP} function of a flow that ended in this state. */
    void runFarewell(Fiber last) {
        try {
            evaluate(story.program.place(last.extras.onStop).path(), new Value[0], last, callbacks.listener::onLine);
            applyEffects();
        } catch (TracedError error) {
            callbacks.notifyOutsideTurn();
            applyEffects();
            callbacks.tell(listener -> listener.onFault(error.toFault(flow.name())));
        }
    }

    /** Runs a function as the flow. The functions that scripts use never wait. */
    private void evaluate(String function, Value[] arguments, Fiber state, Consumer<? super Line> reader) {
        speaker = new Fiber() {
            @Override
            public String name() {
                return flow.name();
            }

            @Override
            public boolean isStandIn() {
                return true;
            }
        };
        int address = story.program.place(story.values.place(function)).address();
        speaker.moveTo(story.stack(function, Frames.FUNCTION, arguments), address);
        speaker.locals = state.locals;
        speaker.player = flow.player;
        speaker.extras = state.extras;
        machine.load(speaker);
        machine.beginTurn(false, 0);
        try {
            StopReason stop;
            do {
                speaker.locals = state.locals;
                machine.setSpawnAllowance(story.spawnAllowance());
                stop = machine.run();
                state.locals = speaker.locals;
                deliverLines(reader);
            } while (stop == StopReason.LINE || (stop == StopReason.EXTERNAL && callHost()));
            if (stop == StopReason.FAULT) {
                throw machine.error();
            }
        } catch (StoryError error) {
            throw machine.trace(error);
        }
    }
}
