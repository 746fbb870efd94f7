package dev.dormouse.compiler.internal.tools.lint;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.TargetUse;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/** Which flows may run each instruction. A flow is known by where it starts. What the game spawns is not known. */
final class FlowReach {
    /** In place of one flow's start: more than one flow may run the instruction. */
    private static final int SEVERAL = -2;

    private final WriterAnalysis analysis;
    private final Bytecode bytecode;
    private final int[] flowAt;
    private final BitSet starts = new BitSet();
    private final BitSet withPlayer = new BitSet();
    private final BitSet withoutPlayer = new BitSet();

    /** For each cell that has been asked about, the flow that writes it. */
    private final Int2IntOpenHashMap flowOfWriters = new Int2IntOpenHashMap();

    private final IntArrayList worklist = new IntArrayList();
    private final IntConsumer visitLater = worklist::push;
    private boolean spawnsThroughVariable;

    FlowReach(WriterAnalysis analysis) {
        this.analysis = analysis;
        bytecode = analysis.bytecode();
        flowAt = new int[bytecode.code().length];
        Arrays.fill(flowAt, NONE);
        label(0, 0);
        markOwnership(0, withoutPlayer);
        for (Place place : bytecode.places()) {
            if (place.player()) {
                starts.set(place.address());
                label(place.address(), SEVERAL);
                markOwnership(place.address(), withPlayer);
            }
        }
        for (int address = 0; address < flowAt.length; address = bytecode.next(address)) {
            if (bytecode.opcodeAt(address).effects().targetUse() == TargetUse.SPAWN) {
                addStart(analysis.inference().destinationOf(address));
            }
        }
    }

    private void addStart(int start) {
        if (start < 0) {
            spawnsThroughVariable = true;
        } else {
            label(start, starts.get(start) ? SEVERAL : start);
            starts.set(start);
        }
    }

    /** A label changes twice at most, which keeps all the walks together linear. */
    private void label(int start, int flow) {
        worklist.push(start);
        while (!worklist.isEmpty()) {
            int address = worklist.popInt();
            int merged = merge(flowAt[address], flow);
            if (merged != flowAt[address]) {
                flowAt[address] = merged;
                if (!pushesSpawnTarget(address)) {
                    addSuccessors(address);
                } else {
                    worklist.push(bytecode.next(address));
                }
            }
        }
    }

    private static int merge(int flow, int other) {
        return flow == NONE || flow == other ? other : other == NONE ? flow : SEVERAL;
    }

    /** A spawned flow has its spawner's player. */
    private void markOwnership(int start, BitSet reached) {
        worklist.push(start);
        while (!worklist.isEmpty()) {
            int address = worklist.popInt();
            if (!reached.get(address)) {
                reached.set(address);
                addSuccessors(address);
            }
        }
    }

    private boolean pushesSpawnTarget(int address) {
        return bytecode.opcodeAt(address) == Opcode.PUSH_PLACE
                && bytecode.opcodeAt(bytecode.next(address)).stackTargetUse() == TargetUse.SPAWN;
    }

    private void addSuccessors(int address) {
        Reachability.forEachSuccessor(bytecode, address, visitLater);
        if (bytecode.opcodeAt(address) == Opcode.GET_GLOBAL) {
            Global global = bytecode.globals().get(bytecode.code()[address + 1]);
            if (global.push() == Opcode.PUSH_PLACE) {
                worklist.push(bytecode.places().get(global.operand()).address());
            }
        }
    }

    boolean isReached(int address) {
        return flowAt[address] != NONE;
    }

    boolean mayRunInMain(int address) {
        return flowAt[address] == 0 || flowAt[address] == SEVERAL;
    }

    boolean mayStartAt(Place place) {
        return spawnsThroughVariable || starts.get(place.address());
    }

    boolean runsWithPlayer(int address) {
        return withPlayer.get(address);
    }

    boolean runsWithoutPlayer(int address) {
        return withoutPlayer.get(address);
    }

    /** Whether a cell can change while a flow waits at this instruction. Picks are left out, since its own ends the wait. */
    boolean changesDuringWait(int cell, int address) {
        if (analysis.outsideWriterOf(cell).isPresent()) {
            return cell != bytecode.cells().turns();
        }
        if (!flowOfWriters.containsKey(cell)) {
            int flow = NONE;
            for (int writer : analysis.isLocal(cell) ? new int[0] : analysis.writersOf(cell)) {
                flow = merge(flow, flowAt[writer]);
            }
            flowOfWriters.put(cell, flow);
        }
        int writer = flowOfWriters.get(cell);
        return writer != NONE && merge(writer, flowAt[address]) == SEVERAL;
    }
}
