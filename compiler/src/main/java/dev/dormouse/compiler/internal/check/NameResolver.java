package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.BuiltInParameter;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.compiler.internal.syntax.WeavePoint;

/** Goes through a story and binds every use of a name. */
final class NameResolver extends TreeWalker {
    private final ResolutionState state;
    private final ValueResolver values;
    private final DivertResolver diverts;
    private final CallResolver calls;

    private final TableRules tables;

    /** Whether the walk is in the condition of a sleep or an interrupt, and not inside a string there. */
    private boolean inDeferredCondition;

    NameResolver(SymbolTable names, Marks marks, Diagnostics diagnostics) {
        state = new ResolutionState(names, diagnostics);
        values = new ValueResolver(state);
        diverts = new DivertResolver(state);
        tables = new TableRules(state, marks);
        calls = new CallResolver(state, diverts, tables);
    }

    /** Sections come in source order. */
    void resolve(Section section) {
        state.section = section;
        weave(section.node().weave());
    }

    /** For when sections are left out, and with them the lines that declare globals. */
    void assumeGlobalsDeclared() {
        state.names.globals().forEach(diverts::declared);
    }

    Bindings bindings() {
        return state.bindings;
    }

    @Override
    protected void point(WeavePoint point) {
        if (point instanceof WeavePoint.Choice choice) {
            for (Expression condition : choice.conditions()) {
                values.rejectTarget(condition);
            }
        }
        super.point(point);
    }

    @Override
    protected void statement(Statement statement) {
        if (statement instanceof Statement.CallLine line) {
            call(line.call(), !isInString());
            return;
        }
        if (statement instanceof Statement.Temp temp) {
            diverts.declared(state.section.temp(temp.name().text()));
        }
        super.statement(statement);
        if (statement instanceof Divert divert) {
            diverts.resolve(divert);
            tables.rejectBare(divert.target(), false);
        } else if (statement instanceof Statement.Assignment assignment) {
            values.resolveAssigned(assignment.name());
            tables.rejectBare(assignment.name(), true);
        } else if (statement instanceof Statement.Increment increment) {
            values.resolveAssigned(increment.name());
            tables.rejectBare(increment.name(), true);
        } else if (statement instanceof Statement.Print print) {
            values.checkPrinted(print.value());
        } else if (statement instanceof Conditional conditional) {
            values.checkBranches(conditional);
        } else if (statement instanceof Declaration declaration) {
            diverts.declared(state.names.global(declaration.name().text()));
            values.checkInitialValue(declaration);
        }
    }

    @Override
    protected void expression(Expression expression) {
        if (expression instanceof Expression.Call call) {
            call(call, false);
            return;
        }
        boolean wasDeferred = inDeferredCondition;
        inDeferredCondition &= !(expression instanceof Expression.StringLiteral);
        super.expression(expression);
        inDeferredCondition = wasDeferred;
        if (expression instanceof Expression.Reference reference) {
            values.resolve(reference.path());
            tables.rejectBare(reference.path(), false);
        } else if (expression instanceof Expression.DivertTarget target) {
            diverts.resolve(target);
        } else if (expression instanceof Expression.ListLiteral list) {
            values.resolve(list);
        } else if (expression instanceof Expression.Binary binary) {
            values.checkOperands(binary);
        } else if (expression instanceof Expression.Unary unary) {
            values.rejectTarget(unary.operand());
        }
    }

    private void call(Expression.Call call, boolean standsAlone) {
        BuiltIn builtIn = calls.builtInNamed(call.function().text());
        boolean wasDeferred = inDeferredCondition;
        for (int i = 0; i < call.arguments().size(); i++) {
            Expression argument = call.arguments().get(i);
            BuiltInParameter.Kind kind = builtIn == null || i >= builtIn.arity()
                    ? BuiltInParameter.Kind.VALUE
                    : builtIn.parameters().get(i).kind();
            inDeferredCondition = wasDeferred || kind == BuiltInParameter.Kind.CONDITION;
            if ((kind == BuiltInParameter.Kind.TABLE
                            || calls.isHiddenBuiltIn(call.function().text()))
                    && argument instanceof Expression.Reference table) {
                values.resolve(table.path());
            } else {
                expression(argument);
            }
        }
        inDeferredCondition = wasDeferred;
        if (builtIn == BuiltIn.CHANGED && !inDeferredCondition) {
            state.report(
                    SemanticCode.CHANGED_OUTSIDE_CONDITION,
                    call,
                    "`CHANGED` can stand only in the condition of a sleep or an interrupt",
                    "here it has no earlier value to compare with",
                    "write it right in the condition, as in `~ SLEEP_UNTIL("
                            + call.span().text() + ")`, or keep the old value in a temp and compare with `!=`");
        }
        calls.resolve(call, standsAlone);
        tables.rejectBare(call.function(), false);
    }
}
