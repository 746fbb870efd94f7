package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellKind;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.OpcodeEffects;
import dev.dormouse.runtime.internal.program.Purity;
import dev.dormouse.runtime.internal.program.TargetUse;

/** Resolves the {@link OpcodeEffects} of one instruction to the cells and code of its story. */
final class InstructionEffects {
    /**
     * Stands for every cell or scope that a divert target could name, when the target is known only at run time. Each
     * wildcard gets a row, as a scope does.
     */
    enum Wildcard {
        ANY_VISITS,
        ANY_TURN_STAMP,
        ANY_CALL,
        ANY_DIVERT
    }

    /** Receives an instruction's effects. */
    interface Listener {
        default void reads(int cell) {}

        void writes(int cell);

        /** The code at {@code destination} runs too; {@code called} if as a function. */
        default void enters(int destination, boolean called) {}

        default void usesWildcard(Wildcard wildcard) {}
    }

    private final Bytecode bytecode;
    private final int[] code;
    private final CellLayout cells;
    private final StackDataFlow values;
    private final JumpTargets jumpTargets;
    private final RefAnalysis references;

    InstructionEffects(Bytecode bytecode, StackDataFlow values, JumpTargets jumpTargets, RefAnalysis references) {
        this.bytecode = bytecode;
        this.values = values;
        this.jumpTargets = jumpTargets;
        this.references = references;
        code = bytecode.code();
        cells = bytecode.cells();
    }

    void report(int address, Listener listener) {
        OpcodeEffects effects = bytecode.opcodeAt(address).effects();
        for (int i = 0; i < effects.reads().size(); i++) {
            CellKind kind = effects.reads().get(i);
            int cell = cellOf(kind, address);
            if (cell != NONE) {
                listener.reads(cell);
            } else if (kind == CellKind.TARGET_VISITS) {
                listener.usesWildcard(Wildcard.ANY_VISITS);
            } else if (kind == CellKind.TARGET_TURN_STAMP) {
                listener.usesWildcard(Wildcard.ANY_TURN_STAMP);
            }
        }
        for (int i = 0; i < effects.writes().size(); i++) {
            int cell = cellOf(effects.writes().get(i), address);
            if (cell != NONE) {
                listener.writes(cell);
            }
        }
        // A spawned flow's reads and writes are its own.
        if (effects.targetUse().runsTarget() && effects.targetUse() != TargetUse.SPAWN) {
            reportDestination(
                    address,
                    effects.targetUse() == TargetUse.CALL || effects.targetUse() == TargetUse.STOP_HANDLER,
                    listener);
        }
    }

    /** Returns {@code NONE} if this instruction touches no such cell, or if its target is known only at run time. */
    private int cellOf(CellKind kind, int address) {
        int operand = bytecode.opcodeAt(address).length() > 1 ? code[address + 1] : NONE;
        return switch (kind) {
            case GLOBAL -> operand;
            case GLOBAL_IF_ASSIGNED -> references.isWritten(address) ? operand : NONE;
            case VISITS -> cells.visits(operand);
            case TURN_STAMP -> cells.turnStamp(operand);
            case CHOICE_VISITS -> {
                ChoiceSite choice = bytecode.choices().get(operand);
                yield choice.onceOnly() ? cells.visits(choice.counter()) : NONE;
            }
            case TARGET_VISITS -> counterCell(values.constantTarget(address), Wildcard.ANY_VISITS);
            case TARGET_TURN_STAMP -> counterCell(values.constantTarget(address), Wildcard.ANY_TURN_STAMP);
            case SIGNAL -> cells.signal(operand);
            case TURN_COUNT -> cells.turns();
            case CLOCK -> cells.clock();
            case PLAYER_COUNT -> cells.players();
            case SEED -> cells.seed();
            case PREVIOUS_RANDOM -> cells.previousRandom();
            case FLOWS -> cells.flows();
            case FLOW_NAME -> cells.flowName();
            case FLOW_STATE -> NONE;
        };
    }

    /**
     * The cell of one place that {@code ANY_VISITS} or {@code ANY_TURN_STAMP} stands for; {@code NONE} for no place.
     */
    int counterCell(int place, Wildcard wildcard) {
        if (place == NONE) {
            return NONE;
        }
        int counter = bytecode.places().get(place).counter();
        return wildcard == Wildcard.ANY_VISITS ? cells.visits(counter) : cells.turnStamp(counter);
    }

    private void reportDestination(int address, boolean called, Listener listener) {
        int destination = jumpTargets.of(address);
        if (destination == JumpTargets.UNKNOWN) {
            listener.usesWildcard(called ? Wildcard.ANY_CALL : Wildcard.ANY_DIVERT);
        } else if (destination != NONE) {
            listener.enters(destination, called);
        }
    }

    /**
     * The purity of one instruction, leaving out the code that it calls.
     *
     * @param inCondition whether it is in the condition itself. A write through a function's {@code ref} parameter is
     *     charged to the code that passed it, but a condition's temps were passed before the check began.
     */
    Purity purityOf(int address, boolean inCondition) {
        Opcode opcode = bytecode.opcodeAt(address);
        // These three have their side effect only when a reference is assigned through.
        boolean applies = switch (opcode) {
            case REF_GLOBAL -> references.isWritten(address);
            case SET_TEMP -> inCondition && references.namesReference(address);
            case REF_TEMP -> inCondition && references.isWritten(address) && references.namesReference(address);
            default -> true;
        };
        return applies ? opcode.effects().purity() : Purity.PURE;
    }
}
