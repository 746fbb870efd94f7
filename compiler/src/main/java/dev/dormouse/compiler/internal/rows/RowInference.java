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
 * Infers a story's rows (the cells that each condition and function may read and write), and explains impure ones. Rows
 * may name too many cells, never too few. Each stage is a graph search, so the time is linear in the code's size. Not
 * thread-safe.
 */
public final class RowInference {
    private final Bytecode bytecode;
    private final StackDataFlow values;
    private final JumpTargets jumpTargets;
    private final RefAnalysis references;
    private final InstructionEffects effects;
    private final RowBuilder builder;
    private final int[] pathsToSideEffects;
    private final Rows rows;
    private @Nullable WriterIndex writers;

    private RowInference(Bytecode bytecode) {
        this.bytecode = bytecode;
        values = new StackDataFlow(bytecode);
        jumpTargets = new JumpTargets(bytecode, values);
        references = new RefAnalysis(bytecode, values, jumpTargets);
        effects = new InstructionEffects(bytecode, values, jumpTargets, references);
        builder = new RowBuilder(bytecode, effects, jumpTargets);
        pathsToSideEffects = builder.pathsToSideEffects();
        rows = builder.finish(pathsToSideEffects);
    }

    public static RowInference of(Bytecode bytecode) {
        return new RowInference(bytecode);
    }

    public Rows rows() {
        return rows;
    }

    /** Expands each condition's row to the full list of cells that it may read, for tools to show. */
    public ConditionReads conditionReads() {
        return new ConditionReads(bytecode, rows, references);
    }

    /** The index of the scope that an address lies in. */
    public int scopeOf(int address) {
        return jumpTargets.scopeOf(address);
    }

    /**
     * Where a divert, tunnel, call or spawn leads; negative for other instructions, and if it is known only at run
     * time.
     */
    public int destinationOf(int address) {
        return jumpTargets.of(address);
    }

    /** The place on top of the stack before an instruction; negative unless it is always the same one. */
    public int constantTargetOf(int address) {
        return values.constantTarget(address);
    }

    /** Whether the reference that an instruction pushes can be written through. */
    public boolean isWrittenThrough(int address) {
        return references.isWritten(address);
    }

    /** The side effect that checking a condition could have; empty if it is pure. */
    public Optional<Impurity> impurityOf(int condition) {
        int row = rows.ofCondition()[condition];
        if (pathsToSideEffects[row] == NONE) {
            return Optional.empty();
        }
        List<Impurity.Call> calls = new ArrayList<>();
        int caller = NONE;
        while (pathsToSideEffects[row] != Graph.GOAL) {
            int edge = pathsToSideEffects[row];
            row = builder.inclusions().target(edge);
            // A call through a value takes two edges: to the wildcard, and from there with no address of its own.
            if (builder.inclusions().address(edge) != NONE) {
                caller = builder.inclusions().address(edge);
            }
            if (builder.scopeOfRow(row) != NONE) {
                calls.add(new Impurity.Call(caller, builder.scopeOfRow(row)));
            }
        }
        return Optional.of(explain(builder.ownSideEffect(row), calls));
    }

    private Impurity explain(int sideEffect, List<Impurity.Call> calls) {
        Purity reason = effects.purityOf(sideEffect, calls.isEmpty());
        String subject = switch (reason) {
            case WRITES_GLOBAL ->
                bytecode.globals().get(bytecode.code()[sideEffect + 1]).name();
            case WRITES_REFERENCE ->
                bytecode.scopes().get(jumpTargets.scopeOf(sideEffect)).temps().get(bytecode.code()[sideEffect + 1]);
            default -> "";
        };
        Opcode opcode = bytecode.opcodeAt(sideEffect);
        int address = opcode == Opcode.REF_GLOBAL || opcode == Opcode.REF_TEMP
                ? references.traceWrite(sideEffect, calls)
                : sideEffect;
        return new Impurity(reason, subject, address, List.copyOf(calls));
    }

    /**
     * The addresses that can write a cell, ascending. A write through a {@code ref} parameter is listed where the
     * global is passed, and a choice counts as writing the number of turns.
     */
    public int[] writersOf(int cell) {
        if (writers == null) {
            writers = new WriterIndex(bytecode, effects);
        }
        return writers.of(cell);
    }
}
