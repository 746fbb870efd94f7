package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Turns a program's fast paths off. It stands in this package so that the runtime needs no such switch. */
public final class FastPathSwitch {
    /** Every kind of fast path by its name, found by reflection so that a new one cannot be left out. */
    public static final Map<String, Integer> KINDS = kinds();

    private final Executable program;
    private final int[] fastPaths;

    private FastPathSwitch(Executable program) {
        this.program = program;
        fastPaths = program.fastPaths.clone();
        // These are read from the code on first use, which must not be while it is overwritten.
        for (int condition = 0; condition < program.bytecode().conditions().size(); condition++) {
            program.dependenciesOfCondition(condition);
        }
    }

    /** From here on, the interpreter runs all of the program. */
    public static FastPathSwitch turnOff(Program program) {
        FastPathSwitch off = new FastPathSwitch(((LoadedProgram) program).executable());
        Arrays.fill(off.program.fastPaths, FastPaths.NONE);
        return off;
    }

    /** Whether a run comes to a fast path of that kind: it does if it goes otherwise when the story ends at each. */
    public boolean isReached(int kind, Supplier<?> run, Object usualOutcome) {
        int[] code = program.code.clone();
        for (int at = 0; at < code.length; at++) {
            if ((fastPaths[at] & FastPaths.KIND_MASK) == kind) {
                Arrays.fill(program.code, at, at + Opcode.of(code[at]).length(), Opcode.END.ordinal());
            }
        }
        try {
            return !Arrays.equals(code, program.code) && !run.get().equals(usualOutcome);
        } finally {
            System.arraycopy(code, 0, program.code, 0, code.length);
        }
    }

    private static Map<String, Integer> kinds() {
        Map<String, Integer> kinds = new TreeMap<>();
        for (Field field : FastPaths.class.getDeclaredFields()) {
            if (!Modifier.isPrivate(field.getModifiers()) && !field.getName().matches("NONE|KIND_.*")) {
                try {
                    kinds.put(field.getName(), field.getInt(null));
                } catch (IllegalAccessException e) {
                    throw new LinkageError("cannot read " + field, e);
                }
            }
        }
        return kinds;
    }
}
