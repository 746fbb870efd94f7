package dev.dormouse.runtime.internal.story;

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

/** Evaluates what a stored flow waits on, and keeps count. A check that goes wrong throws a {@link TracedError}. */
final class ConditionChecker {
    private final Executable program;
    private final Machine machine;
    private final Counters tally;

    ConditionChecker(Executable program, Machine machine, Counters tally) {
        this.program = program;
        this.machine = machine;
        this.tally = tally;
    }

    boolean sleepHolds(FlowState flow) {
        int condition = flow.sleep().condition();
        if (condition == Bytecode.NONE) {
            return false;
        }
        tally.conditionChecks++;
        return machine.conditionEvaluator().holds(flow, condition);
    }

    boolean isFalseAlone(int condition) {
        int start = program.bytecode().conditions().get(condition).start();
        Fiber stranger = new Fiber();
        stranger.moveTo(StackImage.entering(program, start, Frames.ROOT, new ValueStack(), 0), start);
        try {
            return !machine.conditionEvaluator().holds(stranger, condition);
        } catch (TracedError faults) {
            return false;
        }
    }

    /** Also collects what the function really reads. */
    boolean policyHolds(FlowState flow, Set<Reading> readings) {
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

    ChoiceMenu menu(FlowState flow) {
        return machine.conditionEvaluator().menu(flow, Objects.requireNonNull(flow.lastChoice));
    }
}
