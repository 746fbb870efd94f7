package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.compiler.internal.layout.InkContainer;
import dev.dormouse.compiler.internal.layout.InkPathWriter;
import dev.dormouse.compiler.internal.layout.InkPosition;
import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.program.Opcode;
import org.jspecify.annotations.Nullable;

/** Knows each container's path, and collects the table of paths that ink's own saves need. */
final class ImportedPaths {
    private final @Nullable InkContainer[] containers;
    private final InkPathWriter table = new InkPathWriter();

    /** Call this once {@link StartTexts} has rewritten the story. */
    ImportedPaths(JsonStory story) {
        containers = new InkContainer[story.containers().size()];
        containers[story.root().number] = InkContainer.root();
        for (Container container : story.containers()) {
            if (container.parent != null && container.isNamedOnly()) {
                containers[container.number] = of(container.parent).attach(container.name);
            }
            scan(container, of(container));
        }
    }

    InkContainer of(Container container) {
        return requireNonNull(containers[container.number]);
    }

    private void scan(Container container, InkContainer ink) {
        for (int i = 0; i < container.content.size(); i++) {
            if (container.content.get(i) instanceof Container child) {
                containers[child.number] = ink.append(child.name);
            } else if (container.content.get(i) instanceof Item item) {
                ink.skip(1);
                ink.shiftOldFormat(oldFormatShift(item, container));
                InkPathEntry kind = kindAfter(item, container, i);
                if (kind != null) {
                    item.after = ink.position(kind);
                }
            }
        }
    }

    /** Before format 21 a tag was one item, and a choice's tags all belonged to the line that follows the pick. */
    private static int oldFormatShift(Item item, Container holder) {
        if (item.kind() != Kind.START_TEXT || !holder.isNamedOnly()) {
            return item.is(Opcode.BEGIN_TAG) || item.is(Opcode.END_TAG) ? -1 : 0;
        }
        int tags = 0;
        for (Content part : Pointer.containerOf(item, holder).content) {
            tags += part instanceof Item text && text.is(Opcode.BEGIN_TAG) ? 1 : 0;
        }
        return tags;
    }

    private static @Nullable InkPathEntry kindAfter(Item item, Container holder, int index) {
        return switch (item.kind()) {
            case TEXT -> item.text().indexOf('\n') >= 0 ? InkPathEntry.LINE : null;
            case CALL, EXTERNAL -> InkPathEntry.CALL;
            case TUNNEL -> InkPathEntry.TUNNEL;
            case DIVERT -> holder.itemAt(index - 1, Kind.THREAD) == null ? null : InkPathEntry.THREAD;
            default -> item.is(Opcode.PRINT) ? InkPathEntry.LINE : null;
        };
    }

    /** A gather with no counter is listed too: a save from an export that counts all visits will name it. */
    void addCounter(Container container, int counter) {
        if (counter != NONE || container.name.startsWith("g-")) {
            table.container(of(container), counter);
        }
    }

    /** Works out which values wait during each call of an expression. Call it once the depths are assigned. */
    static void findOperands(EvaluationBlock expression) {
        StringBuilder waiting = new StringBuilder();
        for (IrInstruction instruction : expression.instructions) {
            if (instruction.operandRole != InkPathEntry.KEPT) {
                waiting.append(instruction.operandRole);
                continue;
            }
            waiting.setLength(Math.max(0, waiting.length() - instruction.pops()));
            if (instruction.item.kind() == Kind.CALL || instruction.item.kind() == Kind.EXTERNAL) {
                instruction.waitingOperands = waiting.toString();
            }
            for (int i = 0; i < instruction.pushes(); i++) {
                waiting.append(InkPathEntry.KEPT);
            }
        }
    }

    /** Call this with the address after each instruction that is emitted. */
    void afterInstruction(IrInstruction instruction, int address) {
        switch (instruction.opcode) {
            case NEWLINE, TEXT, PRINT, CALL, CALL_VALUE, CALL_EXTERNAL, TUNNEL, TUNNEL_TO_VALUE ->
                add(instruction.item, instruction.within, instruction.waitingOperands, address);
            default -> {}
        }
    }

    void atLabel(Label label, int address) {
        if (label.afterThread != null) {
            add(label.afterThread, label.within, "", address);
        }
    }

    private void add(Item item, @Nullable EvaluationBlock within, String operands, int address) {
        // Ink never stops inside a string.
        boolean inString = within != null && (!within.evaluates || within.outer != null);
        InkPosition position = inString ? null : item.after;
        if (position != null) {
            table.position(position.withOperands(operands), address);
        }
    }

    byte[] finish() {
        return table.finish();
    }
}
