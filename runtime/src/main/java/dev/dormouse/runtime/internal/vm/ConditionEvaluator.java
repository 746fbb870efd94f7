package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.world.World;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates conditions outside their flows' turns, on its own machine that cannot write. A condition that faults throws
 * a {@link TracedError}.
 */
public final class ConditionEvaluator implements ChoiceMenu.Availability {
    private static final int STEPS_PER_CHECK = 10;

    /** Receives the number of steps that each evaluation took. */
    public @Nullable LongConsumer stepListener;

    private final Executable program;
    private final Machine machine;
    private long stepsTaken;
    private Fiber menuOwner = new Fiber();

    ConditionEvaluator(Executable program, World world, Limits limits, Externals externals) {
        this.program = program;
        machine = new Machine(program, world, limits, externals, true);
    }

    /** Returns the steps of all evaluations since the last call. */
    long takeSteps() {
        long steps = stepsTaken;
        stepsTaken = 0;
        return steps;
    }

    /** From now on, adds every value that a condition reads to this set. Null stops the tracing. */
    public void traceInto(@Nullable Set<Reading> readings) {
        machine.cells.trace = readings;
    }

    /** Checks the condition of the sleep that a stored flow stands at. */
    public boolean holds(Fiber sleeper, int condition) {
        return holds(
                sleeper,
                Objects.requireNonNull(sleeper.stack),
                GatheredChoice.countOpen(sleeper.lastChoice),
                condition);
    }

    private boolean holds(Fiber fiber, StackImage stack, int choicesBefore, int condition) {
        machine.load(
                fiber, stack, program.bytecode().conditions().get(condition).start());
        machine.choicesBefore = choicesBefore;
        return evaluate(machine.stack.depth);
    }

    /** Checks a call of a function, whose frame is given. */
    public boolean holds(Fiber fiber, StackImage call, Place function) {
        machine.load(fiber, call, function.address());
        return evaluate(0);
    }

    private boolean evaluate(int depth) {
        machine.beginTurn(false, 0);
        StopReason stop = machine.run();
        while (stop == StopReason.LINE) {
            machine.takeLine();
            stop = machine.run();
        }
        stepsTaken += STEPS_PER_CHECK + machine.steps();
        if (stepListener != null) {
            stepListener.accept(STEPS_PER_CHECK + machine.steps());
        }
        if (stop == StopReason.FAULT) {
            throw machine.error();
        }
        try {
            if (stop != StopReason.RESULT || machine.stack.depth != depth || machine.hasEffects()) {
                machine.takeEffects();
                throw new StoryError(FaultCode.IMPURE_CONDITION, "a condition must give a value, and do nothing else");
            }
            return machine.stack.popCondition();
        } catch (StoryError error) {
            throw machine.trace(error);
        }
    }

    /** Which of a flow's choices are open in the world as it is now. */
    public ChoiceMenu menu(Fiber fiber, GatheredChoice last) {
        menuOwner = fiber;
        return ChoiceMenu.of(last, this);
    }

    /** A condition with side effects is not evaluated again, and keeps the result it had when gathered. */
    @Override
    public boolean isOpen(GatheredChoice choice, int openBefore) {
        ChoiceSite site = choice.site();
        machine.cells.setFiber(menuOwner);
        if (site.onceOnly() && machine.cells.visits(site.counter()) > 0) {
            return false;
        }
        if (site.condition() == Bytecode.NONE
                || !machine.externals.canCheck(program.dependenciesOfCondition(site.condition()))) {
            return choice.conditionHeld();
        }
        return holds(menuOwner, choice.stack(), openBefore, site.condition());
    }

    /**
     * Pushes each temp, following references to other temps: a value, or a reference to a global. A dangling reference
     * is pushed as undeclared. Evaluating the condition reports that fault.
     */
    public void resolveTemps(Fiber fiber, StackImage stack, int[] slots, ValueStack into) {
        if (slots.length > 0) {
            machine.load(fiber, stack, 0);
        }
        for (int slot : slots) {
            try {
                machine.variables.pushTemp(slot);
                into.push(machine.stack.pop(), machine.stack.popped());
            } catch (StoryError dangling) {
                into.push(Values.UNDECLARED | 1);
            }
        }
    }
}
