package dev.dormouse.compiler.internal.tools.lint;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.rows.Impurity;
import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.Rows;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the choices that seem to follow the world while they wait, but do not. */
final class StaleChoices {
    private final WriterAnalysis analysis;
    private final Bytecode bytecode;
    private final int[] code;
    private final FlowReach flows;
    private final LintReporter warnings;
    private final BitSet walked = new BitSet();

    StaleChoices(WriterAnalysis analysis, FlowReach flows, LintReporter warnings) {
        this.analysis = analysis;
        this.flows = flows;
        this.warnings = warnings;
        bytecode = analysis.bytecode();
        code = bytecode.code();
    }

    /** For a story whose choices are not live. */
    void checkTimedChoices() {
        BitSet timed = analysis.conditionsOnTheClock();
        for (ChoiceSite site : bytecode.choices()) {
            if (site.condition() != NONE && timed.get(site.condition())) {
                warn(
                        LintCode.TIMED_CHOICE_NOT_LIVE,
                        site.condition(),
                        "this choice reads `NOW()`, but is checked only once, when it is offered",
                        "for a time limit, put `~ CHOOSE_WITHIN(seconds)` above the choices; they also follow the clock in any story that uses `SPAWN` or `#@player`");
            }
        }
    }

    /** For a story whose choices are live. */
    void checkLiveChoices() {
        for (int index = 0; index < bytecode.conditions().size(); index++) {
            switch (bytecode.conditions().get(index).kind()) {
                case CHOICE -> checkPurity(index);
                case CONDITIONAL -> checkBranches(index);
                default -> {}
            }
        }
        checkTexts();
    }

    private void warn(LintCode lint, int index, String message, String help) {
        Condition condition = bytecode.conditions().get(index);
        warnings.add(lint, bytecode.sourceMap().at(condition.start()), condition.source(), message, help);
    }

    private void checkPurity(int index) {
        effectOf(index)
                .ifPresent(
                        effect -> warn(
                                LintCode.CHOICE_CANNOT_BE_LIVE,
                                index,
                                "this choice is checked only once, when it is offered, because its condition " + effect,
                                "do that on a line above the choices, and keep the result in a temp for the condition to read"));
    }

    private Optional<String> effectOf(int index) {
        RowInference inference = analysis.inference();
        Optional<Impurity> impurity = inference
                .impurityOf(index)
                .filter(found -> found.calls().stream()
                        .noneMatch(call -> bytecode.opcodeAt(call.address()) == Opcode.CALL_VALUE));
        if (impurity.isPresent()) {
            return impurity.map(Impurity::describe);
        }
        Condition condition = bytecode.conditions().get(index);
        for (int address = condition.start(); address < condition.end(); address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode == Opcode.REF_TEMP && inference.isWrittenThrough(address)) {
                List<String> temps =
                        bytecode.scopes().get(inference.scopeOf(address)).temps();
                return Optional.of("changes the temp `" + temps.get(code[address + 1]) + "`");
            }
            if (opcode == Opcode.GET_GLOBAL && bytecode.opcodeAt(bytecode.next(address)) == Opcode.CALL_VALUE) {
                Optional<String> callee = impureFunctionIn(code[address + 1]);
                if (callee.isPresent()) {
                    return callee.map(path -> "may call `" + path + "`, which has a side effect");
                }
            }
        }
        return Optional.empty();
    }

    /** The runtime judges a call through a variable by what it holds, so only what is stored in this one counts. */
    private Optional<String> impureFunctionIn(int variable) {
        Global global = bytecode.globals().get(variable);
        IntStream assigned = Arrays.stream(analysis.writersOf(variable))
                .map(writer -> analysis.inference().constantTargetOf(writer));
        Rows rows = analysis.inference().rows();
        return IntStream.concat(IntStream.of(global.push() == Opcode.PUSH_PLACE ? global.operand() : NONE), assigned)
                .filter(place -> place >= 0
                        && rows.ofPlace()[place] != NONE
                        && !rows.rows().get(rows.ofPlace()[place]).pure())
                .mapToObj(place -> bytecode.places().get(place).path())
                .findFirst();
    }

    private void checkBranches(int index) {
        Condition condition = bytecode.conditions().get(index);
        int[] changing = Arrays.stream(analysis.reads().firstCells(index))
                .filter(cell -> flows.changesDuringWait(cell, condition.start()))
                .toArray();
        if (changing.length == 0 || bytecode.opcodeAt(condition.end()) != Opcode.JUMP_IF_FALSE) {
            return;
        }
        for (ChoiceSite site : choicesInBranches(condition.end())) {
            int[] own = site.condition() == NONE ? new int[0] : analysis.reads().firstCells(site.condition());
            int cell = Arrays.stream(changing)
                    .filter(read -> Arrays.binarySearch(own, read) < 0)
                    .findFirst()
                    .orElse(NONE);
            if (cell != NONE) {
                warn(
                        LintCode.CHOICE_IN_CONDITIONAL,
                        index,
                        "the choices inside this conditional stay as they are when " + name(cell) + " changes",
                        "put the condition on each choice, as in `+ {condition} [Text]`, so that it is checked again");
                return;
            }
        }
    }

    /** Those that are gathered in either branch of a jump, with no pick in between. */
    private List<ChoiceSite> choicesInBranches(int jump) {
        List<ChoiceSite> sites = new ArrayList<>();
        int end = code[jump + 1];
        IntArrayList worklist = IntArrayList.of(bytecode.next(jump));
        while (!worklist.isEmpty()) {
            int address = worklist.popInt();
            if (address <= jump || address >= end || walked.get(address)) {
                continue;
            }
            walked.set(address);
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode == Opcode.CHOICE) {
                sites.add(bytecode.choices().get(code[address + 1]));
            } else if (opcode == Opcode.JUMP && bytecode.next(address) == code[jump + 1] && code[address + 1] > end) {
                // The first branch ends by jumping over the second.
                worklist.push(end);
                end = code[address + 1];
            } else if (opcode.firstOperand() == Operand.NEAR_ADDRESS) {
                worklist.push(code[address + 1]);
            }
            if (opcode.fallsThrough()) {
                worklist.push(bytecode.next(address));
            }
        }
        return sites;
    }

    private void checkTexts() {
        IntArrayList open = new IntArrayList();
        for (int address = 0; address < code.length; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode == Opcode.BEGIN_STRING) {
                open.push(address);
            } else if ((opcode == Opcode.END_STRING || opcode == Opcode.END_CHOICE_TEXT) && !open.isEmpty()) {
                int start = open.popInt();
                if (opcode == Opcode.END_CHOICE_TEXT) {
                    checkText(start, address);
                }
            }
        }
    }

    private void checkText(int start, int end) {
        for (int address = start; address < end; address = bytecode.next(address)) {
            int cell = switch (bytecode.opcodeAt(address)) {
                case GET_GLOBAL -> code[address + 1];
                case NOW -> bytecode.cells().clock();
                case PLAYERS -> bytecode.cells().players();
                default -> NONE;
            };
            if (cell != NONE && flows.changesDuringWait(cell, address)) {
                warnings.add(
                        LintCode.STALE_CHOICE_TEXT,
                        bytecode.sourceMap().at(address),
                        CellNames.of(bytecode, cell),
                        "this choice's text stays as it is when " + name(cell) + " changes",
                        "copy the value to a temp above the choices, and use that both in the text and after the pick");
                return;
            }
        }
    }

    private String name(int cell) {
        String name = CellNames.of(bytecode, cell);
        return bytecode.cells().isGlobal(cell) ? "`" + name + "`" : name;
    }
}
