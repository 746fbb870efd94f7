package dev.dormouse.runtime.internal.vm;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static dev.dormouse.runtime.internal.program.UnitTable.MARK_WORDS;

import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.UnitIndex;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.UnitTable;
import dev.dormouse.runtime.internal.value.Values;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Tells a machine's {@link UnitRecorder} of each marked instruction that is about to run. Immutable.
 *
 * <p>Most units are plain text. Their marks are left out, so that they run as fast as with no translation: the address
 * of their first fragment shows where they begin.
 */
final class UnitMarks {
    private static final int[] NO_GLOBALS = {};

    /** The program's fast paths, less those that would run past a mark. */
    final int[] fastPaths;

    private final List<Language> languages;
    private final int[] marks;

    /** For each address, the index just past the start of its first mark; 0 if it has none. */
    private final int[] markAt;

    private final boolean[] beginsUnmarked;

    /** For each unit, the globals that any of its translations reads. Empty if no unit has any. */
    private final int[][] globals;

    UnitMarks(Executable program, List<Language> languages) {
        this.languages = languages;
        marks = program.units().table().marks();
        globals = findGlobals(languages, program.units().size());
        BitSet avoided = (BitSet) program.startsUncertainCondition.clone();
        markAt = new int[program.code.length];
        beginsUnmarked = new boolean[program.code.length];
        for (int mark = marks.length - MARK_WORDS; mark >= 0; mark -= MARK_WORDS) {
            int address = marks[mark];
            int text = isAlone(mark) && marks[mark + 1] == UnitTable.BEGIN ? firstWords(program, address) : NONE;
            if (text != NONE) {
                beginsUnmarked[text] = true;
            } else {
                markAt[address] = mark + 1;
                avoided.set(address);
            }
        }
        fastPaths = FastPaths.find(program, avoided);
    }

    private static int[][] findGlobals(List<Language> languages, int units) {
        int[][] globals = new int[0][];
        for (Language language : languages) {
            for (int unit = 0; unit < units; unit++) {
                int at = language.template(unit);
                for (; at >= 0 && language.code()[at] != Language.END; at += Language.INSTRUCTION_WORDS) {
                    if (language.globalAt(at) >= 0) {
                        if (globals.length == 0) {
                            globals = new int[units][];
                            Arrays.fill(globals, NO_GLOBALS);
                        }
                        globals[unit] = with(globals[unit], language.globalAt(at));
                    }
                }
            }
        }
        return globals;
    }

    private static int[] with(int[] known, int global) {
        for (int each : known) {
            if (each == global) {
                return known;
            }
        }
        int[] more = Arrays.copyOf(known, known.length + 1);
        more[known.length] = global;
        return more;
    }

    private boolean isAlone(int mark) {
        return (mark == 0 || marks[mark - MARK_WORDS] != marks[mark])
                && (mark + MARK_WORDS == marks.length || marks[mark + MARK_WORDS] != marks[mark]);
    }

    /** The instruction whose one fragment starts a plain unit that reads no variable; {@code NONE} for any other. */
    private int firstWords(Executable program, int address) {
        UnitIndex units = program.units();
        int unit = units.at(address);
        int[] code = program.code;
        int text = code[address] == Opcode.GLUE.ordinal() ? address + Opcode.GLUE.length() : address;
        boolean plain = unit != NONE && units.isPlain(unit) && globalsOf(unit).length == 0;
        return plain
                        && text < code.length
                        && units.at(text) == unit
                        && code[text] == Opcode.TEXT.ordinal()
                        && TextFragment.isWords(program.bytecode().strings().get(code[text + 1]))
                ? text
                : NONE;
    }

    @SuppressWarnings("ReferenceEquality") // A program gives all its stories the same list.
    boolean isFor(List<Language> translations) {
        return languages == translations || (languages.isEmpty() && translations.isEmpty());
    }

    /** Whether the words that come from an address begin a unit that has no mark. */
    boolean beginsUnmarked(int address) {
        return beginsUnmarked[address];
    }

    boolean readsVariables() {
        return globals.length > 0;
    }

    int[] globalsOf(int unit) {
        return unit == NONE || !readsVariables() ? NO_GLOBALS : globals[unit];
    }

    /** Text that goes into a tag or a string is not translated, so nothing is noted there. */
    void before(int address, Machine machine) {
        if (markAt[address] != 0) {
            note(address, machine);
        }
    }

    private void note(int address, Machine machine) {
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
