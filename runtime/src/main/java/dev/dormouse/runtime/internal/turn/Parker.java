package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.value.Times;
import dev.dormouse.runtime.internal.vm.Baselines;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.SuspendedWait;
import dev.dormouse.runtime.internal.watch.ConditionChecker;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.util.Objects;

/** Ends a turn in a wait: at a sleep, at choices, or back at the wait that an interrupt left. */
public final class Parker {
    private final Executable program;
    private final Machine machine;
    private final WorldClock clock;
    private final ConditionChecker checker;
    private final Scheduler scheduler;
    private final EffectApplier effects;

    public Parker(
            Executable program,
            Machine machine,
            WorldClock clock,
            ConditionChecker checker,
            Scheduler scheduler,
            EffectApplier effects) {
        this.program = program;
        this.machine = machine;
        this.clock = clock;
        this.checker = checker;
        this.scheduler = scheduler;
        this.effects = effects;
    }

    /** For a flow that has stopped at a sleep. Returns false if the condition holds already, and the turn goes on. */
    boolean sleep(FlowState flow) {
        SleepSite site = machine.sleepSite();
        Timer timer = site.timed()
                ? new Timer(
                        flow,
                        clock.nowMillis()
                                + Times.durationMillis(machine.operands().pop(), "a sleep"))
                : null;
        machine.store();
        if (site.condition() != Bytecode.NONE && program.uses(Opcode.CHANGED)) {
            Baselines baselines =
                    machine.conditionEvaluator().baselines(flow, Objects.requireNonNull(flow.stack), site.condition());
            if (baselines.size() > 0 || flow.extras.baselines.size() > 0) {
                flow.editExtras().baselines = baselines;
            }
        }
        if (checker.holdsOnArrival(flow)) {
            machine.setTimedOut(flow, false);
            machine.skipSleep(site.resume());
            return false;
        }
        boolean hostHasWritten = effects.apply(flow);
        scheduler.assignOrder(flow);
        scheduler.setPhase(flow, Phase.ASLEEP, timer);
        checker.indexSleeper(flow, hostHasWritten);
        return true;
    }

    /** For a flow that has stopped at its choices. */
    void choose(FlowState flow) {
        effects.apply(flow);
        machine.storeChoices();
        FlowExtras asked = flow.extras;
        if (asked.nextChoiceIsBest || asked.nextChoiceMillis != FlowExtras.NO_TIME) {
            FlowExtras extras = flow.editExtras();
            extras.takeWaitOf(FlowExtras.NONE);
            extras.choosesBest = asked.nextChoiceIsBest;
            extras.choiceDeadlineMillis = asked.nextChoiceMillis == FlowExtras.NO_TIME
                    ? FlowExtras.NO_TIME
                    : clock.nowMillis() + asked.nextChoiceMillis;
        }
        offer(flow);
    }

    /** Live choices are judged only now, since a callback may have written to the world after they were gathered. */
    private void offer(FlowState flow) {
        ChoiceMenu menu = machine.hasLiveChoices() ? checker.trace().menu(flow) : machine.menu();
        scheduler.assignOrder(flow);
        scheduler.setPhase(flow, Phase.CHOOSING, menu);
        if (checker.dueChoice(flow, menu, clock.nowMillis()) == null) {
            checker.indexChoices(flow, clock.nowMillis());
        }
    }

    /** For a flow whose interrupt has returned. It parks even if it could go on, so that other interrupts come first. */
    SuspendedWait.Kind resumeWait(FlowState flow) {
        effects.apply(flow);
        FlowExtras extras = flow.editExtras();
        SuspendedWait wait = extras.popSuspended();
        Fiber state = wait.state();
        extras.takeWaitOf(state.extras);
        flow.moveTo(state.stack, state.address);
        flow.threads = state.threads;
        flow.lastChoice = state.lastChoice;
        switch (wait.kind()) {
            case SLEEP -> {
                scheduler.assignOrder(flow);
                scheduler.setPhase(
                        flow,
                        Phase.ASLEEP,
                        wait.deadlineMillis() == FlowExtras.NO_TIME ? null : new Timer(flow, wait.deadlineMillis()));
            }
            case CHOICES -> offer(flow);
            case RUN -> machine.load(flow);
            case DONE -> {}
        }
        return wait.kind();
    }
}
