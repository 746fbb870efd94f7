package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the steps that can run, and the depth of the stack at each. ink's own code sometimes leaves a value behind on
 * one path, so where paths meet the shallowest wins. Diverts within a scope become jumps where they can.
 */
final class StackDepthAnalysis {
    private final Container section;
    private final ImportedLists lists;
    /** For each value on the stack, the step that last pushed one there. */
    private final List<IrInstruction> pushers = new ArrayList<>();

    private int depth = NONE;

    private StackDepthAnalysis(Container section, ImportedLists lists) {
        this.section = section;
        this.lists = lists;
    }

    static void assign(List<IrInstruction> steps, Container section, ImportedLists lists) {
        StackDepthAnalysis depths = new StackDepthAnalysis(section, lists);
        for (int i = 0; i < steps.size(); i++) {
            IrInstruction step = steps.get(i);
            for (Label label : step.labels) {
                depths.pass(label, step);
            }
            if (depths.depth != NONE) {
                if (step.opcode == Opcode.FORK) {
                    step.operand = argumentsOfThread(steps, i);
                }
                depths.run(step);
            }
        }
    }

    private static int argumentsOfThread(List<IrInstruction> steps, int fork) {
        int divert = fork;
        while (steps.get(divert).opcode.fallsThrough()) {
            divert++;
        }
        return steps.get(divert).arguments;
    }

    private void pass(Label label, IrInstruction step) {
        if (label.entry && label.within != null) {
            throw step.untranslatable("a divert leads into the middle of an expression");
        }
        if (depth != NONE) {
            label.depth = Math.min(label.depth, depth);
        }
        if (label.entry || (label.loops && label.depth == Integer.MAX_VALUE)) {
            label.depth = 0;
        }
        label.passed = true;
        depth = label.depth == Integer.MAX_VALUE ? NONE : label.depth;
    }

    private void run(IrInstruction step) {
        step.depth = depth;
        // ink lets `out` pass when there is nothing to output.
        step.omitted |= step.opcode == Opcode.PRINT && depth == 0;
        int pops = step.pops();
        if (pops > depth || (step.opcode == Opcode.FORK && step.operand > depth)) {
            throw step.untranslatable("this takes more values than there are on the stack");
        }
        if (step.opcode == Opcode.LIST_ITEM) {
            takeListName(step, pushers.get(depth - 2));
        }
        depth -= pops;
        if (step.target != null) {
            follow(step, step.target);
        }
        for (int i = 0; i < step.pushes(); i++, depth++) {
            if (depth == pushers.size()) {
                pushers.add(step);
            }
            pushers.set(depth, step);
        }
        if (!step.opcode.fallsThrough()) {
            depth = NONE;
        }
    }

    private void follow(IrInstruction step, Label target) {
        if (step.opcode == Opcode.DIVERT
                && (!target.entry || (step.arguments == 0 && step.within == null && target.section == section))) {
            step.opcode = Opcode.JUMP;
        }
        if (step.opcode == Opcode.JUMP || step.opcode == Opcode.JUMP_IF_FALSE || step.opcode == Opcode.FORK) {
            int brought = step.opcode == Opcode.FORK ? depth - step.operand : depth;
            if (step.within != target.within || (target.passed && brought < target.depth)) {
                throw step.untranslatable("a divert leads into or out of an expression");
            }
            target.depth = Math.min(target.depth, brought);
        }
    }

    /** ink pushes the name in {@code Colours(2)} as a string; here it is an operand. */
    private void takeListName(IrInstruction step, IrInstruction name) {
        if (name.opcode != Opcode.PUSH_STRING || name.namesList) {
            throw step.untranslatable("a list is looked up by a name that is not fixed");
        }
        step.operand = lists.definition(name.item.text(), name.item.offset());
        name.namesList = true;
    }
}
