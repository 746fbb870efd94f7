package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.compiler.internal.syntax.WeavePoint;

/** Checks which statements are allowed in a function, in a knot and in a string. */
final class ContextRules extends TreeWalker {
    private final Section section;
    private final Diagnostics diagnostics;
    private boolean reportedReturn;

    ContextRules(Section section, Diagnostics diagnostics) {
        this.section = section;
        this.diagnostics = diagnostics;
    }

    void check() {
        Section parent = section.parent();
        if (section.isStitch() && section.isFunction()) {
            reportStitch(
                    "a stitch cannot be a function",
                    "head it with `=== function " + section.name().text() + "`",
                    Edit.insertBefore(section.node().span(), "=="));
        } else if (parent != null && parent.isFunction()) {
            reportStitch(
                    "the function `" + parent.path() + "` cannot have stitches",
                    "make this a function or a knot of its own, with `===`");
        }
        weave(section.node().weave());
    }

    private void reportStitch(String message, String help, Edit... fix) {
        diagnostics.report(SemanticCode.FUNCTION_AND_STITCH, section.name().span(), message, "", help, fix);
    }

    @Override
    protected void point(WeavePoint point) {
        if (point instanceof WeavePoint.Choice choice && section.isFunction()) {
            reportInFunction(point, "offer choices");
            // Its own divert is part of the same mistake.
            statements(choice.body());
            return;
        }
        if (isInString()) {
            diagnostics.report(
                    SemanticCode.CHOICE_IN_TEXT,
                    point.span(),
                    "a choice cannot stand inside a string or another choice's text",
                    "",
                    "move it out to a line of its own");
        }
        super.point(point);
    }

    @Override
    protected void statement(Statement statement) {
        if (statement instanceof Divert && section.isFunction()) {
            reportInFunction(statement, "divert");
        } else if (statement instanceof Statement.Return && !reportedReturn) {
            reportedReturn = true;
            checkReturn(statement);
        }
        super.statement(statement);
    }

    /** As in ink, a {@code return} at the top of the story is left to fail when it runs. */
    private void checkReturn(Statement statement) {
        Section knot = section.isFunction() ? section.parent() : section;
        if (knot != null && !knot.isTop() && !knot.isFunction()) {
            diagnostics.report(
                    SemanticCode.RETURN_OUTSIDE_FUNCTION,
                    statement.span(),
                    "only a function can `return`",
                    "this is in the " + knot.kind() + " `" + knot.path() + "`",
                    "head it with `=== function " + section.name().text()
                            + "`, or come back from a tunnel with `->->`");
        }
    }

    private void reportInFunction(Node node, String action) {
        diagnostics.report(
                SemanticCode.CONTROL_FLOW_IN_FUNCTION,
                node.span(),
                "a function cannot " + action,
                "this is in the function `" + section.path() + "`",
                "make it a knot that ends with `->->`, and use it as a tunnel: `-> " + section.path() + " ->`");
    }
}
