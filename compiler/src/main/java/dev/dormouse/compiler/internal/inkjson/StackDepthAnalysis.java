package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the instructions that can run, and the depth of the stack at each. Ink's own code sometimes leaves a value
 * behind on one path, so where paths meet the smallest depth is used and the extra values are popped. Diverts within a
 * scope become jumps where they can.
 */
final class StackDepthAnalysis {
    private final Container section;
    private final ImportedLists lists;
    /** For each value on the stack, the instruction that last pushed one there. */
    private final List<IrInstruction> pushers = new ArrayList<>();

    private int depth = NONE;

    private StackDepthAnalysis(Container section, ImportedLists lists) {
        this.section = section;
        this.lists = lists;
    }

    static void assign(List<IrInstruction> instructions, Container section, ImportedLists lists) {
        StackDepthAnalysis depths = new StackDepthAnalysis(section, lists);
        for (int i = 0; i < instructions.size(); i++) {
            IrInstruction instruction = instructions.get(i);
            for (Label label : instruction.labels) {
                depths.pass(label, instruction);
            }
            if (depths.depth == NONE && instruction.keptIfUnreachable) {
                depths.depth = 0;
            }
            if (depths.depth != NONE) {
                if (instruction.opcode == Opcode.FORK) {
                    instruction.operand = argumentsOfThread(instructions, i);
                }
                depths.run(instruction);
            }
        }
    }

    private static int argumentsOfThread(List<IrInstruction> instructions, int fork) {
        int divert = fork;
        while (instructions.get(divert).opcode.fallsThrough()) {
            divert++;
        }
        return instructions.get(divert).arguments;
    }

    private void pass(Label label, IrInstruction instruction) {
        if (label.entry && label.within != null) {
            throw instruction.untranslatable("a divert leads into the middle of an expression");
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

    private void run(IrInstruction instruction) {
        instruction.depth = depth;
        // Ink lets `out` pass when there is nothing to output.
        instruction.omitted |= instruction.opcode == Opcode.PRINT && depth == 0;
        int pops = instruction.pops();
        if (pops > depth || (instruction.opcode == Opcode.FORK && instruction.operand > depth)) {
            throw instruction.untranslatable("this takes more values than there are on the stack");
        }
        if (instruction.opcode == Opcode.LIST_ITEM) {
            takeListName(instruction, pushers.get(depth - 2));
        }
        depth -= pops;
        if (instruction.target != null) {
            follow(instruction, instruction.target);
        }
        for (int i = 0; i < instruction.pushes(); i++, depth++) {
            if (depth == pushers.size()) {
                pushers.add(instruction);
            }
            pushers.set(depth, instruction);
        }
        if (!instruction.opcode.fallsThrough()) {
            depth = NONE;
        }
    }

    private void follow(IrInstruction instruction, Label target) {
        if (instruction.opcode == Opcode.DIVERT
                && (!target.entry
                        || (instruction.arguments == 0 && instruction.within == null && target.section == section))) {
            instruction.opcode = Opcode.JUMP;
        }
        if (instruction.opcode == Opcode.JUMP
                || instruction.opcode == Opcode.JUMP_IF_FALSE
                || instruction.opcode == Opcode.FORK) {
            int brought = instruction.opcode == Opcode.FORK ? depth - instruction.operand : depth;
            if (instruction.within != target.within || (target.passed && brought < target.depth)) {
                throw instruction.untranslatable("a divert leads into or out of an expression");
            }
            target.depth = Math.min(target.depth, brought);
        }
    }

    /** Ink pushes the name in {@code Colours(2)} as a string; here it is an operand. */
    private void takeListName(IrInstruction instruction, IrInstruction name) {
        if (name.opcode != Opcode.PUSH_STRING || name.namesList) {
            throw instruction.untranslatable("a list is looked up by a name that is not fixed");
        }
        instruction.operand = lists.definition(name.item.text(), name.item.offset());
        name.namesList = true;
        name.operandRole = InkPathEntry.DROPPED;
    }
}
