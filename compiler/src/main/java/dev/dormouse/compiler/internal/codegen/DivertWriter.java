package dev.dormouse.compiler.internal.codegen;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.layout.FlowPoint;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.names.TerminalTarget;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.runtime.internal.program.Opcode;
import org.jspecify.annotations.Nullable;

/** Writes diverts, tunnels and threads, with the visits that ink counts for them. */
final class DivertWriter {
    private final SectionWriter sectionWriter;
    private final CodeGenerator generator;
    private final Emitter code;

    DivertWriter(SectionWriter sectionWriter) {
        this.sectionWriter = sectionWriter;
        this.generator = sectionWriter.generator;
        this.code = generator.code;
    }

    void write(Divert divert) {
        Referent referent = generator.bindings.of(divert.target());
        if (!passArguments(divert, referent)) {
            return;
        }
        int arguments = divert.arguments().size();
        int afterThread = divert.kind() == Divert.Kind.THREAD ? code.newLabel() : NONE;
        if (afterThread != NONE) {
            code.emit(Opcode.FORK, afterThread, arguments);
        }
        boolean tunnel = divert.kind() == Divert.Kind.TUNNEL;
        if (!(referent instanceof Target target)) {
            sectionWriter.expressions.load(divert.target());
            code.at(divert);
            code.emit(tunnel ? Opcode.TUNNEL_TO_VALUE : Opcode.DIVERT_TO_VALUE, arguments);
        } else if (tunnel) {
            code.emit(Opcode.TUNNEL, enterEnclosing(target, divert), arguments);
        } else {
            jump(target, divert, arguments);
        }
        if (afterThread != NONE) {
            code.bind(afterThread);
        }
        sectionWriter.resumePoint(divert);
    }

    void write(Statement.TunnelReturn tunnelReturn) {
        Divert onward = tunnelReturn.onward();
        if (onward == null) {
            code.emit(Opcode.TUNNEL_RETURN);
            return;
        }
        Referent referent = generator.bindings.of(onward.target());
        if (!passArguments(onward, referent)) {
            return;
        }
        if (referent instanceof Target target) {
            code.emit(Opcode.PUSH_PLACE, generator.flowPoints.place(target));
        } else {
            sectionWriter.expressions.load(onward.target());
        }
        code.at(tunnelReturn);
        code.emit(Opcode.TUNNEL_ONWARDS, onward.arguments().size());
    }

    /**
     * Returns false if the target is {@code END}, {@code DONE} or unresolved, in which case the whole divert has been
     * written.
     */
    private boolean passArguments(Divert divert, @Nullable Referent referent) {
        if (referent == null || referent instanceof TerminalTarget) {
            code.emit(referent == TerminalTarget.DONE ? Opcode.DONE : Opcode.END);
            return false;
        }
        sectionWriter.expressions.arguments(divert.arguments(), referent instanceof Target target ? target : null);
        code.at(divert);
        return true;
    }

    void jump(Target target, Node source, int arguments) {
        int label = enterEnclosing(target, source);
        if (arguments == 0
                && sectionWriter.openStrings == 0
                && generator.layout.at(target.node()).section() == sectionWriter.section) {
            code.jump(label);
        } else {
            code.emit(Opcode.DIVERT, label, arguments);
        }
    }

    /**
     * Counts a visit to the stitch and the knot that are entered on the way to a target, and returns the label to go
     * to. A section does not count itself from inside.
     */
    int enterEnclosing(Target target, Node source) {
        FlowPoint entrance = generator.layout.entrance(target, source.span());
        Section around = entrance.section();
        if (target instanceof Section section) {
            if (section.encloses(sectionWriter.section)) {
                return generator.flowPoints.body(entrance);
            }
            around = section.parent();
        }
        for (; around != null && !around.encloses(sectionWriter.section); around = around.parent()) {
            code.emit(Opcode.VISIT, generator.flowPoints.counter(around));
        }
        return generator.flowPoints.entry(entrance);
    }
}
