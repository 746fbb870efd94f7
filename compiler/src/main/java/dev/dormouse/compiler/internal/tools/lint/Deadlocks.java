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
 * Finds the sleeps whose condition is false at the start, and reads only cells that are written after such sleeps. Each
 * is assumed to block until the reachability walk finds an instruction that writes one of its cells.
 */
final class Deadlocks {

    private final WriterAnalysis writerAnalysis;
    private final Bytecode bytecode;
    private final BitSet blocked = new BitSet();
    private final Int2ObjectOpenHashMap<IntList> sleepsByCell = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectOpenHashMap<IntList> cellsByWriter = new Int2ObjectOpenHashMap<>();
    private final Reachability reachability;

    private Deadlocks(WriterAnalysis writerAnalysis) {
        this.writerAnalysis = writerAnalysis;
        bytecode = writerAnalysis.bytecode();
        reachability = new Reachability(bytecode, blocked);
    }

    /**
     * The sleeps that a flow can come to, and that never end.
     *
     * @param wakeable the conditions that something changes. The rest have a warning of their own, and are assumed not
     *     to block.
     * @param reachable the code that can run, if every sleep ends. The game may jump to the rest.
     */
    static BitSet find(WriterAnalysis writerAnalysis, RunningStory fresh, BitSet wakeable, BitSet reachable) {
        Deadlocks deadlocks = new Deadlocks(writerAnalysis);
        for (int index = 0; index < deadlocks.bytecode.sleeps().size(); index++) {
            SleepSite sleep = deadlocks.bytecode.sleeps().get(index);
            int condition = sleep.condition();
            boolean waits = sleep.isOpenEnded() && wakeable.get(condition);
            if (waits && deadlocks.isPredictable(condition) && fresh.isFalse(condition)) {
                deadlocks.block(index, condition);
            }
        }
        return deadlocks.blocked.isEmpty() ? deadlocks.blocked : deadlocks.walk(reachable);
    }

    private boolean isPredictable(int index) {
        Condition condition = bytecode.conditions().get(index);
        for (int address = condition.start(); address < condition.end(); address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            // These results can differ from flow to flow, or take long to compute.
            if (opcode.effects().targetUse() == TargetUse.CALL
                    || opcode.effects().reads().contains(CellKind.FLOW_STATE)
                    || opcode.effects().reads().contains(CellKind.FLOW_NAME)
                    || opcode.operands().contains(Operand.TEMP)) {
                return false;
            }
        }
        int[] cells = writerAnalysis.reads().firstCells(index);
        return cells.length < ConditionReads.CELL_LIMIT
                && Arrays.stream(cells)
                        .allMatch(cell -> writerAnalysis.outsideWriterOf(cell).isEmpty());
    }

    private void block(int sleep, int condition) {
        blocked.set(sleep);
        for (int cell : writerAnalysis.reads().firstCells(condition)) {
            if (!sleepsByCell.containsKey(cell)) {
                sleepsByCell.put(cell, new IntArrayList());
                for (int writer : writerAnalysis.writersOf(cell)) {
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
                reachability.add(place.address());
            }
        }
        while (reachability.hasNext()) {
            unblockBy(reachability.next());
        }
        BitSet stuck = new BitSet();
        blocked.stream().filter(reachability::hasReachedSleep).forEach(stuck::set);
        return stuck;
    }

    private void unblockBy(int writer) {
        for (int cell : cellsByWriter.getOrDefault(writer, IntList.of())) {
            IntList sleeps = sleepsByCell.put(cell, IntList.of());
            for (int sleep : sleeps) {
                blocked.clear(sleep);
                if (reachability.hasReachedSleep(sleep)) {
                    reachability.add(bytecode.sleeps().get(sleep).resume());
                }
            }
        }
    }
}
