package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Purity;
import dev.dormouse.runtime.internal.program.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a story, and the reasons behind them. Rows may name too many cells, never too few. Each step is a search
 * of a graph, so the whole takes time in proportion to the code. Not for sharing between threads.
 */
public final class RowInference {
    private final Bytecode bytecode;
    private final JumpTargets destinations;
    private final RefAnalysis references;
    private final InstructionEffects effects;
    private final RowBuilder builder;
    private final int[] pathsToTraces;
    private final Rows rows;
    private @Nullable WriterIndex writers;

    private RowInference(Bytecode bytecode) {
        this.bytecode = bytecode;
        StackDataFlow values = new StackDataFlow(bytecode);
        destinations = new JumpTargets(bytecode, values);
        references = new RefAnalysis(bytecode, values, destinations);
        effects = new InstructionEffects(bytecode, values, destinations, references);
        builder = new RowBuilder(bytecode, effects, destinations);
        pathsToTraces = builder.pathsToTraces();
        rows = builder.finish(pathsToTraces);
    }

    public static RowInference of(Bytecode bytecode) {
        return new RowInference(bytecode);
    }

    public Rows rows() {
        return rows;
    }

    /** Spells the conditions' rows out, for a person to read. */
    public ConditionReads conditionReads() {
        return new ConditionReads(bytecode, rows, references);
    }

    /** The index of the scope that an address lies in. */
    public int scopeOf(int address) {
        return destinations.scopeOf(address);
    }

    /** Where a divert, tunnel, call or spawn leads; negative for other instructions, and if only a run can tell. */
    public int destinationOf(int address) {
        return destinations.of(address);
    }

    /** Why a condition cannot be checked without a trace; empty if it is pure. */
    public Optional<Impurity> impurityOf(int condition) {
        int row = rows.ofCondition()[condition];
        if (pathsToTraces[row] == NONE) {
            return Optional.empty();
        }
        List<Impurity.Call> calls = new ArrayList<>();
        int caller = NONE;
        while (pathsToTraces[row] != Graph.GOAL) {
            int edge = pathsToTraces[row];
            row = builder.inclusions().target(edge);
            // A call through a value takes two edges: to the wildcard, and from there with no address of its own.
            if (builder.inclusions().address(edge) != NONE) {
                caller = builder.inclusions().address(edge);
            }
            if (builder.scopeOfRow(row) != NONE) {
                calls.add(new Impurity.Call(caller, builder.scopeOfRow(row)));
            }
        }
        return Optional.of(explain(builder.ownTrace(row), calls));
    }

    private Impurity explain(int trace, List<Impurity.Call> calls) {
        Purity reason = effects.purityOf(trace, calls.isEmpty());
        String subject = switch (reason) {
            case WRITES_GLOBAL ->
                bytecode.globals().get(bytecode.code()[trace + 1]).name();
            case WRITES_REFERENCE ->
                bytecode.scopes().get(destinations.scopeOf(trace)).temps().get(bytecode.code()[trace + 1]);
            default -> "";
        };
        Opcode opcode = bytecode.opcodeAt(trace);
        int address =
                opcode == Opcode.REF_GLOBAL || opcode == Opcode.REF_TEMP ? references.traceWrite(trace, calls) : trace;
        return new Impurity(reason, subject, address, List.copyOf(calls));
    }

    /**
     * The addresses that can write a cell, ascending. A write through a {@code ref} parameter is listed where the global
     * is passed, and a choice counts as writing the number of turns.
     */
    public int[] writersOf(int cell) {
        if (writers == null) {
            writers = new WriterIndex(bytecode, effects);
        }
        return writers.of(cell);
    }
}
