package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.ConditionEvaluator;
import dev.dormouse.runtime.internal.vm.Dependencies;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates what flows wait on, and counts the checks. One that fails throws a {@link TracedError}.
 *
 * <p>A check that is made after {@link #trace} also yields triggers, which {@link #index} gives to a watch.
 */
public final class ConditionChecker {
    private final Executable program;
    private final Machine machine;
    private final WatchIndex index;
    private final Counters counters;

    /** Made on first use, to keep its classes off a plain story's start-up. */
    private @Nullable ConditionTracer tracer;

    private boolean tracesNext;

    /** The condition at which the last sleeper began a group. The next one there will probably do so too. */
    private int conditionOfLastNewGroup = Bytecode.NONE;

    /** Whether the last check was {@link #holdsOnArrival}, and its triggers are still good. */
    private boolean tracedOnArrival;

    public ConditionChecker(Executable program, Machine machine, WatchIndex index, Counters counters) {
        this.program = program;
        this.machine = machine;
        this.index = index;
        this.counters = counters;
    }

    /** Makes the next check work out its triggers. */
    public ConditionChecker trace() {
        tracer().clear();
        tracesNext = true;
        return this;
    }

    private ConditionTracer tracer() {
        if (tracer == null) {
            tracer = new ConditionTracer(program, index);
        }
        return tracer;
    }

    private ConditionEvaluator evaluator() {
        ConditionEvaluator evaluator = machine.conditionEvaluator();
        tracedOnArrival = false;
        evaluator.takeChoiceChecks();
        evaluator.setListener(tracesNext ? tracer : null);
        tracesNext = false;
        return evaluator;
    }

    /**
     * Lets a watch sleep until one of the traced check's triggers fires. No host code may have run since that check.
     *
     * @param onAnyChange whether the values that the check read matter too, and not only its result
     */
    public void index(Watch watch, boolean onAnyChange) {
        index.add(watch, tracer().takeTriggers(onAnyChange));
    }

    public boolean sleepHolds(FlowState flow) {
        int condition = program.sleepAt(flow.address).condition();
        if (condition == Bytecode.NONE) {
            return false;
        }
        counters.conditionChecks++;
        return holds(flow, condition);
    }

    /** {@link #sleepHolds} for the flow in the machine, which {@link #indexSleeper} follows if the result is false. */
    public boolean holdsOnArrival(FlowState flow) {
        int condition = program.sleepAt(flow.address).condition();
        // Effects that are yet to be applied may run host code.
        boolean traced = condition == conditionOfLastNewGroup && condition != Bytecode.NONE && !machine.hasEffects();
        boolean holds = (traced ? trace() : this).sleepHolds(flow);
        tracedOnArrival = traced && !holds;
        return holds;
    }

    private boolean holds(Fiber fiber, int condition) {
        ConditionEvaluator evaluator = evaluator();
        try {
            return evaluator.holds(fiber, condition);
        } finally {
            evaluator.setListener(null);
        }
    }

    /**
     * Gives triggers to the group of a flow whose condition was just found false, if it has none. That check is seldom
     * traced, since most sleepers join a group that has its triggers already.
     *
     * @param hostHasWritten whether host code has written anything since that check, and so may have changed its result
     */
    public void indexSleeper(FlowState flow, boolean hostHasWritten) {
        if (!(flow.set instanceof Watch watch) || !index.isQueued(watch)) {
            conditionOfLastNewGroup = Bytecode.NONE;
            return;
        }
        int condition = program.sleepAt(flow.address).condition();
        Dependencies dependencies = program.dependenciesOfCondition(condition);
        if (dependencies.externals().length == 0) {
            conditionOfLastNewGroup = condition;
            if (tracedOnArrival || trace().isFalse(flow, condition)) {
                index(watch, false);
            }
        } else if (!hostHasWritten) {
            // The row will do, so that the game is not asked the same question twice.
            tracer().clear();
            machine.conditionEvaluator().reportRow(flow, Objects.requireNonNull(flow.stack), dependencies, tracer());
            index(watch, false);
        }
    }

    /** Adds what the function reads to a set, if the policy is persistent. */
    public boolean policyHolds(FlowState flow, Set<Reading> readings) {
        PolicyState policy = Objects.requireNonNull(flow.policy);
        counters.conditionChecks++;
        ConditionEvaluator evaluator = evaluator();
        evaluator.traceInto(policy.policy.kind() == Policy.Kind.PERSISTENT ? readings : null);
        try {
            return evaluator.holds(flow, policy.call, policy.function);
        } finally {
            evaluator.traceInto(null);
            evaluator.setListener(null);
        }
    }

    /** Lets a flow's live choices rest after a traced {@link #menu}, until they may change or their time is up. */
    public void indexChoices(FlowState flow, long nowMillis) {
        if (flow.set instanceof Watch watch) {
            if (flow.extras.choiceDeadlineMillis > nowMillis) {
                tracer().until(flow.extras.choiceDeadlineMillis);
            }
            index(watch, false);
        }
    }

    public boolean interruptHolds(FlowState flow, Interrupt interrupt) {
        counters.conditionChecks++;
        ConditionEvaluator evaluator = evaluator();
        try {
            return evaluator.holds(flow, interrupt);
        } finally {
            evaluator.setListener(null);
        }
    }

    /** The choice that a waiting flow takes by itself now, if any: its best, or its fallback. */
    public @Nullable GatheredChoice dueChoice(FlowState flow, ChoiceMenu menu, long nowMillis) {
        if (flow.extras.choosesBest) {
            return menu.best(machine.cellsOf(flow));
        }
        return flow.extras.isPastChoiceDeadline(nowMillis) ? menu.fallback() : menu.dueFallback();
    }

    public ChoiceMenu menu(FlowState flow) {
        ConditionEvaluator evaluator = evaluator();
        try {
            return evaluator.menu(flow, Objects.requireNonNull(flow.lastChoice));
        } finally {
            evaluator.setListener(null);
            counters.conditionChecks += evaluator.takeChoiceChecks();
        }
    }

    public boolean isFalseWithoutFlow(int condition) {
        int start = program.bytecode().conditions().get(condition).start();
        Fiber blank = new Fiber();
        blank.moveTo(StackImage.entering(program, start, Frames.ROOT, new ValueStack(), 0), start);
        return isFalse(blank, condition);
    }

    private boolean isFalse(Fiber fiber, int condition) {
        try {
            return !holds(fiber, condition);
        } catch (TracedError faults) {
            return false;
        }
    }
}
