package dev.dormouse.runtime.internal.format;

import static dev.dormouse.runtime.internal.format.Verifier.index;
import static dev.dormouse.runtime.internal.format.Verifier.require;
import static dev.dormouse.runtime.internal.program.UnitTable.MARK_WORDS;
import static dev.dormouse.runtime.internal.program.UnitTable.RANGE_WORDS;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.UnitTable;
import dev.dormouse.runtime.internal.program.UnitTable.Unit;
import java.util.Arrays;
import java.util.List;

/** Writes, reads and verifies the table of units in a compiled file. */
final class UnitCodec {
    /** Only a choice with a block in its text has ranges inside its own. The limit keeps loading linear. */
    private static final long MAX_OVERLAP = 1000;

    private UnitCodec() {}

    static void write(UnitTable table, Encoder out) {
        out.number(table.units().size());
        for (Unit unit : table.units()) {
            out.text(unit.id());
            out.number(unit.checksum());
            out.number(unit.kind().ordinal());
            out.number(unit.value());
        }
        writeRows(table.ranges(), RANGE_WORDS, out);
        writeRows(table.marks(), MARK_WORDS, out);
    }

    /** Each word is written as its difference from the same word of the row before. */
    private static void writeRows(int[] words, int width, Encoder out) {
        out.number(words.length);
        for (int i = 0; i < words.length; i++) {
            out.number(words[i] - (i < width ? 0 : words[i - width]));
        }
    }

    static UnitTable read(Decoder in) {
        UnitTable.Kind[] kinds = UnitTable.Kind.values();
        Unit[] units = new Unit[in.count()];
        for (int i = 0; i < units.length; i++) {
            units[i] = new Unit(in.text(), in.number(), in.oneOf(kinds), in.number());
        }
        return new UnitTable(List.of(units), readRows(RANGE_WORDS, in), readRows(MARK_WORDS, in));
    }

    private static int[] readRows(int width, Decoder in) {
        int[] words = in.numbers();
        require(words.length % width == 0, "a table of units is cut short");
        for (int i = width; i < words.length; i++) {
            words[i] += words[i - width];
        }
        return words;
    }

    static void verify(UnitTable table, Bytecode bytecode) {
        for (Unit unit : table.units()) {
            if (unit.kind() == UnitTable.Kind.LITERAL) {
                index(unit.value(), bytecode.strings().size(), "string");
            }
        }
        int length = bytecode.code().length;
        int[] ranges = table.ranges();
        boolean[] inUnit = new boolean[length];
        long covered = 0;
        for (int i = 0; i < ranges.length; i += RANGE_WORDS) {
            require(
                    ranges[i] >= 0 && ranges[i] <= ranges[i + 1] && ranges[i + 1] <= length,
                    "a unit is outside the code");
            index(ranges[i + 2], table.units().size(), "unit");
            covered += ranges[i + 1] - ranges[i];
            require(covered <= MAX_OVERLAP * length, "the units overlap");
            Arrays.fill(inUnit, ranges[i], ranges[i + 1], true);
        }
        int[] marks = table.marks();
        for (int i = 0; i < marks.length; i += MARK_WORDS) {
            index(marks[i], length, "address");
            require(inUnit[marks[i]] && marks[i + 2] >= 0, "a mark is outside its unit");
            index(marks[i + 1], UnitTable.BRANCH + 1, "kind of mark");
        }
    }
}
