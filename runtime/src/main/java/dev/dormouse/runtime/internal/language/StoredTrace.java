package dev.dormouse.runtime.internal.language;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Global;
import java.util.ArrayList;
import java.util.List;

/**
 * A trace as strings, with names in place of indices, so that it can be read by an edited story. A unit that has since
 * been reworded keeps its stored text.
 *
 * <p>Each step is one string: its kind, its number, a colon, its subject, a colon and its text. A unit's subject is
 * its id and checksum; it is `=` where it repeats the unit before. A colon or a backslash in it is escaped.
 */
public final class StoredTrace {
    private static final String SAME_UNIT = "=";

    private StoredTrace() {}

    public static List<String> write(UnitTrace trace, UnitIndex units) {
        List<String> stored = new ArrayList<>(trace.size());
        int lastUnit = NONE;
        for (int step = 0; step < trace.size(); step++) {
            int kind = trace.kind(step);
            int subject = trace.subject(step);
            String name;
            if (kind == UnitTrace.BRANCH) {
                name = Integer.toString(subject);
            } else if (kind == UnitTrace.VARIABLE) {
                name = units.bytecode().globals().get(subject).name();
            } else if (units.idsOf(subject).isEmpty()) {
                name = "";
            } else {
                name = subject == lastUnit
                        ? SAME_UNIT
                        : units.key(subject).replace("\\", "\\b").replace(":", "\\c");
                lastUnit = subject;
            }
            stored.add((char) kind + Integer.toString(trace.number(step)) + ":" + name + ":" + trace.text(step));
        }
        return stored;
    }

    /**
     * Reads what {@link #write} gave.
     *
     * @throws IllegalArgumentException if a step is malformed
     */
    public static UnitTrace read(List<String> stored, UnitIndex units) {
        UnitTrace.Builder trace = new UnitTrace.Builder();
        int lastUnit = NONE;
        for (String step : stored) {
            int first = step.indexOf(':');
            int second = step.indexOf(':', first + 1);
            if (first < 2 || second < 0 || "ut()bvlgi".indexOf(step.charAt(0)) < 0) {
                throw new IllegalArgumentException("`" + step + "` is not a part of a line");
            }
            char kind = step.charAt(0);
            String name = step.substring(first + 1, second);
            int subject = NONE;
            if (kind == UnitTrace.BRANCH) {
                subject = Integer.parseInt(name);
            } else if (kind == UnitTrace.VARIABLE) {
                subject = global(name, units.bytecode().globals());
            } else if (!name.isEmpty()) {
                lastUnit = name.equals(SAME_UNIT)
                        ? lastUnit
                        : units.ofKey(name.replace("\\c", ":").replace("\\b", "\\"));
                subject = lastUnit;
            }
            if (kind != UnitTrace.VARIABLE || subject != NONE) {
                trace.add(kind, subject, Integer.parseInt(step.substring(1, first)), step.substring(second + 1));
            }
        }
        return trace.build();
    }

    private static int global(String name, List<Global> globals) {
        for (int global = 0; global < globals.size(); global++) {
            if (globals.get(global).name().equals(name)) {
                return global;
            }
        }
        return NONE;
    }
}
