package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.report.Diagnostics;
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

    NameResolver(SymbolTable names, Diagnostics diagnostics) {
        state = new ResolutionState(names, diagnostics);
        values = new ValueResolver(state);
        diverts = new DivertResolver(state);
        calls = new CallResolver(state, diverts);
    }

    Bindings resolve() {
        for (Section section : state.names.sections()) {
            state.section = section;
            weave(section.node().weave());
        }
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
            expressions(line.call().arguments());
            calls.resolve(line.call(), !isInString());
            return;
        }
        if (statement instanceof Statement.Temp temp) {
            diverts.declared(state.section.temp(temp.name().text()));
        }
        super.statement(statement);
        if (statement instanceof Divert divert) {
            diverts.resolve(divert);
        } else if (statement instanceof Statement.Assignment assignment) {
            values.resolveAssigned(assignment.name());
        } else if (statement instanceof Statement.Increment increment) {
            values.resolveAssigned(increment.name());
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
        super.expression(expression);
        if (expression instanceof Expression.Reference reference) {
            values.resolve(reference.path());
        } else if (expression instanceof Expression.Call call) {
            calls.resolve(call, false);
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
}
