package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.ConditionEvaluator;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.Objects;
import java.util.Set;

/** Evaluates the conditions of waiting flows, and counts the checks. One that fails throws a {@link TracedError}. */
public final class ConditionChecker {
    private final Executable program;
    private final Machine machine;
    private final Counters tally;

    public ConditionChecker(Executable program, Machine machine, Counters tally) {
        this.program = program;
        this.machine = machine;
        this.tally = tally;
    }

    public boolean sleepHolds(FlowState flow) {
        int condition = flow.sleep().condition();
        if (condition == Bytecode.NONE) {
            return false;
        }
        tally.conditionChecks++;
        return machine.conditionEvaluator().holds(flow, condition);
    }

    public boolean isFalseWithoutFlow(int condition) {
        int start = program.bytecode().conditions().get(condition).start();
        Fiber blank = new Fiber();
        blank.moveTo(StackImage.entering(program, start, Frames.ROOT, new ValueStack(), 0), start);
        try {
            return !machine.conditionEvaluator().holds(blank, condition);
        } catch (TracedError faults) {
            return false;
        }
    }

    /** Also collects what the function really reads. */
    public boolean policyHolds(FlowState flow, Set<Reading> readings) {
        PolicyState policy = Objects.requireNonNull(flow.policy);
        tally.conditionChecks++;
        ConditionEvaluator probe = machine.conditionEvaluator();
        probe.traceInto(readings);
        try {
            return probe.holds(flow, policy.call, program.place(policy.function));
        } finally {
            probe.traceInto(null);
        }
    }

    public ChoiceMenu menu(FlowState flow) {
        return machine.conditionEvaluator().menu(flow, Objects.requireNonNull(flow.lastChoice));
    }
}
