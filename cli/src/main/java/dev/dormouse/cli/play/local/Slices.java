package dev.dormouse.cli.play.local;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.StackDepths;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Describes the code that an instruction's operands come from. A description has names in place of indices, so that two
 * versions of a story give equal ones unless that code has been edited.
 */
final class Slices {
    private final LoadedProgram program;
    private final Bytecode bytecode;
    private final StackDepths depths;
    private final WriterAnalysis analysis;
    private final List<String> items;

    /** For each instruction, the first of its statement. */
    private final int[] statementStarts;

    /** For each scope, the instructions that pass it arguments. */
    private final Map<Integer, List<Integer>> callers = new HashMap<>();

    Slices(LoadedProgram program) {
        this.program = program;
        bytecode = program.bytecode();
        depths = StackDepths.of(bytecode);
        analysis = new WriterAnalysis(program);
        items = bytecode.listDefinitions().stream()
                .flatMap(list -> list.items().stream())
                .toList();
        statementStarts = new int[bytecode.code().length];
        for (int start = 0, at = 0; at < statementStarts.length; at = bytecode.next(at)) {
            start = depths.valuesAt(at) <= 0 && depths.stringsAt(at) == 0 ? at : start;
            statementStarts[at] = start;
            int destination = analysis.inference().destinationOf(at);
            if (destination >= 0 && bytecode.pops(at) > bytecode.opcodeAt(at).fixedPops()) {
                callers.computeIfAbsent(scopeOf(destination), unused -> new ArrayList<>())
                        .add(at);
            }
        }
    }

    /** An instruction, and those before it that work out its operands. */
    String statement(int last) {
        StringBuilder text = new StringBuilder();
        instructionsOf(last)
                .forEach(at -> text.append(bytecode.opcodeAt(at))
                        .append(' ')
                        .append(operandOf(at))
                        .append('\n'));
        return text.toString();
    }

    boolean readsTheClock(int last) {
        return instructionsOf(last).anyMatch(at -> bytecode.opcodeAt(at) == Opcode.NOW);
    }

    /**
     * The statement, the functions that it calls, and whatever sets the temps, parameters and globals that it reads. What
     * a global's value comes from is not followed further, as that could be most of the story.
     */
    Set<String> of(int last) {
        Set<String> slice = new HashSet<>();
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> worklist = new ArrayDeque<>(List.of(last));
        while (!worklist.isEmpty()) {
            int end = worklist.pop();
            if (seen.add(end)) {
                slice.add(statement(end));
                instructionsOf(end).forEach(at -> {
                    switch (bytecode.opcodeAt(at)) {
                        case CALL ->
                            instructionsIn(scopeOf(bytecode.code()[at + 1]))
                                    .filter(this::isLogic)
                                    .forEach(worklist::push);
                        case GET_TEMP, REF_TEMP -> addSourcesOfTemp(at, scopeOf(last), worklist);
                        case GET_GLOBAL, REF_GLOBAL, TABLE_GET -> addSourcesOfGlobal(bytecode.code()[at + 1], slice);
                        default -> {}
                    }
                });
            }
        }
        return slice;
    }

    /** The arguments of a function that the statement calls are in the statement, so other callers do not matter. */
    private void addSourcesOfTemp(int read, int ownScope, Deque<Integer> worklist) {
        int scope = scopeOf(read);
        int[] writes = instructionsIn(scope)
                .filter(at -> bytecode.opcodeAt(at) == Opcode.DECLARE_TEMP || bytecode.opcodeAt(at) == Opcode.SET_TEMP)
                .filter(at -> bytecode.code()[at + 1] == bytecode.code()[read + 1])
                .toArray();
        Arrays.stream(writes).forEach(worklist::push);
        if (Arrays.stream(writes).noneMatch(at -> bytecode.opcodeAt(at) == Opcode.DECLARE_TEMP)) {
            callers.getOrDefault(scope, List.of()).stream()
                    .filter(at -> scope == ownScope || bytecode.opcodeAt(at) != Opcode.CALL)
                    .forEach(worklist::push);
        }
    }

    private void addSourcesOfGlobal(int index, Set<String> slice) {
        Global global = bytecode.globals().get(index);
        slice.add(global.name() + " " + global.push() + " " + name(global.push().firstOperand(), global.operand(), 0));
        Arrays.stream(analysis.writersOf(index)).forEach(writer -> slice.add(statement(writer)));
    }

    /** Whether an instruction uses a value for anything but printing. */
    private boolean isLogic(int address) {
        return bytecode.pops(address) > 0
                && bytecode.opcodeAt(address).pushes() == 0
                && bytecode.opcodeAt(address) != Opcode.PRINT;
    }

    private String operandOf(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        return opcode.length() == 1 ? "" : name(opcode.firstOperand(), bytecode.code()[address + 1], address);
    }

    private String name(@Nullable Operand kind, int word, int address) {
        return kind == null
                ? ""
                : switch (kind) {
                    case NUMBER, ARGUMENTS -> Integer.toString(word);
                    case STRING -> bytecode.strings().get(word);
                    case LIST ->
                        Arrays.stream(bytecode.lists().get(word).items())
                                .mapToObj(items::get)
                                .toList()
                                .toString();
                    case LIST_DEFINITION -> bytecode.listDefinitions().get(word).name();
                    case PLACE -> bytecode.places().get(word).path();
                    case FAR_ADDRESS -> bytecode.scopes().get(scopeOf(word)).path();
                    case GLOBAL, TABLE -> bytecode.globals().get(word).name();
                    case TEMP -> bytecode.scopes().get(scopeOf(address)).temps().get(word);
                    case EXTERNAL -> bytecode.externals().get(word).name();
                    case NEAR_ADDRESS, COUNTER, CHOICE, SLEEP -> "";
                };
    }

    private IntStream instructionsOf(int last) {
        return IntStream.iterate(statementStarts[last], at -> at <= last, bytecode::next);
    }

    private IntStream instructionsIn(int scope) {
        return IntStream.iterate(
                bytecode.scopes().get(scope).start(), at -> at < bytecode.endOfScope(scope), bytecode::next);
    }

    private int scopeOf(int address) {
        return program.executable().scopeAt(address);
    }
}
