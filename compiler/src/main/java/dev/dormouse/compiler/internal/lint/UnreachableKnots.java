package dev.dormouse.compiler.internal.lint;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.rows.Influences;
import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * Finds the knots and stitches that nothing leads to. Any condition may go either way, a divert target that is kept as
 * a value may be gone to, and the game may call any function.
 */
final class UnreachableKnots {
    private final Bytecode bytecode;
    private final RowInference inference;
    private final BitSet reached = new BitSet();
    private final IntArrayList waiting = new IntArrayList();

    UnreachableKnots(Influences influences) {
        bytecode = influences.bytecode();
        inference = influences.inference();
        reach(0);
        for (Place place : bytecode.places()) {
            if (place.player() || place.kind() == Place.Kind.FUNCTION) {
                reach(place.address());
            }
        }
        for (Global global : bytecode.globals()) {
            if (global.push() == Opcode.PUSH_PLACE) {
                reach(bytecode.places().get(global.operand()).address());
            }
        }
        while (!waiting.isEmpty()) {
            follow(waiting.popInt());
        }
    }

    void check(Warnings warnings) {
        BitSet entered = enteredPlaces();
        for (int index = 0; index < bytecode.places().size(); index++) {
            Place place = bytecode.places().get(index);
            boolean stitch = place.kind() == Place.Kind.STITCH;
            // A stitch may stand outside any knot. Those of an unreachable knot go without saying.
            boolean outermost = place.parent() == NONE || entered.get(place.parent());
            if (!entered.get(index) && outermost && (stitch || place.kind() == Place.Kind.KNOT)) {
                warnings.add(
                        LintCode.UNREACHABLE_KNOT,
                        bytecode.sourceMap().at(place.address()),
                        place.path().substring(place.path().lastIndexOf('.') + 1),
                        "the story can never reach the " + (stitch ? "stitch" : "knot") + " `" + place.path() + "`",
                        "add a `-> " + place.path() + "` somewhere that it does reach");
            }
        }
    }

    /** A knot counts as entered if one of its stitches or labels is. */
    private BitSet enteredPlaces() {
        BitSet scopes = new BitSet();
        reached.stream().forEach(address -> scopes.set(inference.scopeOf(address)));
        BitSet entered = new BitSet();
        for (int index = 0; index < bytecode.places().size(); index++) {
            Place place = bytecode.places().get(index);
            if (scopes.get(inference.scopeOf(place.address()))) {
                entered.set(index);
                if (place.parent() != NONE) {
                    entered.set(place.parent());
                }
            }
        }
        return entered;
    }

    private void follow(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        int operand = opcode.length() > 1 ? bytecode.code()[address + 1] : NONE;
        switch (opcode) {
            case JUMP, JUMP_IF_FALSE, JUMP_IF_TRUE, FORK, DIVERT, CALL, TUNNEL -> reach(operand);
            case CHOICE -> reach(bytecode.choices().get(operand).target());
            case SLEEP -> reach(bytecode.sleeps().get(operand).resume());
            case PUSH_PLACE -> {
                Opcode user = bytecode.opcodeAt(bytecode.next(address));
                if (user != Opcode.STOP && user != Opcode.VISITS_OF_VALUE && user != Opcode.TURNS_SINCE_VALUE) {
                    reach(bytecode.places().get(operand).address());
                }
            }
            default -> {}
        }
        if (opcode.fallsThrough()) {
            reach(bytecode.next(address));
        }
    }

    private void reach(int address) {
        if (!reached.get(address)) {
            reached.set(address);
            waiting.push(address);
        }
    }
}
