package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.internal.rows.ConditionReads;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellKind;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.program.TargetUse;
import dev.dormouse.runtime.internal.story.RunningStory;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds the sleeps whose condition is false at the start, and reads only what is written beyond such sleeps. Each is
 * taken to be shut, until the walk comes to something that writes one of its cells.
 */
final class Deadlocks {

    private final WriterAnalysis influences;
    private final Bytecode bytecode;
    private final BitSet shut = new BitSet();
    private final Int2ObjectOpenHashMap<IntList> sleepsByCell = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectOpenHashMap<IntList> cellsByWriter = new Int2ObjectOpenHashMap<>();
    private final Reachability reach;

    private Deadlocks(WriterAnalysis influences) {
        this.influences = influences;
        bytecode = influences.bytecode();
        reach = new Reachability(bytecode, shut);
    }

    /**
     * The sleeps that a flow can come to, and that never end.
     *
     * @param wakeable the conditions that something changes. The rest have a warning of their own, and count as open.
     * @param reachable the code that can run, if every sleep ends. The game may jump to the rest.
     */
    static BitSet find(WriterAnalysis influences, RunningStory fresh, BitSet wakeable, BitSet reachable) {
        Deadlocks deadlocks = new Deadlocks(influences);
        for (int index = 0; index < deadlocks.bytecode.sleeps().size(); index++) {
            SleepSite sleep = deadlocks.bytecode.sleeps().get(index);
            int condition = sleep.condition();
            boolean waits = sleep.isOpenEnded() && wakeable.get(condition);
            if (waits && deadlocks.isForeseeable(condition) && fresh.isFalse(condition)) {
                deadlocks.shut(index, condition);
            }
        }
        return deadlocks.walk(reachable);
    }

    private boolean isForeseeable(int index) {
        Condition condition = bytecode.conditions().get(index);
        for (int address = condition.start(); address < condition.end(); address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            // These results can differ from flow to flow, or take long to compute.
            if (opcode.effects().targetUse() == TargetUse.CALL
                    || opcode.effects().reads().contains(CellKind.FLOW_STATE)
                    || opcode.operands().contains(Operand.TEMP)) {
                return false;
            }
        }
        int[] cells = influences.reads().firstCells(index);
        return cells.length < ConditionReads.CELL_LIMIT
                && Arrays.stream(cells)
                        .allMatch(cell -> influences.outsideWriterOf(cell).isEmpty());
    }

    private void shut(int sleep, int condition) {
        shut.set(sleep);
        for (int cell : influences.reads().firstCells(condition)) {
            if (!sleepsByCell.containsKey(cell)) {
                sleepsByCell.put(cell, new IntArrayList());
                for (int writer : influences.writersOf(cell)) {
                    cellsByWriter
                            .computeIfAbsent(writer, unused -> new IntArrayList())
                            .add(cell);
                }
            }
            sleepsByCell.get(cell).add(sleep);
        }
    }

    private BitSet walk(BitSet reachable) {
        for (Place place : bytecode.places()) {
            if (!reachable.get(place.address())) {
                reach.add(place.address());
            }
        }
        while (reach.hasNext()) {
            openBy(reach.next());
        }
        BitSet stuck = new BitSet();
        shut.stream().filter(reach::hasMet).forEach(stuck::set);
        return stuck;
    }

    private void openBy(int writer) {
        for (int cell : cellsByWriter.getOrDefault(writer, IntList.of())) {
            IntList sleeps = sleepsByCell.put(cell, IntList.of());
            for (int sleep : sleeps) {
                shut.clear(sleep);
                if (reach.hasMet(sleep)) {
                    reach.add(bytecode.sleeps().get(sleep).resume());
                }
            }
        }
    }
}
