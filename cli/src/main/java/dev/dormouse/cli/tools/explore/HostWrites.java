package dev.dormouse.cli.tools.explore;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses the values to try for {@code #@host} variables. Numbers and strings come from the comparisons in the knots
 * that read the variable, since those show what the writer expects of the game.
 */
final class HostWrites {
    private static final Set<Opcode> COMPARISONS = EnumSet.of(
            Opcode.EQUAL,
            Opcode.NOT_EQUAL,
            Opcode.LESS,
            Opcode.GREATER,
            Opcode.LESS_OR_EQUAL,
            Opcode.GREATER_OR_EQUAL,
            Opcode.HAS,
            Opcode.HAS_NOT);

    private final LoadedProgram program;
    private final Bytecode bytecode;
    private final Map<String, Set<Integer>> scopesReading = new HashMap<>();
    private final Map<Integer, Set<Value>> comparedInScope = new HashMap<>();

    private HostWrites(LoadedProgram program) {
        this.program = program;
        bytecode = program.bytecode();
    }

    /** One list of writes for each shared variable that the game writes and the story reads. */
    static List<List<ScriptLine.Write>> of(Program program) {
        HostWrites writes = new HostWrites((LoadedProgram) program);
        writes.scan();
        return program.variables().stream()
                .filter(variable -> !variable.local() && writes.scopesReading.containsKey(variable.name()))
                .map(variable -> writes.valuesFor(variable)
                        .distinct()
                        .map(value -> new ScriptLine.Write(variable.name(), value))
                        .toList())
                .toList();
    }

    private void scan() {
        int[] code = bytecode.code();
        for (int address = 0; bytecode.next(address) < code.length; address = bytecode.next(address)) {
            switch (bytecode.opcodeAt(address)) {
                case GET_GLOBAL, REF_GLOBAL -> {
                    Global global = bytecode.globals().get(code[address + 1]);
                    if (global.marks().hostWritten()) {
                        scopesReading
                                .computeIfAbsent(global.name(), unused -> new LinkedHashSet<>())
                                .add(program.executable().scopeAt(address));
                    }
                }
                case PUSH_INT -> noteConstant(address, Value.of(code[address + 1]));
                case PUSH_FLOAT -> noteConstant(address, Value.of(Float.intBitsToFloat(code[address + 1])));
                case PUSH_STRING ->
                    noteConstant(address, Value.of(bytecode.strings().get(code[address + 1])));
                default -> {}
            }
        }
    }

    private void noteConstant(int address, Value constant) {
        int next = bytecode.next(address);
        boolean negated = bytecode.opcodeAt(next) == Opcode.NEGATE && !(constant instanceof Value.StringValue);
        next = negated ? bytecode.next(next) : next;
        next = bytecode.opcodeAt(next) == Opcode.GET_GLOBAL ? bytecode.next(next) : next;
        if (COMPARISONS.contains(bytecode.opcodeAt(next))) {
            comparedInScope
                    .computeIfAbsent(program.executable().scopeAt(address), unused -> new LinkedHashSet<>())
                    .add(negated ? Value.of(-constant.asFloat()) : constant);
        }
    }

    private Stream<Value> valuesFor(Program.Variable variable) {
        Value initial = variable.declaredValue();
        Stream<Value> compared = scopesReading.getOrDefault(variable.name(), Set.of()).stream()
                .flatMap(scope -> comparedInScope.getOrDefault(scope, Set.of()).stream());
        List<Value> values = new ArrayList<>(List.of(initial));
        if (initial instanceof Value.BoolValue flag) {
            values.add(Value.of(!flag.value()));
        } else if (initial instanceof Value.StringValue) {
            values.add(Value.of("text"));
            compared.filter(Value.StringValue.class::isInstance).forEach(values::add);
        } else if (initial instanceof Value.ListValue list) {
            addItems(list, values);
        } else if (initial instanceof Value.IntValue || initial instanceof Value.FloatValue) {
            values.add(plus(initial, 1, initial));
            compared.filter(value -> !(value instanceof Value.StringValue))
                    .forEach(bound -> Stream.of(-1, 0, 1).forEach(step -> values.add(plus(bound, step, initial))));
        }
        return values.stream();
    }

    /** The sum has the type that the variable was declared with. */
    private static Value plus(Value number, int step, Value declared) {
        double sum = (number instanceof Value.IntValue whole ? whole.value() : (double) number.asFloat()) + step;
        return declared instanceof Value.IntValue ? Value.of((int) sum) : Value.of(sum);
    }

    /** A variable that starts as {@code ()} does not say which list it is for, so it gets the items of all. */
    private void addItems(Value.ListValue initial, List<Value> values) {
        program.lists().forEach((name, all) -> {
            if (initial.origins().isEmpty() || initial.origins().contains(name)) {
                all.items().forEach(item -> values.add(program.list(item.toString())));
                if (initial.items().size() != 1) {
                    values.add(all);
                }
            }
        });
    }
}
