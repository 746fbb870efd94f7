package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.rows.Impurity.Reason;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Opcode;
import org.jspecify.annotations.Nullable;

/** What a single instruction does to the world. */
final class Effects {
    /** Row sources beside the scopes, which are numbered from 0: all that an unknown value could stand for. */
    enum Wildcard {
        ANY_VISITS,
        ANY_TURN_STAMP,
        ANY_CALL,
        ANY_DIVERT
    }

    /** Hears an instruction's effects. */
    interface Listener {
        default void reads(int cell) {}

        void writes(int cell);

        /** The code at {@code destination} runs too; {@code called} if as a function. */
        default void enters(int destination, boolean called) {}

        default void covers(Wildcard wildcard) {}
    }

    private final Bytecode bytecode;
    private final int[] code;
    private final CellLayout cells;
    private final ValueFlow values;
    private final JumpTargets destinations;
    private final RefAnalysis references;

    Effects(Bytecode bytecode, ValueFlow values, JumpTargets destinations, RefAnalysis references) {
        this.bytecode = bytecode;
        this.values = values;
        this.destinations = destinations;
        this.references = references;
        code = bytecode.code();
        cells = bytecode.cells();
    }

    void tell(int address, Listener listener) {
        Opcode opcode = bytecode.opcodeAt(address);
        int operand = opcode.length() > 1 ? code[address + 1] : NONE;
        switch (opcode) {
            case GET_GLOBAL -> listener.reads(operand);
            case SET_GLOBAL -> listener.writes(operand);
            case REF_GLOBAL -> {
                listener.reads(operand);
                if (references.isWritten(address)) {
                    listener.writes(operand);
                }
            }
            case VISIT -> {
                listener.writes(cells.visits(operand));
                listener.writes(cells.turnStamp(operand));
            }
            case ADVANCE -> {
                listener.reads(cells.visits(operand));
                listener.writes(cells.visits(operand));
            }
            case GET_VISITS -> listener.reads(cells.visits(operand));
            case GET_TURNS_SINCE -> {
                listener.reads(cells.turnStamp(operand));
                listener.reads(cells.turns());
            }
            case VISITS_OF_VALUE -> tellCount(address, Wildcard.ANY_VISITS, listener);
            case TURNS_SINCE_VALUE -> {
                tellCount(address, Wildcard.ANY_TURN_STAMP, listener);
                listener.reads(cells.turns());
            }
            case TURNS -> listener.reads(cells.turns());
            case NOW -> listener.reads(cells.clock());
            case PLAYERS -> listener.reads(cells.players());
            case SHUFFLE -> listener.reads(cells.seed());
            case RANDOM, LIST_RANDOM -> {
                listener.reads(cells.seed());
                listener.reads(cells.previousRandom());
                listener.writes(cells.previousRandom());
            }
            case SEED_RANDOM -> {
                listener.writes(cells.seed());
                listener.writes(cells.previousRandom());
            }
            case CHOICE -> {
                ChoiceSite choice = bytecode.choices().get(operand);
                if (choice.onceOnly()) {
                    listener.reads(cells.visits(choice.counter()));
                }
                listener.writes(cells.turns());
            }
            case CALL_EXTERNAL -> {
                listener.reads(cells.signal(operand));
                tellDestination(address, true, listener);
            }
            case CALL, CALL_VALUE -> tellDestination(address, true, listener);
            case DIVERT, DIVERT_TO_VALUE, TUNNEL, TUNNEL_TO_VALUE, TUNNEL_ONWARDS ->
                tellDestination(address, false, listener);
            default -> {}
        }
    }

    private void tellCount(int address, Wildcard wildcard, Listener listener) {
        int place = values.constantTarget(address);
        if (place == NONE) {
            listener.covers(wildcard);
        } else {
            tellCountOf(place, wildcard, listener);
        }
    }

    /** Tells the one cell of a place that {@code ANY_VISITS} or {@code ANY_TURN_STAMP} stands for. */
    void tellCountOf(int place, Wildcard wildcard, Listener listener) {
        int counter = bytecode.places().get(place).counter();
        listener.reads(wildcard == Wildcard.ANY_VISITS ? cells.visits(counter) : cells.turnStamp(counter));
    }

    private void tellDestination(int address, boolean called, Listener listener) {
        int destination = destinations.of(address);
        if (destination == JumpTargets.UNKNOWN) {
            listener.covers(called ? Wildcard.ANY_CALL : Wildcard.ANY_DIVERT);
        } else if (destination != NONE) {
            listener.enters(destination, called);
        }
    }

    /**
     * Why an instruction leaves a trace by itself, or null.
     *
     * @param inCondition whether it stands in the condition itself. A write through a function's {@code ref} parameter
     *     is held against whoever passed it, but a condition's temps were passed before the check began.
     */
    @Nullable
    Reason traceOf(int address, boolean inCondition) {
        return switch (bytecode.opcodeAt(address)) {
            case SET_GLOBAL -> Reason.WRITES_GLOBAL;
            case REF_GLOBAL -> references.isWritten(address) ? Reason.WRITES_GLOBAL : null;
            case SET_TEMP -> inCondition && references.namesReference(address) ? Reason.WRITES_REFERENCE : null;
            case REF_TEMP ->
                inCondition && references.isWritten(address) && references.namesReference(address)
                        ? Reason.WRITES_REFERENCE
                        : null;
            case RANDOM, LIST_RANDOM, SHUFFLE -> Reason.DRAWS_RANDOM;
            case SEED_RANDOM -> Reason.SEEDS_RANDOM;
            case ADVANCE -> Reason.ADVANCES_SEQUENCE;
            case SPAWN -> Reason.SPAWNS;
            case STOP -> Reason.STOPS;
            case CHOICE -> Reason.OFFERS_CHOICE;
            case FORK -> Reason.STARTS_THREAD;
            case SLEEP -> Reason.SLEEPS;
            case DONE, END -> Reason.ENDS_FLOW;
            default -> null;
        };
    }
}
