package dev.dormouse.compiler.internal.layout;

import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.TerminalTarget;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import java.util.List;

/** Counts the instructions that ink makes of text and logic, since a container with no name is known by its index. */
final class ContentLayout {
    private final SymbolTable names;
    private final WeaveLayout weaves;

    ContentLayout(SymbolTable names, WeaveLayout weaves) {
        this.names = names;
        this.weaves = weaves;
    }

    void statements(List<Statement> statements, InkContainer container) {
        for (Statement statement : statements) {
            statement(statement, container);
        }
    }

    void statement(Statement statement, InkContainer container) {
        if (statement instanceof Statement.Text) {
            container.skip(1);
        } else if (statement instanceof Divert divert) {
            divert(divert, container);
        } else if (statement instanceof Conditional conditional) {
            conditional(conditional, container);
        } else if (statement instanceof Sequence sequence) {
            sequence(sequence, container.append());
        } else if (statement instanceof Statement.Print print) {
            evaluation(List.of(print.value()), 1, container);
        } else if (statement instanceof Statement.Temp temp) {
            evaluation(List.of(temp.value()), 1, container);
        } else if (statement instanceof Statement.Assignment assignment) {
            evaluation(List.of(assignment.value()), 1, container);
        } else if (statement instanceof Statement.CallLine line) {
            evaluation(List.of(line.call()), 1, container);
        } else if (statement instanceof Statement.Increment increment) {
            container.skip(1);
            evaluation(List.of(increment.amount()), 2, container);
        } else if (statement instanceof Statement.Return result) {
            evaluation(result.value() == null ? List.of() : List.of(result.value()), 1, container);
            container.skip(result.value() == null ? 1 : 0);
        } else if (statement instanceof Statement.TunnelReturn result) {
            evaluation(result.onward() == null ? List.of() : result.onward().arguments(), 2, container);
        } else if (!(statement instanceof Declaration || statement instanceof Statement.Todo)) {
            container.skip(1);
        }
    }

    /** Ink brackets values between two instructions, and has some more that use them. */
    private void evaluation(List<Expression> values, int uses, InkContainer container) {
        container.skip(1);
        expressions(values, container);
        container.skip(1 + uses);
    }

    private void divert(Divert divert, InkContainer container) {
        if (!divert.arguments().isEmpty()) {
            evaluation(divert.arguments(), 0, container);
        }
        container.skip(divert.kind() == Divert.Kind.THREAD && TerminalTarget.of(divert.target()) == null ? 2 : 1);
    }

    private void conditional(Conditional conditional, InkContainer container) {
        if (conditional.subject() != null) {
            evaluation(List.of(conditional.subject()), 0, container);
        }
        // A switch keeps its subject on the stack, and every way out drops it.
        int keptSubject = 0;
        for (Conditional.Branch branch : conditional.branches()) {
            InkContainer test = container.append();
            if (branch.test() == Conditional.Test.EQUALS_SUBJECT) {
                keptSubject = 1;
            }
            if (branch.expression() != null) {
                test.skip(keptSubject + 1);
                expression(branch.expression(), test);
            }
            InkContainer body = test.attach("b");
            body.skip(keptSubject + (conditional.block() ? 1 : 0));
            weaves.body(branch.body(), body);
            if (branch.test() == Conditional.Test.ELSE) {
                keptSubject = 0;
            }
        }
        container.skip(keptSubject + 1);
    }

    private void sequence(Sequence sequence, InkContainer container) {
        weaves.add(sequence, container);
        for (int i = 0; i < sequence.elements().size(); i++) {
            InkContainer element = container.attach("s" + i);
            element.skip(1);
            weaves.body(sequence.elements().get(i), element);
        }
    }

    void string(List<Statement> parts, InkContainer container) {
        container.skip(1);
        statements(parts, container);
        container.skip(1);
    }

    private void expressions(List<Expression> expressions, InkContainer container) {
        for (Expression expression : expressions) {
            expression(expression, container);
        }
    }

    void expression(Expression expression, InkContainer container) {
        if (expression instanceof Expression.StringLiteral string) {
            string(string.parts(), container);
            return;
        }
        if (expression instanceof Expression.Binary binary) {
            expression(binary.left(), container);
            expression(binary.right(), container);
        } else if (expression instanceof Expression.Unary unary) {
            expression(unary.operand(), container);
        } else if (expression instanceof Expression.Call call) {
            boolean namesList = names.list(call.function().text()) != null
                    && !call.arguments().isEmpty();
            container.skip(namesList ? 1 : 0);
            expressions(call.arguments(), container);
        } else if (expression instanceof Expression.Reference reference) {
            Symbol.Constant constant = names.constant(reference.path().text());
            container.skip(constant != null && constant.value() instanceof Expression.StringLiteral ? 2 : 0);
        }
        container.skip(1);
    }
}
