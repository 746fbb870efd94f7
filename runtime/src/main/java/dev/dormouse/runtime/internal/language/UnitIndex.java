package dev.dormouse.runtime.internal.language;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.UnitTable;
import dev.dormouse.runtime.internal.program.UnitTable.Kind;
import dev.dormouse.runtime.internal.program.UnitTable.Unit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a program's units by address, by value and by stored name. Any number of threads may share one. */
public final class UnitIndex {
    private static final int MAX_RECENT_TRACES = 1 << 12;

    private final UnitTable table;
    private final Bytecode bytecode;
    private final String[] strings;
    private final int[] unitAt;
    private final Map<String, Integer> literals = new HashMap<>();
    private final Map<Integer, Integer> items = new HashMap<>();
    private int longestLiteral = NONE;

    /** Traces by their hashes, in a table whose size is a power of two. A race only loses a chance to share one. */
    final @Nullable UnitTrace[] recentTraces;

    private volatile @Nullable Map<String, Integer> byKey;

    /**
     * Indexes a program's units.
     *
     * @param strings the constants that the program will push. A literal is known by its identity, so that an equal
     *     string from a player is not translated; each gets an object of its own here.
     */
    public UnitIndex(UnitTable table, Bytecode bytecode, String[] strings) {
        this.table = table;
        this.bytecode = bytecode;
        this.strings = strings;
        recentTraces = new UnitTrace[Math.min(4 * Integer.highestOneBit(size() | 1), MAX_RECENT_TRACES)];
        unitAt = new int[bytecode.code().length];
        Arrays.fill(unitAt, NONE);
        int[] ranges = table.ranges();
        for (int i = 0; i < ranges.length; i += UnitTable.RANGE_WORDS) {
            Arrays.fill(unitAt, ranges[i], ranges[i + 1], ranges[i + 2]);
        }
        for (int index = 0; index < size(); index++) {
            Unit unit = unit(index);
            if (unit.kind() == Kind.LITERAL) {
                strings[unit.value()] = copy(strings[unit.value()]);
                literals.put(strings[unit.value()], index);
                longestLiteral = Math.max(longestLiteral, strings[unit.value()].length());
            } else if (unit.kind() == Kind.ITEM) {
                items.put(unit.value(), index);
            }
        }
    }

    public UnitTable table() {
        return table;
    }

    public int size() {
        return table.units().size();
    }

    public Unit unit(int index) {
        return table.units().get(index);
    }

    public boolean isPlain(int unit) {
        return unit(unit).kind() == Kind.PLAIN;
    }

    /** The unit that an instruction belongs to, or {@link Bytecode#NONE}. */
    public int at(int address) {
        return unitAt[address];
    }

    public int ofItem(int item) {
        return items.getOrDefault(item, NONE);
    }

    /** The unit of a string that came from a literal; {@link Bytecode#NONE} for any other, whatever it spells. */
    @SuppressWarnings({"ReferenceEquality", "StringEquality"})
    public int ofString(String text) {
        Integer unit = text.length() > longestLiteral ? null : literals.get(text);
        return unit != null && strings[unit(unit).value()] == text ? unit : NONE;
    }

    /** The literal with this spelling, if the story still has one; or else the text itself. */
    public String asLiteral(String text) {
        Integer unit = literals.get(text);
        return unit == null ? text : strings[unit(unit).value()];
    }

    /** An equal string that is never translated. */
    public String asPlainText(String text) {
        return ofString(text) == NONE ? text : copy(text);
    }

    /** A new object, since identity is what marks a literal. */
    private static String copy(String text) {
        return new String(text);
    }

    public List<String> idsOf(int unit) {
        return unit == NONE || unit(unit).id().isEmpty()
                ? List.of()
                : List.of(unit(unit).id());
    }

    /** Names a unit in stored text; empty for one that cannot be translated. */
    String key(int unit) {
        return unit == NONE || unit(unit).id().isEmpty()
                ? ""
                : unit(unit).id() + "@" + Integer.toHexString(unit(unit).checksum());
    }

    /** The unit that a key names; {@link Bytecode#NONE} if it has been reworded or removed. */
    int ofKey(String key) {
        Map<String, Integer> known = byKey;
        if (known == null) {
            known = new HashMap<>();
            for (int unit = 0; unit < size(); unit++) {
                known.put(key(unit), unit);
            }
            known.remove("");
            byKey = known;
        }
        return known.getOrDefault(key, NONE);
    }

    Bytecode bytecode() {
        return bytecode;
    }

    /** Differs between programs whose compiled translations cannot be exchanged. */
    public int checksum() {
        int sum = 0;
        for (Unit unit : table.units()) {
            sum = 31 * (31 * sum + unit.id().hashCode()) + unit.checksum();
        }
        for (int global = 0; global < bytecode.globals().size(); global++) {
            sum = 31 * sum + bytecode.globals().get(global).name().hashCode();
        }
        return sum;
    }
}
