package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.host.ExternalBindings;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Observers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.schedule.AnswerQueue;
import dev.dormouse.runtime.internal.schedule.ResidentFlow;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StopReason;
import dev.dormouse.runtime.internal.vm.TracedError;
import dev.dormouse.runtime.internal.watch.ConditionChecker;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.watch.Watch;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a flow in the machine, passes on what it says and does, and hands it back to the scheduler when it stops. */
public final class TurnRunner {
    /** Far beyond any clock, yet safe to add to one. */
    private static final double LONGEST_SLEEP_MILLIS = 0x1p55;

    /** Each line renews the limits on steps and output, so a loop that says nothing needs a limit of its own. */
    private static final int MAX_BLANK_LINES = 10_000;

    /** A blank line that uses a whole turn's limits, as in looking ahead through an endless loop, counts as this many. */
    private static final int BLANK_LINES_PER_TURN = 2_500;

    private @Nullable Line line;

    private final Executable program;
    private final Machine machine;
    private final WorldClock clock;
    private final FlowRegistry registry;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Observers observers;
    private final ExternalBindings bindings;
    private final ConditionChecker checker;
    private final Scheduler scheduler;
    private final ResidentFlow resident;
    private final AnswerQueue answers;
    private final TurnOpener opener;
    private final EffectApplier effects;

    public TurnRunner(
            Executable program,
            Machine machine,
            WorldClock clock,
            FlowRegistry registry,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Observers observers,
            ExternalBindings bindings,
            ConditionChecker checker,
            Scheduler scheduler,
            ResidentFlow resident,
            AnswerQueue answers,
            TurnOpener opener,
            EffectApplier effects) {
        this.program = program;
        this.machine = machine;
        this.clock = clock;
        this.registry = registry;
        this.guard = guard;
        this.listener = listener;
        this.observers = observers;
        this.bindings = bindings;
        this.checker = checker;
        this.scheduler = scheduler;
        this.resident = resident;
        this.answers = answers;
        this.opener = opener;
        this.effects = effects;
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
        }
        if (flow.phase != Phase.RUNNING) {
            flow.blankLines = 0;
        }
        return true;
    }

    private boolean load(FlowState flow, boolean oneLine) {
        if (!resident.claim(flow)) {
            if (!open(flow)) {
                return false;
            }
            scheduler.setPhase(flow, Phase.RUNNING, null);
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
            Line spoken = new FlowLine(said, flow);
            if (reader == null) {
                line = spoken;
                break;
            }
            try {
                reader.accept(spoken);
            } catch (Throwable e) {
                listener.deferIfError(e);
                throw StoryError.hostFailed("the host's reader of lines", e);
            }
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
                return sleep(flow);
            }
            case CHOICES -> {
                effects.apply(flow);
                machine.storeChoices();
                offerChoices(flow);
                guard.running = null;
                listener.offered(flow);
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

    /** Live choices are judged only now, since a callback may have written to the world after they were gathered. */
    private void offerChoices(FlowState flow) {
        ChoiceMenu menu = machine.hasLiveChoices() ? checker.trace().menu(flow) : machine.menu();
        scheduler.assignOrder(flow);
        scheduler.setPhase(flow, Phase.CHOOSING, menu);
        if (flow.set instanceof Watch watch && menu.dueFallback() == null) {
            checker.index(watch, false);
        }
    }

    private void countBlankLines(FlowState flow, Line said) {
        if (!said.text().isEmpty() || !said.tags().isEmpty()) {
            flow.blankLines = 0;
            return;
        }
        flow.blankLines = (short) (flow.blankLines + 1 + machine.shareOfTurnUsed(BLANK_LINES_PER_TURN));
        if (flow.blankLines > MAX_BLANK_LINES) {
            throw new StoryError(
                    FaultCode.BLANK_LINE_LIMIT,
                    "the flow gives nothing but blank lines; is there a loop with no way out?");
        }
    }

    private boolean callHost(FlowState flow) {
        // Applied first, so that the external sees the same flows whether the turn is read whole or line by line.
        effects.apply(flow);
        int external = machine.operand();
        CompletionStage<?> later = bindings.call(external, machine.operands());
        if (later == null) {
            return true;
        }
        machine.store();
        PendingCall call = new PendingCall(flow, external, machine.detachOutput(), answers.queue);
        scheduler.assignOrder(flow);
        scheduler.setPhase(flow, Phase.AWAITING, call);
        CompletionStage<?> unused = later.whenComplete(call);
        return false;
    }

    private boolean sleep(FlowState flow) {
        SleepSite site = program.bytecode().sleeps().get(machine.operand());
        Timer timer = site.timed() ? new Timer(flow, clock.nowMillis() + popMillis()) : null;
        machine.store();
        if (checker.sleepHolds(flow)) {
            machine.skipSleep(site.resume());
            return true;
        }
        boolean hostWasCalled = effects.apply(flow);
        scheduler.assignOrder(flow);
        scheduler.setPhase(flow, Phase.ASLEEP, timer);
        checker.indexSleeper(flow, hostWasCalled);
        return false;
    }

    /** A negative duration counts as 0. */
    private long popMillis() {
        long seconds = machine.operands().pop();
        if (Values.kind(seconds) == Values.TIME) {
            return Math.max(0, Values.millis(seconds));
        }
        if (Values.kind(seconds) != Values.INT && Values.kind(seconds) != Values.FLOAT) {
            throw StoryError.wrongType("a sleep lasts a number of seconds", seconds);
        }
        double millis = 1000.0 * (Values.isIntOrBool(seconds) ? (double) (int) seconds : Values.toFloat(seconds));
        if (Double.isNaN(millis)) {
            throw new StoryError(FaultCode.BAD_RANGE, "a sleep cannot last NaN seconds");
        }
        return Math.round(Math.max(0, Math.min(millis, LONGEST_SLEEP_MILLIS)));
    }

    private void fault(FlowState flow, TracedError error) {
        // If the reader of lines threw, the observers have yet to hear of the last writes.
        observers.notifyForHost();
        effects.apply(flow);
        guard.running = null;
        scheduler.discard(flow, Phase.FAULTED);
        listener.faulted(error.toFault(flow.name()));
        listener.ended(flow);
    }
}
