package dev.dormouse.runtime.internal.vm;

import static dev.dormouse.runtime.internal.program.UnitTable.MARK_WORDS;

import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.UnitTable;
import dev.dormouse.runtime.internal.value.Values;

/** Tells a machine's {@link UnitRecorder} of each marked instruction that is about to run. Immutable. */
final class UnitMarks {
    /** The program's fast paths, less those that would run past a mark. */
    final int[] fastPaths;

    private final int[] marks;

    /** For each address, the index just past the start of its first mark; 0 if it has none. */
    private final int[] markAt;

    UnitMarks(Executable program) {
        marks = program.units().table().marks();
        fastPaths = program.fastPaths.clone();
        markAt = new int[fastPaths.length];
        for (int mark = marks.length - MARK_WORDS; mark >= 0; mark -= MARK_WORDS) {
            markAt[marks[mark]] = mark + 1;
            fastPaths[marks[mark]] = FastPaths.NONE;
        }
    }

    /** Text that goes into a tag or a string is not translated, so nothing is noted there. */
    void before(int address, Machine machine) {
        if (markAt[address] == 0) {
            return;
        }
        OutputContext context = machine.output.context;
        UnitRecorder recorder = machine.output.recorder(machine.program);
        if (context.isInTag() || context.stringStart() != recorder.choiceStart()) {
            return;
        }
        int unit = machine.program.units().at(address);
        for (int mark = markAt[address] - 1; mark < marks.length && marks[mark] == address; mark += MARK_WORDS) {
            int slot = marks[mark + 2];
            switch (marks[mark + 1]) {
                case UnitTable.BEGIN -> {
                    recorder.note(UnitTrace.UNIT, unit, 0, null);
                    // A choice is saved, and saves must not depend on the translations.
                    if (!context.isInString()) {
                        machine.localizer().noteVariables(unit, recorder);
                    }
                }
                case UnitTable.OPEN -> recorder.note(UnitTrace.OPEN, -1, slot, null);
                case UnitTable.CLOSE -> close(address, unit, slot, machine, recorder);
                default ->
                    recorder.note(UnitTrace.BRANCH, marks[mark + 3] + (jumps(address, machine) ? 1 : 0), slot, null);
            }
        }
    }

    private static void close(int address, int unit, int slot, Machine machine, UnitRecorder recorder) {
        if (machine.program.code[address] == Opcode.PRINT.ordinal()) {
            int top = machine.stack.size - 1;
            boolean hasObject = Values.hasObject(machine.stack.slots[top]);
            recorder.note(UnitRecorder.PRINT, address, slot, hasObject ? machine.stack.objects[top] : null);
        } else {
            recorder.note(UnitTrace.CLOSE, unit, slot, null);
        }
    }

    /** A value that cannot be tested faults here just as the instruction would. */
    private static boolean jumps(int address, Machine machine) {
        Opcode opcode = Opcode.of(machine.program.code[address]);
        if (opcode != Opcode.JUMP_IF_FALSE && opcode != Opcode.JUMP_IF_TRUE) {
            return false;
        }
        machine.current = address;
        boolean holds = machine.stack.popCondition();
        machine.stack.size++;
        return holds == (opcode == Opcode.JUMP_IF_TRUE);
    }
}
