package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.DeferredEffect;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StopReason;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a flow in the machine, passes on what it says and does, and hands it back to the scheduler when it stops. */
final class TurnRunner {
    /** Far beyond any clock, yet safe to add to one. */
    private static final double LONGEST_SLEEP_MILLIS = 0x1p55;

    private final Engine engine;
    private final Scheduler scheduler;
    private final Machine machine;
    private final TurnOpener opener;

    /** The flow that was left in the machine between two lines, which saves storing and loading it for each. */
    private @Nullable FlowState resident;

    private @Nullable Line line;

    TurnRunner(Engine engine, Scheduler scheduler, Machine machine) {
        this.engine = engine;
        this.scheduler = scheduler;
        this.machine = machine;
        opener = new TurnOpener(engine, scheduler, machine);
    }

    /** Brings the resident flow's own fields up to date, and frees the machine. */
    void evict() {
        if (resident != null) {
            machine.store();
            resident = null;
        }
    }

    /** For a flow whose place is about to be replaced. */
    @SuppressWarnings("ReferenceEquality")
    void forget(FlowState flow) {
        if (resident == flow) {
            resident = null;
        }
    }

    /** The line that the last {@link #take} with no reader stopped at. */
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
    boolean take(FlowState flow, @Nullable Consumer<? super Line> reader) {
        engine.guard.running = flow;
        line = null;
        try {
            if (!load(flow, reader == null)) {
                return false;
            }
            boolean goesOn = true;
            while (goesOn) {
                StopReason stop = machine.run();
                passOnLines(flow, reader);
                goesOn = carryOn(flow, stop);
                machine.setSpawnAllowance(engine.roomForFlows());
            }
        } catch (StoryError error) {
            fault(flow, machine.trace(error));
        } catch (TracedError mishap) {
            fault(flow, mishap);
        } catch (RuntimeException | Error unforeseen) {
            // The flow is half way through something, but the story around it can go on.
            machine.takeEffects();
            scheduler.discard(flow, Phase.FAULTED);
            throw unforeseen;
        } finally {
            engine.guard.running = null;
        }
        return true;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean load(FlowState flow, boolean oneLine) {
        if (resident != flow) {
            evict();
            if (!opener.open(flow)) {
                return false;
            }
            scheduler.enter(flow, Phase.RUNNING, null);
        }
        resident = null;
        machine.beginTurn(oneLine, engine.roomForFlows());
        return true;
    }

    private void passOnLines(FlowState flow, @Nullable Consumer<? super Line> reader) {
        for (OutputLine said = machine.takeLine(); said != null; said = machine.takeLine()) {
            Line spoken = new FlowLine(said, flow);
            if (reader == null) {
                line = spoken;
                break;
            }
            try {
                reader.accept(spoken);
            } catch (Exception e) {
                throw StoryError.hostFailed("the host's reader of lines", e);
            }
        }
        engine.observers.tellInTurn();
    }

    /** Acts on a stop, and says whether to run on. */
    private boolean carryOn(FlowState flow, StopReason stop) {
        switch (stop) {
            case LINE -> {
                if (line == null) {
                    return true;
                }
                applyEffects(flow);
                resident = flow;
            }
            case EXTERNAL -> {
                return callHost(flow);
            }
            case SLEEP -> {
                return sleep(flow);
            }
            case CHOICES -> {
                applyEffects(flow);
                machine.storeChoices();
                scheduler.drawTicket(flow);
                scheduler.enter(flow, Phase.CHOOSING, machine.menu());
                engine.guard.running = null;
                engine.events.offered(flow);
            }
            case FAULT -> throw machine.error();
            case END, STOPPED -> {
                applyEffects(flow);
                engine.guard.running = null;
                scheduler.finish(flow, stop == StopReason.END ? Phase.ENDED : Phase.STOPPED);
            }
            case DONE, RESULT -> {
                applyEffects(flow);
                engine.guard.running = null;
                scheduler.rest(flow);
            }
        }
        return false;
    }

    private boolean callHost(FlowState flow) {
        // The host meets the same flows, whether or not a line that was read alone has just ended.
        applyEffects(flow);
        int external = machine.operand();
        CompletionStage<?> later = engine.bindings.call(external, machine.operands());
        if (later == null) {
            return true;
        }
        machine.store();
        PendingCall call = new PendingCall(flow, external, machine.detachOutput(), engine.wakePass.answered);
        scheduler.drawTicket(flow);
        scheduler.enter(flow, Phase.AWAITING, call);
        CompletionStage<?> unused = later.whenComplete(call);
        return false;
    }

    private boolean sleep(FlowState flow) {
        SleepSite site = engine.program.bytecode().sleeps().get(machine.operand());
        Timer timer = site.timed() ? new Timer(flow, engine.nowMillis() + popMillis()) : null;
        machine.store();
        if (engine.checks.sleepHolds(flow)) {
            machine.skipSleep(site.resume());
            return true;
        }
        applyEffects(flow);
        scheduler.drawTicket(flow);
        scheduler.enter(flow, Phase.ASLEEP, timer);
        return false;
    }

    /** A time that has already passed is no time at all. */
    private long popMillis() {
        long seconds = machine.operands().pop();
        if (Values.kind(seconds) != Values.INT && Values.kind(seconds) != Values.FLOAT) {
            throw StoryError.wrongType("a sleep lasts a number of seconds", seconds);
        }
        double millis = 1000.0 * (Values.isIntOrBool(seconds) ? (double) (int) seconds : Values.toFloat(seconds));
        if (Double.isNaN(millis)) {
            throw new StoryError(FaultCode.BAD_RANGE, "a sleep cannot last NaN seconds");
        }
        return Math.round(Math.max(0, Math.min(millis, LONGEST_SLEEP_MILLIS)));
    }

    private void fault(FlowState flow, TracedError mishap) {
        applyEffects(flow);
        engine.guard.running = null;
        scheduler.discard(flow, Phase.FAULTED);
        engine.events.faulted(mishap.toFault(flow.name()));
        engine.events.ended(flow);
    }

    /** Spawns and stops flows, and passes on warnings, for the flow that is in the machine. */
    @SuppressWarnings("ReferenceEquality")
    void applyEffects(FlowState flow) {
        if (!machine.hasEffects()) {
            return;
        }
        for (DeferredEffect effect : machine.takeEffects()) {
            if (effect instanceof DeferredEffect.Spawn spawn) {
                scheduler.spawn(spawn.place(), spawn.stack(), flow.player);
            } else if (effect instanceof DeferredEffect.Warning warning) {
                engine.events.warned(warning.error().toFault(flow.name()));
            } else if (effect instanceof DeferredEffect.StopAll stop) {
                for (FlowState stopped : scheduler.registry.startedAt(stop.place())) {
                    if (stopped != engine.guard.running && !stopped.status().isFinished()) {
                        scheduler.finish(stopped, Phase.STOPPED);
                    }
                }
            }
        }
    }
}
