package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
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

    /** Following a condition is several times slower than running it, so a longer one is described by its row. */
    private static final int MAX_FOLLOWED_INSTRUCTIONS = 500;

    /** Receives the number of steps that each evaluation took. */
    public @Nullable LongConsumer stepListener;

    private final Executable program;
    final Machine machine;
    private @Nullable EvaluationListener listener;
    private long choiceChecks;
    private boolean changedTemps;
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

    /** From now on, this listener follows every evaluation. Null stops that. */
    public void setListener(@Nullable EvaluationListener newListener) {
        listener = newListener;
        machine.cells.listener = newListener;
    }

    /** Returns how many conditions of choices were evaluated since the last call. */
    public long takeChoiceChecks() {
        long checks = choiceChecks;
        choiceChecks = 0;
        return checks;
    }

    /** Checks the condition of the sleep that a stored flow stands at. */
    public boolean holds(Fiber sleeper, int condition) {
        useBaselines(sleeper.extras.baselines);
        return holds(
                sleeper,
                Objects.requireNonNull(sleeper.stack),
                GatheredChoice.countOpen(sleeper.lastChoice),
                condition);
    }

    /** Most checks have none, and storing a reference costs more than comparing it. */
    @SuppressWarnings("ReferenceEquality")
    private void useBaselines(Baselines baselines) {
        if (machine.baselines != baselines) {
            machine.baselines = baselines;
        }
    }

    /** Checks a sleep's or a choice's condition on a stack that a flow keeps. */
    public boolean holdsOn(Fiber flow, StackImage stack, int condition) {
        machine.baselines = flow.extras.baselines;
        return holds(flow, stack, 0, condition);
    }

    public boolean holds(Fiber flow, Interrupt interrupt) {
        machine.baselines = interrupt.baselines;
        return holds(flow, interrupt.temps, 0, interrupt.condition);
    }

    /** The present value of each {@code CHANGED} in a condition. */
    public Baselines baselines(Fiber flow, StackImage stack, int condition) {
        if (program.dependenciesOfCondition(condition).changedCalls() == 0) {
            return Baselines.NONE;
        }
        ValueStack captured = new ValueStack();
        machine.baselines = Baselines.NONE;
        machine.capturedBaselines = captured;
        try {
            holds(flow, stack, 0, condition);
        } finally {
            machine.capturedBaselines = null;
        }
        return Baselines.of(captured);
    }

    private boolean holds(Fiber fiber, StackImage stack, int choicesBefore, int condition) {
        machine.load(
                fiber, stack, program.bytecode().conditions().get(condition).start());
        machine.choicesBefore = choicesBefore;
        return evaluate(fiber, stack, program.dependenciesOfCondition(condition));
    }

    /** Checks a call of a function, whose frame is given. */
    public boolean holds(Fiber fiber, StackImage call, int function) {
        machine.load(fiber, call, program.place(function).address());
        return evaluate(fiber, call, program.dependenciesOfFunction(function));
    }

    private boolean evaluate(Fiber fiber, StackImage stack, Dependencies dependencies) {
        EvaluationListener follower = listener;
        if (follower == null) {
            return run(stack, dependencies);
        }
        machine.instructionsToFollow = MAX_FOLLOWED_INSTRUCTIONS;
        follower.begin(stack.frame());
        try {
            return run(stack, dependencies);
        } finally {
            follower.close();
            if (machine.cells.listener == null) {
                machine.cells.listener = follower;
                reportRow(fiber, stack, dependencies, follower);
            }
        }
    }

    /** Tells a listener of all that a condition may read. The target of a {@code ref} parameter is in no row. */
    public void reportRow(Fiber fiber, StackImage stack, Dependencies dependencies, EvaluationListener to) {
        to.readRow(dependencies);
        ValueStack temps = new ValueStack();
        resolveTemps(fiber, stack, dependencies.temps(), temps);
        for (int i = 0; i < temps.size; i++) {
            if (Values.kind(temps.slots[i]) == Values.GLOBAL_REF && !program.isLocal((int) temps.slots[i])) {
                to.read((int) temps.slots[i]);
            }
        }
    }

    private boolean run(StackImage start, Dependencies dependencies) {
        int depth = machine.stack.depth;
        machine.beginTurn(false, 0);
        machine.changedCalls = 0;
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
            machine.takeEffects();
            throw machine.error();
        }
        try {
            if (stop != StopReason.RESULT || machine.stack.depth != depth || machine.hasEffects()) {
                machine.takeEffects();
                throw new StoryError(FaultCode.IMPURE_CONDITION, "a condition must give a value, and do nothing else");
            }
            changedTemps = dependencies.passesTempByReference() && !machine.stack.matches(start, start.slots().length);
            if (machine.cells.listener != null) {
                machine.cells.listener.end(machine.stack);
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
        if (site.condition() == Bytecode.NONE || !isLive(choice)) {
            return choice.conditionHeld();
        }
        choiceChecks++;
        Boolean holds = holdsIfPure(menuOwner, choice.stack(), openBefore, site.condition());
        return holds == null ? choice.conditionHeld() : holds;
    }

    /** Whether a choice's condition is evaluated again while the choice waits. */
    public boolean isLive(GatheredChoice choice) {
        if (choice.purity() != ChoicePurity.UNTESTED) {
            return choice.purity() == ChoicePurity.PURE;
        }
        Dependencies dependencies =
                program.dependenciesOfCondition(choice.site().condition());
        if (dependencies.pure()) {
            // Binding one of them anew may change the answer.
            for (int external : dependencies.externals()) {
                machine.cells.traceCall(external);
            }
        }
        return machine.externals.canCheck(dependencies);
    }

    ChoicePurity testPurity(Fiber fiber, StackImage stack, int choicesBefore, int condition) {
        try {
            return holdsIfPure(fiber, stack, choicesBefore, condition) == null
                    ? ChoicePurity.IMPURE
                    : ChoicePurity.PURE;
        } catch (TracedError raisedAgainByTheRealRun) {
            return ChoicePurity.UNTESTED;
        }
    }

    /** Returns null if the condition tries to change the world, or changes one of the flow's temps. */
    private @Nullable Boolean holdsIfPure(Fiber fiber, StackImage stack, int choicesBefore, int condition) {
        try {
            boolean holds = holds(fiber, stack, choicesBefore, condition);
            return (changedTemps && !machine.firstReleaseRules) ? null : holds;
        } catch (TracedError error) {
            if (!error.isSideEffect()) {
                throw error;
            }
            return null;
        }
    }

    /**
     * Pushes each temp, following references to other temps: a value, or a reference to a global. A dangling reference
     * is pushed as undeclared. Evaluating the condition reports that fault.
     */
    public void resolveTemps(Fiber fiber, StackImage stack, int[] slots, ValueStack into) {
        boolean loaded = false;
        for (int slot : slots) {
            long held = program.heldBy(stack, slot);
            if (Values.isPlain(held)) {
                into.push(held);
                continue;
            }
            if (!loaded) {
                machine.load(fiber, stack, 0);
                loaded = true;
            }
            try {
                machine.variables.pushTemp(slot);
                into.push(machine.stack.pop(), machine.stack.popped());
            } catch (StoryError dangling) {
                into.push(Values.UNDECLARED | 1);
            }
        }
    }
}
