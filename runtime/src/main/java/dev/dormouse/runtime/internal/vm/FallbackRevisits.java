package dev.dormouse.runtime.internal.vm;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.value.Values;

/**
 * An oddity of ink, kept on purpose. Taking a choice counts as a divert from the instruction that ran just before its
 * {@code CHOICE}. A fallback with no condition has no instructions of its own, so if a divert lands right on it, taking
 * it enters that knot and stitch once more. See the test story {@code a-fallback-right-after-a-divert-counts-again}.
 *
 * <p>The places to count lie on top of the choice's stack, and so are saved with it.
 */
final class FallbackRevisits {
    private final Executable program;
    private final CallStack stack;
    private final FlowCells cells;
    private int leftScope;
    private int divertTarget = NONE;

    FallbackRevisits(Executable program, CallStack stack, FlowCells cells) {
        this.program = program;
        this.stack = stack;
        this.cells = cells;
    }

    /** Call this before the frame changes. With arguments there is no revisit: ink runs instructions to store them. */
    void noteDivert(int to, int arguments) {
        leftScope = Frames.scope(stack.slots, stack.frame);
        divertTarget = arguments == 0 ? to : NONE;
    }

    /** Pushes the places that a choice would count again, and returns how many. Call it for every choice gathered. */
    int push(ChoiceSite site, int at) {
        int target = divertTarget;
        divertTarget = NONE;
        if (!site.fallback() || target == NONE || pastVisits(target) != at) {
            return 0;
        }
        String left = pathOf(leftScope) + ".";
        int count = 0;
        int place = program.names().place(pathOf(program.scopeAt[at]));
        while (place != NONE && !left.startsWith(program.place(place).path() + ".")) {
            stack.push(Values.of(Values.PLACE, place));
            count++;
            place = program.place(place).parent();
        }
        return count;
    }

    private int pastVisits(int from) {
        int address = from;
        while (program.code[address] == Opcode.VISIT.ordinal()) {
            address += Opcode.VISIT.length();
        }
        return address;
    }

    private String pathOf(int scope) {
        return program.bytecode().scopes().get(scope).path();
    }

    /**
     * Counts the visits that {@link #push} left, once the taken choice's stack is loaded. A chosen branch starts with
     * no other operands.
     */
    void count() {
        int operands = stack.frame + program.tempNames[Frames.scope(stack.slots, stack.frame)].length;
        while (stack.size > operands) {
            long value = stack.pop();
            if (Values.kind(value) == Values.PLACE) {
                cells.visit(program.place((int) value).counter());
            }
        }
    }
}
