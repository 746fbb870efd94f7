package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.internal.load.FileCode;
import dev.dormouse.compiler.internal.report.DiagnosticCode;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Name;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;

/** What the builders of one file's tree share. Ink's rules for tags and diverts depend on what was read before. */
final class BuildState {
    private static final int OPERATORS_PER_LEVEL = 5;

    private final StrippedSource script;
    private final SourceLimits limits;
    private final Diagnostics diagnostics;

    /** A tag has started and not ended. */
    boolean inTag;

    /** Inside the text of a choice's own line. */
    boolean inChoice;

    /** Weaves open inside other weaves, those of the including files too. */
    int innerWeaves;

    /** Operators in the expressions that are being built, which bounds the depth of their trees. */
    int operators;

    /** Calls built so far. */
    int calls;

    /** Returns built so far. */
    int returns;

    BuildState(StrippedSource script, SourceLimits limits, Diagnostics diagnostics, int innerWeaves) {
        this.script = script;
        this.limits = limits;
        this.diagnostics = diagnostics;
        this.innerWeaves = innerWeaves;
    }

    StrippedSource script() {
        return script;
    }

    int nestingLimit() {
        return limits.nesting();
    }

    long operatorLimit() {
        return (long) limits.nesting() * OPERATORS_PER_LEVEL;
    }

    Span span(ParserRuleContext rule) {
        return script.span(rule);
    }

    Span span(TerminalNode token) {
        return script.span(token.getSymbol());
    }

    String text(TerminalNode token) {
        return script.text(token.getSymbol());
    }

    Name name(TerminalNode token) {
        return name(token.getSymbol().getStartIndex());
    }

    /** The name that starts at an offset. */
    Name name(int start) {
        int end = script.wordEnd(start);
        Name name = new Name(script.span(start, end), script.text(start, end));
        SyntaxWarnings.checkName(this, name);
        return name;
    }

    void report(DiagnosticCode code, Span span, String message, String label, String help) {
        diagnostics.report(code, span, message, label, help);
    }

    void reportTooDeep(Span span) {
        report(
                FileCode.TOO_DEEP,
                span,
                "this is nested more than " + limits.nesting() + " levels deep",
                "one level too many",
                "move the inner part to a knot or a function of its own, or raise the nesting limit");
    }

    boolean isHopeless() {
        return diagnostics.isFull();
    }

    int errors() {
        return diagnostics.errorCount();
    }
}
