package dev.dormouse.compiler.internal.tools.chart;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.tools.chart.Chart.EdgeKind;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.StackDepths;

/** Draws the ways in which a flow goes, or is sent, from one knot to another. */
final class DivertEdges {
    private final WriterAnalysis influences;
    private final Bytecode bytecode;
    private final ChartBuilder sketch;
    /** A thread is a fork, and then a divert before the address at which the forking thread goes on. */
    private int threadEnd;

    DivertEdges(WriterAnalysis influences, ChartBuilder sketch) {
        this.influences = influences;
        this.bytecode = influences.bytecode();
        this.sketch = sketch;
    }

    /** What stands after a divert in the same weave leads nowhere, as it never runs. */
    void draw() {
        StackDepths depths = StackDepths.of(bytecode);
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            if (depths.isReachable(address)) {
                draw(address);
            }
        }
    }

    private void draw(int address) {
        int[] code = bytecode.code();
        switch (bytecode.opcodeAt(address)) {
            case FORK -> threadEnd = code[address + 1];
            case DIVERT -> route(address, code[address + 1], divertOrThread(address));
            case TUNNEL -> route(address, code[address + 1], EdgeKind.TUNNEL);
            case CALL, CALL_EXTERNAL -> route(address, influences.inference().destinationOf(address), EdgeKind.CALL);
            case PUSH_PLACE -> useTarget(address, code[address + 1]);
            case GET_GLOBAL -> {
                Global global = bytecode.globals().get(code[address + 1]);
                if (global.push() == Opcode.PUSH_PLACE) {
                    route(address, addressOf(global.operand()), EdgeKind.VALUE);
                }
            }
            case SLEEP -> sketch.sleeping.set(sketch.nodeAt(address));
            case END -> sketch.ending.set(sketch.nodeAt(address));
            default -> {}
        }
    }

    private void useTarget(int address, int place) {
        Opcode user = bytecode.opcodeAt(bytecode.next(address));
        EdgeKind way = switch (user.stackTargetUse()) {
            case SPAWN -> EdgeKind.SPAWN;
            case STOP -> EdgeKind.STOP;
            case TUNNEL -> EdgeKind.TUNNEL;
            case DIVERT -> divertOrThread(address);
            case QUERY -> null;
            case CALL, NONE -> user == Opcode.EQUAL || user == Opcode.NOT_EQUAL ? null : EdgeKind.VALUE;
        };
        if (way != null) {
            route(address, addressOf(place), way);
        }
    }

    private EdgeKind divertOrThread(int address) {
        return address < threadEnd ? EdgeKind.THREAD : EdgeKind.DIVERT;
    }

    private int addressOf(int place) {
        return bytecode.places().get(place).address();
    }

    /** A knot's loops are its own business, but one that starts or stops its like is worth seeing. */
    private void route(int from, int to, EdgeKind way) {
        if (to >= 0 && (sketch.nodeAt(from) != sketch.nodeAt(to) || way == EdgeKind.SPAWN || way == EdgeKind.STOP)) {
            sketch.arrow(sketch.nodeAt(from), sketch.nodeAt(to), way);
        }
    }
}
