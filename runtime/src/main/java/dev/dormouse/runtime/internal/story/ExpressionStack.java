package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.StandIn;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Purity;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.ListCatalog;
import dev.dormouse.runtime.internal.value.Operators;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.StopReason;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.ArrayList;
import java.util.List;

/**
 * The operations of an ink expression, carried out one at a time as a flow sees the story. None changes the story. Each
 * throws {@link IllegalArgumentException} with a message for the writer if it cannot be done.
 */
public final class ExpressionStack {
    private final FlowScope scope;
    private final Executable program;
    private final Operators operators;
    private final ValueStack stack = new ValueStack();

    public ExpressionStack(FlowScope scope) {
        this.scope = scope;
        program = scope.program;
        operators = new Operators(program.lists(), program.bytecode().places());
    }

    public void push(Value value) {
        scope.values.push(value, stack);
    }

    public Value pop() {
        return scope.values.pop(stack);
    }

    /** Pops a value, and says whether ink takes it as true. */
    public boolean popCondition() {
        try {
            return stack.popCondition();
        } catch (StoryError error) {
            throw new IllegalArgumentException(error.getMessage(), error);
        }
    }

    /** Pushes a temp, a variable, a list item or a visit count. Returns false if the name is none of those. */
    public boolean pushNamed(String name) {
        int global = program.names().global(name);
        int place = scope.findPlace(name);
        ListCatalog lists = program.lists().catalog();
        if (scope.pushTemp(name, stack)) {
            return true;
        } else if (global != Bytecode.NONE && program.isTable(global)) {
            throw new IllegalArgumentException(
                    "`" + name + "` is a table; ask for one key with `GET(" + name + ", key)`");
        } else if (global != Bytecode.NONE) {
            stack.push(scope.cells.read(global), scope.cells.object(global));
        } else if (lists.findItem(name) >= 0 || lists.isAmbiguous(name)) {
            stack.pushList(scope.values.listOf(List.of(name), new int[0]));
        } else if (place != Bytecode.NONE) {
            stack.pushInt(scope.visits(program.place(place).counter()));
        } else {
            return false;
        }
        return true;
    }

    public void pushTarget(String path) {
        int place = scope.findPlace(path);
        stack.push(Values.of(Values.PLACE, place == Bytecode.NONE ? scope.values.place(path) : place));
    }

    /** Replaces a key with its value. */
    public void getEntry(String table) {
        int global = program.names().global(table);
        if (global == Bytecode.NONE || !program.isTable(global)) {
            throw new IllegalArgumentException("the story has no table named `" + table + "`");
        }
        long value = stack.pop();
        TableKey key = TableKey.of(value, stack.popped());
        if (key == null) {
            throw new IllegalArgumentException(TableKey.explainBad(value, stack.popped()));
        }
        scope.cells.pushEntry(global, key, stack);
    }

    /** Carries out an operator or a built-in function. Returns false for one that would change something. */
    public boolean apply(Opcode opcode) {
        FlowCells cells = scope.cells;
        try {
            switch (opcode) {
                case NOW -> stack.push(cells.now());
                case TURNS -> stack.pushInt(cells.readInt(program.layout().turns()));
                case PLAYERS -> stack.pushInt(cells.readInt(program.layout().players()));
                case PLAYER -> stack.pushString(scope.flow.player);
                case FLOW -> stack.pushString(scope.flow.name());
                case TIMED_OUT -> stack.pushBool(scope.flow.extras.timedOut);
                case CHOICE_COUNT -> stack.pushInt(scope.flow.choices().size());
                case VISITS_OF_VALUE -> stack.pushInt(cells.visits(popCounter()));
                case TURNS_SINCE_VALUE -> stack.pushInt(cells.turnsSince(popCounter()));
                case RUNNING -> stack.pushInt(countRunning());
                case LIST_RANGE -> operators.listRange(stack);
                default -> {
                    return applyOperator(opcode);
                }
            }
            return true;
        } catch (StoryError error) {
            throw new IllegalArgumentException(error.getMessage(), error);
        }
    }

    private boolean applyOperator(Opcode opcode) {
        if (opcode.effects().purity() != Purity.PURE
                || !opcode.effects().reads().isEmpty()) {
            return false;
        } else if (opcode.fixedPops() == 2) {
            operators.binary(opcode, stack);
        } else {
            operators.unary(opcode, stack);
        }
        return true;
    }

    private int popCounter() {
        return program.place(stack.popPlace("a count of visits or turns needs a divert target"))
                .counter();
    }

    private int countRunning() {
        if (stack.slots[stack.size - 1] == Values.A_STRING) {
            return scope.registry.find(pop().toString()) == null ? 0 : 1;
        }
        int place = stack.popPlace("RUNNING needs a flow's name or a divert target");
        int count = 0;
        for (FlowState flow : scope.registry.all()) {
            count += flow.origin == place ? 1 : 0;
        }
        return count;
    }

    /** Whether the story declares something of this name that can be called. It hides a built-in that ink lacks. */
    public boolean isCallable(String name) {
        return functionNamed(name) != Bytecode.NONE || program.lists().catalog().findDefinition(name) != Bytecode.NONE;
    }

    private int functionNamed(String name) {
        int global = program.names().global(name);
        long held = global == Bytecode.NONE ? Values.NOTHING : scope.cells.read(global);
        int place =
                Values.kind(held) == Values.PLACE ? (int) held : program.names().place(name);
        return place != Bytecode.NONE && program.place(place).kind() == Place.Kind.FUNCTION ? place : Bytecode.NONE;
    }

    /** Calls a function, or a list by its name, with the arguments on the stack. */
    public void call(String name, int arguments) {
        int function = functionNamed(name);
        int parameters = function == Bytecode.NONE
                ? Math.min(arguments, 1)
                : program.place(function).parameters();
        if (arguments != parameters) {
            throw new IllegalArgumentException("`" + name + "` takes " + parameters + " argument"
                    + (parameters == 1 ? "" : "s") + ", but is given " + arguments);
        }
        try {
            if (function != Bytecode.NONE) {
                run(program.place(function));
                return;
            }
            int list = program.lists().catalog().findDefinition(name);
            stack.pushList(
                    arguments == 0
                            ? new InkList(new int[0], new int[] {list})
                            : program.lists().withValue(list, stack.popInt("a list's item needs a whole number")));
        } catch (StoryError | TracedError error) {
            throw new IllegalArgumentException("in `" + name + "`: " + error.getMessage(), error);
        }
    }

    /** A function that returns nothing gives what it prints. */
    private void run(Place function) {
        Machine machine = scope.machine.nested(true);
        StandIn standIn = new StandIn(scope.flow);
        standIn.moveTo(
                StackImage.entering(program, function.address(), Frames.FUNCTION, stack, function.parameters()),
                function.address());
        machine.load(standIn);
        machine.beginTurn(false, 1);
        List<String> printed = new ArrayList<>();
        StopReason stop;
        do {
            stop = machine.run();
            for (OutputLine line = machine.takeLine(); line != null; line = machine.takeLine()) {
                printed.add(line.text());
            }
        } while (stop == StopReason.LINE);
        if (stop == StopReason.FAULT) {
            throw machine.error();
        } else if (stop != StopReason.RESULT || machine.hasEffects()) {
            throw new StoryError(FaultCode.IMPURE_CONDITION, "it must give a value, and do nothing else");
        }
        long result = machine.operands().pop();
        if (result == Values.NOTHING) {
            stack.pushString(String.join("\n", printed));
        } else {
            stack.push(result, machine.operands().popped());
        }
    }
}
