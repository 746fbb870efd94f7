package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The instructions that move a flow, gather its choices or stop it. */
final class ControlFlow {
    /** How many characters a choice or a {@code STOP} is charged against the output limit, for its memory. */
    private static final int CHARACTERS_PER_ENTRY = 16;

    private final Machine machine;
    private final Executable program;

    private final CallStack stack;

    /** The {@code CHOICE} instruction whose condition is running, if that had a trial run, and what the trial found. */
    private int testedChoice = Bytecode.NONE;

    private ChoicePurity testedPurity = ChoicePurity.UNTESTED;

    ControlFlow(Machine machine) {
        this.machine = machine;
        program = machine.program;

        stack = machine.stack;
    }

    /** Stops the machine if a line is sealed. Otherwise starts or commits the look-ahead for the pending line. */
    @Nullable
    StopReason afterOutput() {
        Output output = machine.output;
        LookAhead lookAhead = machine.lookAhead;
        machine.channels.afterOutput();
        if (output.lines.hasSealedLine()) {
            if (lookAhead.isActive()) {
                lookAhead.rewind();
            }
            return StopReason.LINE;
        }
        if (!output.lines.hasPendingLine()) {
            lookAhead.commit();
        } else if (machine.lineByLine && !lookAhead.isActive()) {
            if (program.lineEnds.isFinal(machine.address) && !output.context.isNested()) {
                // No glue can follow, so there is nothing to look ahead for.
                output.keepFirstLine();
                return StopReason.LINE;
            }
            lookAhead.begin();
        }
        return null;
    }

    void jumpIf(boolean truth, int to) {
        if (stack.popCondition() == truth) {
            jump(to);
        }
    }

    void jump(int to) {
        if (to <= machine.current) {
            machine.spend(1);
        }
        machine.address = to;
    }

    void divertToValue(int arguments) {
        divert(popTarget(arguments));
    }

    private void divert(Place target) {
        divert(target.address(), target.parameters());
    }

    void divert(int to, int arguments) {
        machine.spend(1);
        machine.revisits.noteDivert(to, arguments);
        machine.variables.enterScope(program.scopeAt[to], arguments);
        machine.address = to;
    }

    private Place popTarget(int arguments) {
        return program.place(popPlace(arguments));
    }

    /** Pops a target, and leaves one argument for each of its parameters. As in ink, those are the last ones. */
    private int popPlace(int arguments) {
        int place = stack.popPlace("only a divert target can be gone to");
        Place target = program.place(place);
        int surplus = arguments - target.parameters();
        if (surplus < 0) {
            throw new StoryError(
                    FaultCode.BAD_TARGET,
                    "`" + target.path() + "` takes " + target.parameters() + " argument"
                            + (target.parameters() == 1 ? "" : "s") + ", but is given " + arguments);
        }
        for (int slot = stack.size - target.parameters(); slot < stack.size; slot++) {
            stack.copy(slot, slot - surplus);
        }
        stack.size -= surplus;
        return place;
    }

    void callValue(int arguments) {
        int place = popPlace(arguments);
        if (!program.isAddressTaken(place)) {
            String path = program.place(place).path();
            String reason = program.place(place).kind() == Place.Kind.FUNCTION
                    ? "the story never writes `-> " + path + "`"
                    : "it is not a function";
            throw new StoryError(
                    FaultCode.BAD_TARGET, "`" + path + "` cannot be called through a variable, as " + reason);
        }
        call(Frames.FUNCTION, program.place(place));
    }

    void tunnelToValue(int arguments) {
        call(Frames.TUNNEL, popTarget(arguments));
    }

    private void call(int kind, Place target) {
        call(kind, target.address(), target.parameters());
    }

    void call(int kind, int to, int arguments) {
        machine.spend(1);
        Output output = machine.output;
        machine.revisits.noteDivert(to, arguments);
        stack.call(kind, program.scopeAt[to], arguments, machine.address, output.functions.start);
        if (kind == Frames.FUNCTION) {
            output.functions.enter(stack.frame);
        } else {
            output.functions.endSilence();
        }
        machine.address = to;
    }

    @Nullable
    StopReason leaveFunction() {
        if (stack.kind() != Frames.FUNCTION) {
            throw new StoryError(FaultCode.STRAY_RETURN, "`~ return` has nowhere to go, as no function was called");
        }
        if (stack.depth == 0) {
            return finish(StopReason.RESULT);
        }
        machine.output.leaveFunction(stack.frame, Frames.outputStart(stack.slots, stack.frame));

        machine.address = stack.leave(1);
        return afterOutput();
    }

    void leaveTunnelOnwards(int arguments) {
        Place target = popTarget(arguments);
        if (isLeavingInterrupt()) {
            abandonSuspendedWait(target.parameters());
        } else {
            leaveTunnel(target.parameters());
        }
        divert(target);
    }

    @Nullable
    StopReason leaveTunnel() {
        if (isLeavingInterrupt()) {
            return finish(StopReason.INTERRUPT_OVER);
        }
        leaveTunnel(0);
        return null;
    }

    /** An interrupt's knot runs on a stack of its own, while the flow's extras keep the one that it came from. */
    private boolean isLeavingInterrupt() {
        return stack.kind() == Frames.ROOT && !machine.fiber.extras.suspended.isEmpty();
    }

    private void abandonSuspendedWait(int arguments) {
        SuspendedWait wait = machine.editExtras().popSuspended();
        StackImage image = wait.stack();
        machine.threads = wait.state().threads;
        machine.lastChoice = wait.kind() == SuspendedWait.Kind.CHOICES ? null : wait.state().lastChoice;
        if (image != null) {
            ValueStack kept = new ValueStack();
            for (int slot = stack.size - arguments; slot < stack.size; slot++) {
                long value = stack.slots[slot];
                kept.push(
                        Values.kind(value) == Values.TEMP_REF
                                ? Frames.tempReference(Frames.RETURNED, (int) value)
                                : value,
                        stack.objects[slot]);
            }
            resume(image, machine.address);
            for (int i = 0; i < arguments; i++) {
                stack.push(kept.slots[i], kept.objects[i]);
            }
        }
    }

    private void leaveTunnel(int kept) {
        if (stack.kind() != Frames.TUNNEL) {
            throw new StoryError(
                    FaultCode.STRAY_RETURN,
                    "`->->` has nowhere to go, as the flow did not come here through a tunnel (`-> knot ->`)");
        }
        machine.address = stack.leave(kept);
    }

    @Nullable
    StopReason callExternal(int external) {
        Externals externals = machine.externals;
        Externals.Binding binding = externals.binding(external);
        machine.cells.traceCall(external);
        if (binding == null) {
            int fallback = program.bytecode().externals().get(external).fallback();
            if (fallback == Bytecode.NONE) {
                throw new StoryError(
                        FaultCode.UNBOUND_EXTERNAL,
                        externals.describe(external) + " is not bound by the game, and has no ink function of the"
                                + " same name to fall back on");
            }
            stack.push(Values.of(Values.PLACE, fallback));
            call(
                    Frames.FUNCTION,
                    popTarget(program.bytecode().externals().get(external).parameters()));
            return null;
        }
        if (binding.isQuery()) {
            List<Value> arguments = externals.popArguments(external, stack);
            externals.pushAnswer(external, externals.call(external, binding, arguments), stack);
            machine.cells.traceAnswer(external, arguments, stack.slots[stack.size - 1], stack.objects[stack.size - 1]);
            return null;
        }
        if (machine.conditionsOnly) {
            throw new StoryError(
                    FaultCode.IMPURE_CONDITION,
                    externals.describe(external) + " is used in a condition, so it must be bound as a query");
        }
        if (machine.lookAhead.isActive()) {
            machine.lookAhead.rewind();
            return StopReason.LINE;
        }
        if (binding.mode() == Externals.Mode.ASYNC) {
            machine.memory.allocate(machine.takeGrowth() + machine.output.bytes());
        }
        machine.output.lines.sealPending();
        return StopReason.EXTERNAL;
    }

    /** Tries the condition that starts here on a machine that cannot write, before it runs for real. */
    void testChoicePurity() {
        int condition = Objects.requireNonNull(program.uncertainConditions.get(machine.address));
        Dependencies dependencies = program.dependenciesOfCondition(condition);
        if (!machine.firstReleaseRules
                && (dependencies.passesTempByReference() || !machine.externals.canCheck(dependencies))) {
            testedChoice = program.bytecode().conditions().get(condition).end();
            testedPurity = machine.conditionEvaluator()
                    .testPurity(machine.fiber, stack.image(0), GatheredChoice.countOpen(machine.lastChoice), condition);
        }
    }

    void fork(int resume, int dropped) {
        SuspendedThread waiting = new SuspendedThread(copyStack(dropped), resume, machine.threads);
        if (waiting.count() > machine.limits.callDepth()) {
            throw new StoryError(
                    FaultCode.DEPTH_LIMIT,
                    "more than " + machine.limits.callDepth() + " threads are open; does one start itself?");
        }
        machine.threads = waiting;
    }

    /** The copy is charged as steps, which bounds the memory that one turn can retain. */
    private StackImage copyStack(int dropped) {
        machine.spend(stack.size);
        machine.memory.allocate(MemoryCensus.CHOICE
                + MemoryCensus.STACK
                + (long) MemoryCensus.SLOT * stack.size
                + machine.takeGrowth());
        return stack.image(dropped);
    }

    @Nullable
    StopReason gatherChoice(int index, int at) {
        if (machine.conditionsOnly) {
            return StopReason.RESULT;
        }
        ChoiceSite site = program.choiceSites[index];
        boolean holds = site.condition() == Bytecode.NONE || stack.popCondition();
        String text;
        List<String> tags = List.of();
        UnitTrace trace = null;
        if (site.text() == ChoiceSite.COMPUTED_TEXT) {
            stack.pop(Values.CHOICE_TEXT, "a choice needs its text");
            OutputLine computed = (OutputLine) Objects.requireNonNull(stack.popped());
            text = computed.text();
            tags = computed.tags();
            trace = computed.trace();
        } else {
            text = program.strings[site.text()];
        }
        ChoicePurity purity = testedChoice == at ? testedPurity : ChoicePurity.UNTESTED;
        testedChoice = Bytecode.NONE;
        boolean open = holds && !(site.onceOnly() && machine.cells.visits(site.counter()) > 0);
        int revisits = machine.revisits.push(site, at);
        if (open || machine.liveChoices) {
            machine.output.limit.spend(CHARACTERS_PER_ENTRY + text.length());
            machine.lastChoice = new GatheredChoice(
                    machine.localizer(), at, text, trace, tags, copyStack(0), holds, open, purity, machine.lastChoice);
        }
        stack.size -= revisits;
        return null;
    }

    @Nullable
    StopReason outOfContent() {
        if (stack.kind() == Frames.FUNCTION) {
            stack.push(Values.NOTHING);
            return leaveFunction();
        }
        return endThread(false);
    }

    @Nullable
    StopReason endThread(boolean explicitDone) {
        SuspendedThread waiting = machine.threads;
        if (waiting != null) {
            machine.threads = waiting.below();
            resume(waiting.stack(), waiting.address());
            return null;
        }
        GatheredChoice last = machine.lastChoice;
        if (last == null || machine.conditionsOnly) {
            if (!explicitDone && !machine.output.lines.isLineOfDone()) {
                throw new StoryError(FaultCode.OUT_OF_CONTENT, "the story ran out of content; " + outOfContentHint());
            }
            return finish(StopReason.DONE);
        }
        boolean best = machine.fiber.extras.nextChoiceIsBest;
        // The scheduler judges live choices when the flow parks. Here they matter only if one may be taken at once.
        ChoiceMenu menu = machine.liveChoices && (best || last.followsFallback())
                ? machine.conditionEvaluator().menu(machine.fiber, last)
                : ChoiceMenu.asGathered(last);
        GatheredChoice taken = best ? menu.best(machine.cells) : menu.dueFallback();
        if (taken != null) {
            machine.setTimedOut(machine.fiber, false);
            if (best || machine.fiber.extras.nextChoiceMillis != FlowExtras.NO_TIME) {
                machine.editExtras().takeWaitOf(FlowExtras.NONE);
            }
            machine.spendConditionSteps();
            machine.lastChoice = null;
            resume(taken.stack(), taken.site().target());
            machine.revisits.count();
            if (explicitDone) {
                machine.output.lines.noteDone();
            }
            return null;
        }
        machine.menu = menu;
        return finish(StopReason.CHOICES);
    }

    private String outOfContentHint() {
        return stack.kind() == Frames.TUNNEL || isLeavingInterrupt()
                ? "does this tunnel need a `->->` to return, or a fallback choice?"
                : "does it need a `-> DONE`, an `-> END` or a fallback choice here?";
    }

    private void resume(StackImage image, int at) {
        machine.spend(1);
        stack.restore(image);
        machine.output.functions.endSilence();
        machine.address = at;
    }

    /** As in ink, logic after a turn's last line counts as part of that line. */
    StopReason finish(StopReason stop) {
        if (machine.lookAhead.isActive() && machine.output.lines.hasEmptyTagAfterPendingLine()) {
            machine.lookAhead.rewind();
            return StopReason.LINE;
        }
        machine.lookAhead.commit();
        machine.output.endTurn();
        return stop;
    }

    /** Ends the current line first, so that the host has it before the condition is checked. */
    StopReason sleep(int at) {
        if (machine.lookAhead.isActive()) {
            machine.lookAhead.rewind();
            return StopReason.LINE;
        }
        machine.memory.allocate(machine.takeGrowth());
        machine.address = at;
        machine.output.sealAll();
        return machine.output.lines.hasSealedLine() ? StopReason.LINE : StopReason.SLEEP;
    }

    void spawn(int arguments) {
        int place = popPlace(arguments);
        Place target = program.place(place);
        if (target.kind() == Place.Kind.FUNCTION) {
            throw new StoryError(FaultCode.BAD_TARGET, "a flow cannot start at the function `" + target.path() + "`");
        }
        for (int slot = stack.size - target.parameters(); slot < stack.size; slot++) {
            if (Values.kind(stack.slots[slot]) == Values.TEMP_REF) {
                throw new StoryError(FaultCode.DANGLING_REFERENCE, "a temp cannot go to another flow by `ref`");
            }
        }
        if (machine.spawns >= machine.spawnsAllowed) {
            throw new StoryError(
                    FaultCode.FLOW_LIMIT, "this would make more than " + machine.limits.flows() + " flows at once");
        }
        int slots = Frames.HEADER + program.slotCount(program.scopeAt[target.address()]);
        machine.memory.allocate(MemoryCensus.FLOW + MemoryCensus.STACK + (long) MemoryCensus.SLOT * slots);
        machine.spawns++;
        machine.channels.beforeSpawnOrStop();
        machine.effects.add(new DeferredEffect.Spawn(
                place, StackImage.entering(program, target.address(), Frames.ROOT, stack, target.parameters())));
    }

    @Nullable
    StopReason stopFlows() {
        machine.channels.beforeSpawnOrStop();
        if (stack.slots[stack.size - 1] == Values.A_STRING) {
            stack.pop();
            return stopFlow((String) Objects.requireNonNull(stack.popped()));
        }
        int place = stack.popPlace("STOP needs a divert target or a flow's name");
        machine.output.limit.spend(CHARACTERS_PER_ENTRY);
        machine.effects.add(new DeferredEffect.StopAll(place));
        return place == machine.fiber.origin && !machine.fiber.isStandIn() ? finish(StopReason.STOPPED) : null;
    }

    private @Nullable StopReason stopFlow(String name) {
        machine.output.limit.spend(CHARACTERS_PER_ENTRY);
        machine.effects.add(new DeferredEffect.StopOne(name));
        return name.equals(machine.fiber.name()) && !machine.fiber.isStandIn() ? finish(StopReason.STOPPED) : null;
    }
}
