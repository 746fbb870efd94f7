package dev.dormouse.compiler.internal.tools.lint;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.SleepSite;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * Walks the code that can run. Any condition may go either way, a divert target that is kept as a value may be diverted
 * to, and the game may call any function.
 */
final class Reachability {
    private final Bytecode bytecode;
    private final BitSet blockedSleeps;
    private final BitSet reached = new BitSet();
    private final BitSet sleepsReached = new BitSet();
    private final IntArrayList worklist = new IntArrayList();

    /** The walk stops at each sleep that is in {@code blockedSleeps} when it gets there. */
    Reachability(Bytecode bytecode, BitSet blockedSleeps) {
        this.bytecode = bytecode;
        this.blockedSleeps = blockedSleeps;
        add(0);
        for (Place place : bytecode.places()) {
            if (place.player() || place.kind() == Place.Kind.FUNCTION) {
                add(place.address());
            }
        }
        for (Global global : bytecode.globals()) {
            if (global.push() == Opcode.PUSH_PLACE) {
                add(bytecode.places().get(global.operand()).address());
            }
        }
    }

    /** Every address that can run, if every sleep ends. */
    static BitSet all(Bytecode bytecode) {
        Reachability reachability = new Reachability(bytecode, new BitSet());
        while (reachability.hasNext()) {
            reachability.next();
        }
        return reachability.reached;
    }

    boolean hasReachedSleep(int sleep) {
        return sleepsReached.get(sleep);
    }

    void add(int address) {
        if (!reached.get(address)) {
            reached.set(address);
            worklist.push(address);
        }
    }

    boolean hasNext() {
        return !worklist.isEmpty();
    }

    /** Visits one more address, and returns it. */
    int next() {
        int address = worklist.popInt();
        if (bytecode.opcodeAt(address) == Opcode.SLEEP) {
            int sleep = bytecode.code()[address + 1];
            sleepsReached.set(sleep);
            if (!blockedSleeps.get(sleep)) {
                add(bytecode.sleeps().get(sleep).resume());
            }
        } else {
            forEachSuccessor(bytecode, address, this::add);
        }
        return address;
    }

    /** The instructions that can run after this one, or because of it. */
    static void forEachSuccessor(Bytecode bytecode, int address, IntConsumer successor) {
        Opcode opcode = bytecode.opcodeAt(address);
        int operand = opcode.length() > 1 ? bytecode.code()[address + 1] : NONE;
        switch (opcode) {
            case CHOICE -> successor.accept(bytecode.choices().get(operand).target());
            case SLEEP -> {
                SleepSite sleep = bytecode.sleeps().get(operand);
                successor.accept(sleep.resume());
                if (sleep.condition() != NONE) {
                    successor.accept(
                            bytecode.conditions().get(sleep.condition()).start());
                }
            }
            case PUSH_PLACE -> {
                if (WriterAnalysis.isEntryTarget(bytecode, address)) {
                    successor.accept(bytecode.places().get(operand).address());
                }
            }
            default -> {
                if (opcode.firstOperand() == Operand.NEAR_ADDRESS || opcode.firstOperand() == Operand.FAR_ADDRESS) {
                    successor.accept(operand);
                }
            }
        }
        if (opcode.fallsThrough()) {
            successor.accept(bytecode.next(address));
        }
    }
}
