package dev.dormouse.compiler.internal.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Visits a tree in source order. Override a method to see such nodes, and call the overridden one to go into them. */
public abstract class TreeWalker {
    private int openStrings;

    /** Whether the node being visited is in a string, or in the text that a choice is offered with. */
    protected final boolean isInString() {
        return openStrings > 0;
    }

    protected void weave(Weave weave) {
        statements(weave.opening());
        List<WeavePoint> points = weave.points();
        for (int i = 0, size = points.size(); i < size; i++) {
            point(points.get(i));
        }
    }

    protected void point(WeavePoint point) {
        if (point instanceof WeavePoint.Choice choice) {
            expressions(choice.conditions());
            string(choice.start());
            string(choice.choiceOnly());
            statements(choice.chosen());
        }
        statements(point.body());
    }

    private void string(List<Statement> parts) {
        openStrings++;
        statements(parts);
        openStrings--;
    }

    protected void statements(List<Statement> statements) {
        // Most lists are tiny, and an iterator costs more than their statements.
        for (int i = 0, size = statements.size(); i < size; i++) {
            if (!(statements.get(i) instanceof Statement.Text)) {
                statement(statements.get(i));
            }
        }
    }

    /** Sees every statement but text. */
    protected void statement(Statement statement) {
        if (statement instanceof Divert divert) {
            expressions(divert.arguments());
        } else if (statement instanceof Weave weave) {
            weave(weave);
        } else if (statement instanceof Conditional conditional) {
            optional(conditional.subject());
            for (Conditional.Branch branch : conditional.branches()) {
                optional(branch.expression());
                weave(branch.body());
            }
        } else if (statement instanceof Sequence sequence) {
            for (Weave element : sequence.elements()) {
                weave(element);
            }
        } else if (statement instanceof Statement.TunnelReturn tunnelReturn && tunnelReturn.onward() != null) {
            statement(tunnelReturn.onward());
        } else {
            optional(valueIn(statement));
        }
    }

    private static @Nullable Expression valueIn(Statement statement) {
        if (statement instanceof Statement.Print print) {
            return print.value();
        } else if (statement instanceof Statement.Temp temp) {
            return temp.value();
        } else if (statement instanceof Statement.Assignment assignment) {
            return assignment.value();
        } else if (statement instanceof Statement.Increment increment) {
            return increment.amount();
        } else if (statement instanceof Statement.CallLine line) {
            return line.call();
        } else if (statement instanceof Statement.Return result) {
            return result.value();
        } else if (statement instanceof Declaration.Variable variable) {
            return variable.value();
        } else if (statement instanceof Declaration.Constant constant) {
            return constant.value();
        }
        return null;
    }

    protected void expression(Expression expression) {
        if (expression instanceof Expression.Binary binary) {
            expression(binary.left());
            expression(binary.right());
        } else if (expression instanceof Expression.Unary unary) {
            expression(unary.operand());
        } else if (expression instanceof Expression.Call call) {
            expressions(call.arguments());
        } else if (expression instanceof Expression.StringLiteral string) {
            string(string.parts());
        }
    }

    protected final void expressions(List<Expression> expressions) {
        for (int i = 0, size = expressions.size(); i < size; i++) {
            expression(expressions.get(i));
        }
    }

    private void optional(@Nullable Expression expression) {
        if (expression != null) {
            expression(expression);
        }
    }
}
