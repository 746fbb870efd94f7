package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The variables that a player may take and give back, as in {@code ~ at_the_pump = PLAYER()}: shared strings that a
 * choice or a sleep reads, and that some line sets to something other than the player's name.
 */
final class Holds {
    /** By the address of a line that writes each. */
    private final Map<Integer, String> names = new LinkedHashMap<>();

    Holds(WriterAnalysis analysis) {
        Bytecode bytecode = analysis.bytecode();
        BitSet awaited = new BitSet();
        for (int index = 0; index < bytecode.conditions().size(); index++) {
            if (bytecode.conditions().get(index).kind() != Condition.Kind.CONDITIONAL) {
                Arrays.stream(analysis.reads().firstCells(index)).forEach(awaited::set);
            }
        }
        BitSet takes = new BitSet();
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            if (bytecode.opcodeAt(address) == Opcode.PLAYER) {
                takes.set(bytecode.next(address));
            }
        }
        for (int cell = 0; cell < bytecode.globals().size(); cell++) {
            Global global = bytecode.globals().get(cell);
            if (awaited.get(cell)
                    && global.push() == Opcode.PUSH_STRING
                    && !global.marks().local()
                    && !global.marks().table()) {
                int[] writers = analysis.writersOf(cell);
                if (!Arrays.stream(writers).allMatch(takes::get)) {
                    names.put(
                            Arrays.stream(writers)
                                    .filter(takes::get)
                                    .findFirst()
                                    .orElse(writers[0]),
                            global.name());
                }
            }
        }
    }

    /** The addresses of those that name one of these players. */
    List<Integer> keptBy(List<String> players, Story story) {
        return names.keySet().stream()
                .filter(address -> story.get(nameAt(address)) instanceof Value.StringValue holder
                        && players.contains(holder.value()))
                .toList();
    }

    String nameAt(int address) {
        return Objects.requireNonNull(names.get(address));
    }
}
