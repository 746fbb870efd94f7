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

/** Writes the ways to send the flow elsewhere, with the visits that ink counts on the way. */
final class DivertWriter {
    private final SectionWriter scope;
    private final CodeGenerator story;
    private final Emitter code;

    DivertWriter(SectionWriter scope) {
        this.scope = scope;
        this.story = scope.story;
        this.code = story.code;
    }

    void write(Divert divert) {
        Referent meaning = story.bindings.of(divert.target());
        if (!passArguments(divert, meaning)) {
            return;
        }
        int arguments = divert.arguments().size();
        int afterThread = divert.kind() == Divert.Kind.THREAD ? code.newLabel() : NONE;
        if (afterThread != NONE) {
            code.emit(Opcode.FORK, afterThread, arguments);
        }
        boolean tunnel = divert.kind() == Divert.Kind.TUNNEL;
        if (!(meaning instanceof Target target)) {
            scope.expressions.load(divert.target());
            code.at(divert);
            code.emit(tunnel ? Opcode.TUNNEL_TO_VALUE : Opcode.DIVERT_TO_VALUE, arguments);
        } else if (tunnel) {
            code.emit(Opcode.TUNNEL, approach(target, divert), arguments);
        } else {
            jump(target, divert, arguments);
        }
        if (afterThread != NONE) {
            code.bind(afterThread);
        }
    }

    void write(Statement.TunnelReturn tunnelReturn) {
        Divert onward = tunnelReturn.onward();
        if (onward == null) {
            code.emit(Opcode.TUNNEL_RETURN);
            return;
        }
        Referent meaning = story.bindings.of(onward.target());
        if (!passArguments(onward, meaning)) {
            return;
        }
        if (meaning instanceof Target target) {
            code.emit(Opcode.PUSH_PLACE, story.landmarks.place(target));
        } else {
            scope.expressions.load(onward.target());
        }
        code.at(tunnelReturn);
        code.emit(Opcode.TUNNEL_ONWARDS, onward.arguments().size());
    }

    /** Gives false if the divert goes to no place, and so is already complete. */
    private boolean passArguments(Divert divert, @Nullable Referent meaning) {
        if (meaning == null || meaning instanceof TerminalTarget) {
            code.emit(meaning == TerminalTarget.DONE ? Opcode.DONE : Opcode.END);
            return false;
        }
        scope.expressions.arguments(divert.arguments(), meaning instanceof Target target ? target : null);
        code.at(divert);
        return true;
    }

    void jump(Target target, Node source, int arguments) {
        int label = approach(target, source);
        if (arguments == 0
                && scope.openStrings == 0
                && story.layout.at(target.node()).section() == scope.section) {
            code.jump(label);
        } else {
            code.emit(Opcode.DIVERT, label, arguments);
        }
    }

    /**
     * Counts a visit to the stitch and the knot that are entered on the way to a target, and gives the label to go to.
     * A section does not count itself from inside.
     */
    int approach(Target target, Node source) {
        FlowPoint entrance = story.layout.entrance(target, source.span());
        Section around = entrance.section();
        if (target instanceof Section section) {
            if (section.encloses(scope.section)) {
                return story.landmarks.body(entrance);
            }
            around = section.parent();
        }
        for (; around != null && !around.encloses(scope.section); around = around.parent()) {
            code.emit(Opcode.VISIT, story.landmarks.counter(around));
        }
        return story.landmarks.entry(entrance);
    }
}
