package dev.dormouse.compiler.internal.codegen;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.CodeWriter;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes instructions with their source positions, and drops or merges redundant ones. */
final class Emitter {
    private final Assembler assembler;
    private final CodeWriter code;
    private final BitSet usedLabels = new BitSet();
    private final PositionCursor positions;
    private Span source;
    private boolean reachable = true;
    private boolean afterLineEnd;
    private boolean afterVisit;

    // One instruction is held back, until the next shows whether it can be dropped or merged.
    private int pendingJump = NONE;
    private @Nullable String pendingText;
    private Span pendingSource;

    Emitter(Assembler assembler, Span start) {
        this.assembler = assembler;
        this.code = assembler.code();
        this.positions = new PositionCursor(code, start);
        this.source = start;
        this.pendingSource = start;
    }

    /** Sets the source position of the next instructions. */
    void at(Node node) {
        source = node.span();
    }

    void beginScope(Section section) {
        List<String> parameters = new ArrayList<>();
        for (Parameter parameter : section.parameters()) {
            parameters.add(parameter.name().text());
        }
        flush();
        code.beginScope(section.path(), parameters);
        at(section.node());
    }

    int temp(String name) {
        return code.temp(name);
    }

    int newLabel() {
        return code.newLabel();
    }

    /** Binds a label to the next instruction. */
    void bind(int label) {
        // A jump between a visit and a fallback keeps the runtime from counting that visit again, as it does in ink.
        if (pendingJump == label && !afterVisit) {
            pendingJump = NONE;
        }
        flush();
        code.bind(label);
        reachable = true;
        afterLineEnd = false;
    }

    /** Binds a label that only earlier jumps lead to, if any does. */
    void join(int label) {
        if (usedLabels.get(label)) {
            bind(label);
        }
    }

    /** The address of the next instruction. */
    int here() {
        flush();
        return code.here();
    }

    /** The address past the text so far. Unlike {@link #here}, it leaves that text open to be merged with more. */
    int endOfText() {
        return code.here() + (pendingText == null ? 0 : Opcode.TEXT.length());
    }

    void emit(Opcode opcode) {
        begin(opcode);
        code.emit(opcode);
    }

    void emit(Opcode opcode, int operand) {
        begin(opcode);
        code.emit(opcode, operand);
    }

    void emit(Opcode opcode, int first, int second) {
        begin(opcode);
        code.emit(opcode, first, second);
    }

    /** Emits an instruction, unless nothing leads here. */
    void emitIfReached(Opcode opcode) {
        if (reachable) {
            emit(opcode);
        }
    }

    void jumpIf(boolean truth, int label) {
        usedLabels.set(label);
        emit(truth ? Opcode.JUMP_IF_TRUE : Opcode.JUMP_IF_FALSE, label);
    }

    void jump(int label) {
        if (reachable) {
            flush();
            usedLabels.set(label);
            pendingJump = label;
            pendingSource = source;
            reachable = false;
        }
    }

    /** Ink never outputs two line ends in a row. Returns whether this one was written. */
    boolean lineEnd() {
        if (!reachable || afterLineEnd) {
            return false;
        }
        emit(Opcode.NEWLINE);
        afterLineEnd = true;
        return true;
    }

    /**
     * Merges adjacent text. A piece that is only spaces stays separate, because ink trims such pieces from the end of a
     * function's text.
     */
    void text(String text) {
        if (pendingText != null && !text.isBlank() && !text.contains("\n") && !pendingText.contains("\n")) {
            pendingText += text;
            return;
        }
        flush();
        pendingText = text;
        afterVisit = false;
        pendingSource = source;
        reachable = true;
        afterLineEnd = false;
    }

    private void begin(Opcode opcode) {
        flush();
        positions.moveTo(source);
        reachable = opcode.fallsThrough();
        afterVisit = opcode == Opcode.VISIT;
        afterLineEnd = false;
    }

    private void flush() {
        if (pendingText != null) {
            positions.moveTo(pendingSource);
            code.emit(Opcode.TEXT, assembler.string(pendingText));
            pendingText = null;
        } else if (pendingJump != NONE) {
            positions.moveTo(pendingSource);
            code.emit(Opcode.JUMP, pendingJump);
            pendingJump = NONE;
        }
    }
}
