package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.ConditionEvaluator;
import dev.dormouse.runtime.internal.vm.Dependencies;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.stories.wakes.WaitCondition.Kind;
import dev.dormouse.stories.wakes.scenario.CellReader;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds what a real story's flows wait on, with a machine of its own, so that the story's is left alone. */
final class WaitConditions {
    final ConditionEvaluator evaluator;

    private final Host host;
    private final Executable program;
    private final Bytecode bytecode;
    private final Externals externals;

    WaitConditions(Host host) {
        this.host = host;
        program = CellReader.program(host.story());
        bytecode = program.bytecode();
        externals = new Externals(program);
        evaluator = Machine.create(program, CellReader.world(host.story()), Scenario.LIMITS, externals)
                .conditionEvaluator();
    }

    List<WaitCondition> all() {
        host.game.copyBindingsTo(externals);
        List<WaitCondition> waitConditions = new ArrayList<>();
        for (Flow flow : host.story().flows()) {
            switch (((FlowState) flow).currentPhase()) {
                case ASLEEP -> addSleep(flow, waitConditions);
                case IDLE -> waitConditions.add(ofPolicy(flow, flow.policy().orElseThrow()));
                case CHOOSING, DECIDING -> waitConditions.add(ofChoices(flow));
                default -> {}
            }
            CellReader.fiber(flow).extras.interrupts.forEach(armed -> waitConditions.add(ofInterrupt(flow, armed)));
        }
        return waitConditions;
    }

    private void addSleep(Flow flow, List<WaitCondition> waitConditions) {
        Fiber fiber = CellReader.fiber(flow);
        int condition =
                bytecode.sleeps().get(bytecode.code()[fiber.address + 1]).condition();
        if (condition != Bytecode.NONE) {
            Object identity = List.of(
                    identity(flow, condition, fiber.stack),
                    GatheredChoice.countOpen(fiber.lastChoice),
                    Arrays.toString(fiber.extras.baselines.values()),
                    Arrays.asList(fiber.extras.baselines.objects()));
            Set<Integer> row = row(fiber, condition, fiber.stack);
            waitConditions.add(new WaitCondition(
                    flow, Kind.SLEEP, source(condition), row, identity, () -> evaluator.holds(fiber, condition)));
        }
    }

    private WaitCondition ofPolicy(Flow flow, Policy policy) {
        HostValues values = new HostValues(program);
        int function = values.place(policy.function());
        ValueStack arguments = new ValueStack();
        policy.arguments().forEach(argument -> values.push(argument, arguments));
        int address = program.place(function).address();
        StackImage call = StackImage.entering(program, address, Frames.FUNCTION, arguments, arguments.size);
        return new WaitCondition(
                flow,
                Kind.POLICY,
                policy.function() + policy.arguments(),
                cellsOf(program.rows().ofPlace()[function]),
                Arrays.asList(
                        identity(flow, ~function, call),
                        ((FlowState) flow).policy.latched,
                        ((FlowState) flow).policy.lastReadings),
                () -> evaluator.holds(CellReader.fiber(flow), call, function));
    }

    private WaitCondition ofInterrupt(Flow flow, Interrupt interrupt) {
        Fiber fiber = CellReader.fiber(flow);
        Set<Integer> row = row(fiber, interrupt.condition, interrupt.temps);
        return new WaitCondition(
                flow,
                Kind.INTERRUPT,
                source(interrupt.condition),
                row,
                interrupt,
                () -> evaluator.holds(fiber, interrupt));
    }

    private WaitCondition ofChoices(Flow flow) {
        Fiber fiber = CellReader.fiber(flow);
        Set<Integer> row = new HashSet<>();
        for (GatheredChoice choice = fiber.lastChoice; choice != null; choice = choice.previous()) {
            int condition = choice.site().condition();
            if (condition != Bytecode.NONE
                    && program.dependenciesOfCondition(condition).pure()) {
                row.addAll(row(fiber, condition, choice.stack()));
            }
            if (choice.site().onceOnly()) {
                row.add(program.layout().visits(choice.site().counter()));
            }
        }
        if (fiber.extras.choiceDeadlineMillis != FlowExtras.NO_TIME) {
            row.add(program.layout().clock());
        }
        return new WaitCondition(
                flow, Kind.CHOICES, "its choices", row, flow, () -> evaluator.menu(fiber, fiber.lastChoice));
    }

    private String source(int condition) {
        return bytecode.conditions().get(condition).source();
    }

    private Set<Integer> row(Fiber fiber, int condition, StackImage stack) {
        Set<Integer> row = cellsOf(program.rows().ofCondition()[condition]);
        Dependencies dependencies = program.dependenciesOfCondition(condition);
        ValueStack temps = new ValueStack();
        evaluator.resolveTemps(fiber, stack, dependencies.temps(), temps);
        Arrays.stream(temps.slots, 0, temps.size)
                .filter(temp -> Values.kind(temp) == Values.GLOBAL_REF)
                .forEach(reference -> row.add((int) reference));
        return row;
    }

    private Set<Integer> cellsOf(int row) {
        return new HashSet<>(Arrays.stream(program.rows().reads(row)).boxed().toList());
    }

    private Object identity(Flow flow, int subject, StackImage stack) {
        List<Object> objects = new ArrayList<>();
        for (int slot = 0; slot < stack.slots().length; slot++) {
            objects.add(Values.hasObject(stack.slots()[slot]) ? stack.object(slot) : null);
        }
        boolean readsName =
                subject >= 0 && program.dependenciesOfCondition(subject).readsFlowName();
        return List.of(
                subject,
                Arrays.toString(stack.slots()),
                objects,
                flow.player(),
                CellReader.cells(flow),
                CellReader.fiber(flow).extras.timedOut,
                readsName ? flow.name() : "");
    }
}
