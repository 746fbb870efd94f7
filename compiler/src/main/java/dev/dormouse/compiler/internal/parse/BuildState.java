package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.internal.load.FileCode;
import dev.dormouse.compiler.internal.report.DiagnosticCode;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Name;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;

/**
 * The state that the builders of one file's tree share. Ink's rules for tags and diverts depend on what was read
 * before.
 */
final class BuildState {
    private static final int OPERATORS_PER_LEVEL = 5;

    private final StrippedSource source;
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

    BuildState(StrippedSource source, SourceLimits limits, Diagnostics diagnostics, int innerWeaves) {
        this.source = source;
        this.limits = limits;
        this.diagnostics = diagnostics;
        this.innerWeaves = innerWeaves;
    }

    StrippedSource source() {
        return source;
    }

    int nestingLimit() {
        return limits.nesting();
    }

    long operatorLimit() {
        return (long) limits.nesting() * OPERATORS_PER_LEVEL;
    }

    Span span(ParserRuleContext rule) {
        return source.span(rule);
    }

    Span span(TerminalNode token) {
        return source.span(token.getSymbol());
    }

    String text(TerminalNode token) {
        return source.text(token.getSymbol());
    }

    Name name(TerminalNode token) {
        return name(token.getSymbol().getStartIndex());
    }

    /** The name that starts at an offset. */
    Name name(int start) {
        int end = source.wordEnd(start);
        Name name = new Name(source.span(start, end), source.text(start, end));
        SyntaxWarnings.checkName(this, name);
        return name;
    }

    void report(DiagnosticCode code, Span span, String message, String label, String help, Edit... fix) {
        diagnostics.report(code, span, message, label, help, fix);
    }

    void report(DiagnosticCode code, Span span, String message, String label, Help help) {
        report(code, span, message, label, help.text(), help.edits());
    }

    void reportTooDeep(Span span) {
        report(
                FileCode.TOO_DEEP,
                span,
                "this is nested more than " + limits.nesting() + " levels deep",
                "one level too many",
                "move the inner part to a knot or a function of its own, or raise the nesting limit");
    }

    boolean hasTooManyErrors() {
        return diagnostics.isFull();
    }

    int errors() {
        return diagnostics.errorCount();
    }
}
