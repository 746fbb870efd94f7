package dev.dormouse.compiler.internal.tools.chart;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.tools.chart.Chart.EdgeKind;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.StackDepths;

/** Adds an edge for each divert, tunnel, thread, call, spawn and stop between knots. */
final class DivertEdges {
    private final WriterAnalysis writerAnalysis;
    private final Bytecode bytecode;
    private final ChartBuilder builder;
    /** A thread is a fork, and then a divert before the address at which the forking thread goes on. */
    private int threadEnd;

    DivertEdges(WriterAnalysis writerAnalysis, ChartBuilder builder) {
        this.writerAnalysis = writerAnalysis;
        this.bytecode = writerAnalysis.bytecode();
        this.builder = builder;
    }

    /** Unreachable code, such as what follows a divert in the same weave, gets no edges. */
    void addEdges() {
        StackDepths depths = StackDepths.of(bytecode);
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            if (depths.isReachable(address)) {
                addEdges(address);
            }
        }
    }

    private void addEdges(int address) {
        int[] code = bytecode.code();
        switch (bytecode.opcodeAt(address)) {
            case FORK -> threadEnd = code[address + 1];
            case DIVERT -> addEdge(address, code[address + 1], divertOrThread(address));
            case TUNNEL -> addEdge(address, code[address + 1], EdgeKind.TUNNEL);
            case CALL, CALL_EXTERNAL ->
                addEdge(address, writerAnalysis.inference().destinationOf(address), EdgeKind.CALL);
            case PUSH_PLACE -> useTarget(address, code[address + 1]);
            case GET_GLOBAL -> {
                Global global = bytecode.globals().get(code[address + 1]);
                if (global.push() == Opcode.PUSH_PLACE) {
                    addEdge(address, addressOf(global.operand()), EdgeKind.VALUE);
                }
            }
            case SLEEP -> builder.sleeping.set(builder.nodeAt(address));
            case END -> builder.ending.set(builder.nodeAt(address));
            default -> {}
        }
    }

    private void useTarget(int address, int place) {
        Opcode user = bytecode.opcodeAt(bytecode.next(address));
        EdgeKind kind = switch (user.stackTargetUse()) {
            case SPAWN -> EdgeKind.SPAWN;
            case STOP -> EdgeKind.STOP;
            case TUNNEL -> user.armsInterrupt() ? EdgeKind.INTERRUPT : EdgeKind.TUNNEL;
            case DIVERT -> user.armsInterrupt() ? EdgeKind.INTERRUPT : divertOrThread(address);
            case STOP_HANDLER -> EdgeKind.ON_STOP;
            case QUERY -> null;
            case CALL, NONE -> user == Opcode.EQUAL || user == Opcode.NOT_EQUAL ? null : EdgeKind.VALUE;
        };
        if (kind != null) {
            addEdge(address, addressOf(place), kind);
        }
    }

    private EdgeKind divertOrThread(int address) {
        return address < threadEnd ? EdgeKind.THREAD : EdgeKind.DIVERT;
    }

    private int addressOf(int place) {
        return bytecode.places().get(place).address();
    }

    /** Edges from a knot to itself are left out, except for a spawn or a stop. */
    private void addEdge(int from, int to, EdgeKind kind) {
        if (to >= 0
                && (builder.nodeAt(from) != builder.nodeAt(to) || kind == EdgeKind.SPAWN || kind == EdgeKind.STOP)) {
            builder.edge(builder.nodeAt(from), builder.nodeAt(to), kind);
        }
    }
}
