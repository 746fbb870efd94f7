package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.host.ExternalBindings;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Observers;
import dev.dormouse.runtime.internal.host.Readers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.schedule.AnswerQueue;
import dev.dormouse.runtime.internal.schedule.ResidentFlow;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.StopReason;
import dev.dormouse.runtime.internal.vm.SuspendedWait;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a flow in the machine, passes on what it says and does, and hands it back to the scheduler when it stops. */
public final class TurnRunner {

    /** Each line renews the limits on steps and output, so a loop that says nothing needs a limit of its own. */
    private static final int MAX_BLANK_LINES = 10_000;

    /** A blank line that uses a whole turn's limits, as in looking ahead through an endless loop, counts as this many. */
    private static final int BLANK_LINES_PER_TURN = 2_500;

    private @Nullable Line line;

    private final Machine machine;

    private final FlowRegistry registry;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Observers observers;
    private final ExternalBindings bindings;

    private final Scheduler scheduler;
    private final ResidentFlow resident;
    private final AnswerQueue answers;
    private final TurnOpener opener;
    private final EffectApplier effects;
    private final Readers readers;
    private final Parker parker;

    public TurnRunner(
            Machine machine,
            FlowRegistry registry,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Observers observers,
            ExternalBindings bindings,
            Scheduler scheduler,
            ResidentFlow resident,
            AnswerQueue answers,
            TurnOpener opener,
            EffectApplier effects,
            Readers readers,
            Parker parker) {

        this.machine = machine;

        this.registry = registry;
        this.guard = guard;
        this.listener = listener;
        this.observers = observers;
        this.bindings = bindings;

        this.scheduler = scheduler;
        this.resident = resident;
        this.answers = answers;
        this.opener = opener;
        this.effects = effects;
        this.readers = readers;
        this.parker = parker;
    }

    /** The line that the last {@link #run} with no reader stopped at. */
    @Nullable
    Line takeLine() {
        Line taken = line;
        line = null;
        return taken;
    }

    /**
     * Runs a runnable flow: its whole turn for a reader, or with none, as far as its next line.
     *
     * @return whether it ran, rather than going back to wait
     */
    boolean run(FlowState flow, @Nullable Consumer<? super Line> reader) {
        guard.running = flow;
        line = null;
        try {
            if (!load(flow, reader == null)) {
                return false;
            }
            boolean running = true;
            while (running) {
                StopReason stop = machine.run();
                deliverLines(flow, reader);
                running = handleStop(flow, stop);
                machine.setSpawnAllowance(registry.freeSlots());
            }
        } catch (StoryError error) {
            fault(flow, machine.trace(error));
        } catch (TracedError error) {
            fault(flow, error);
        } catch (RuntimeException | Error unforeseen) {
            // The flow is half way through something, but the story around it can go on.
            machine.takeEffects();
            scheduler.discard(flow, Phase.FAULTED);
            throw unforeseen;
        } finally {
            guard.running = null;
            scheduler.endTurn(flow);
        }

        return true;
    }

    private boolean load(FlowState flow, boolean oneLine) {
        if (!resident.claim(flow)) {
            if (!open(flow)) {
                return false;
            }
            // Another flow may have been read since its last line, and the count of blank lines goes on.
            scheduler.setPhase(flow, Phase.RUNNING, flow.phase == Phase.RUNNING ? flow.detail : null);
        }

        machine.beginTurn(oneLine, registry.freeSlots());
        return true;
    }

    private boolean open(FlowState flow) {
        try {
            return opener.open(flow);
        } catch (StoryError | TracedError fault) {
            // Or the budget would be charged for the steps of the last turn again.
            machine.beginTurn(false, 0);
            throw fault;
        }
    }

    private void deliverLines(FlowState flow, @Nullable Consumer<? super Line> reader) {
        for (OutputLine said = machine.takeLine(); said != null; said = machine.takeLine()) {
            Line spoken = new FlowLine(said, flow, readers.audienceOf(flow, machine.takeExtrasOfLine()));
            listener.lastLine = spoken;
            if (reader == null) {
                line = spoken;
                break;
            }
            listener.deliver(spoken, reader);
        }
        observers.notifyInTurn();
    }

    /** Acts on the reason for which the machine stopped. Returns true if the turn goes on. */
    private boolean handleStop(FlowState flow, StopReason stop) {
        switch (stop) {
            case LINE -> {
                if (line == null) {
                    return true;
                }
                effects.apply(flow);
                countBlankLines(flow, line);
                resident.keep(flow);
            }
            case EXTERNAL -> {
                return callHost(flow);
            }
            case SLEEP -> {
                return !parker.sleep(flow);
            }
            case CHOICES -> {
                parker.choose(flow);
                guard.running = null;
                listener.offered(flow);
            }
            case INTERRUPT_OVER -> {
                return resumeWait(flow);
            }
            case FAULT -> throw machine.error();
            case END, STOPPED -> {
                effects.apply(flow);
                guard.running = null;
                scheduler.finish(flow, stop == StopReason.END ? Phase.ENDED : Phase.STOPPED);
            }
            case DONE, RESULT -> {
                effects.apply(flow);
                guard.running = null;
                scheduler.idleOrFinish(flow);
            }
        }
        return false;
    }

    private boolean resumeWait(FlowState flow) {
        SuspendedWait.Kind kind = parker.resumeWait(flow);
        if (kind == SuspendedWait.Kind.RUN) {
            return true;
        }
        guard.running = null;
        if (kind == SuspendedWait.Kind.DONE) {
            scheduler.idleOrFinish(flow);
        } else {
            listener.offered(flow);
        }
        return false;
    }

    private void countBlankLines(FlowState flow, Line said) {
        if (said.text().isEmpty() && said.tags().isEmpty()) {
            int used = (flow.detail instanceof Integer before ? before : 0)
                    + 1
                    + machine.shareOfTurnUsed(BLANK_LINES_PER_TURN);
            flow.detail = used;
            if (used > MAX_BLANK_LINES) {
                throw new StoryError(
                        FaultCode.BLANK_LINE_LIMIT,
                        "the flow gives nothing but blank lines; is there a loop with no way out?");
            }
        } else {
            flow.detail = null;
        }
    }

    private boolean callHost(FlowState flow) {
        // Applied first, so that the external sees the same flows whether the turn is read whole or line by line.
        effects.apply(flow);
        int external = machine.operand();
        StackImage beforeCall = bindings.isAsync(external) ? machine.image() : null;
        CompletionStage<?> later = bindings.call(external, machine.operands());
        if (later == null) {
            return true;
        }
        machine.store();
        PendingCall call = new PendingCall(
                flow, external, machine.detachOutput(), Objects.requireNonNull(beforeCall), answers.queue);
        scheduler.assignOrder(flow);
        scheduler.setPhase(flow, Phase.AWAITING, call);
        CompletionStage<?> unused = later.whenComplete(call);
        return false;
    }

    private void fault(FlowState flow, TracedError error) {
        // If the reader of lines threw, the observers have yet to hear of the last writes.
        observers.notifyForHost();
        effects.apply(flow);
        guard.running = null;
        scheduler.finish(flow, Phase.FAULTED, error.toFault(flow.name()));
    }
}
