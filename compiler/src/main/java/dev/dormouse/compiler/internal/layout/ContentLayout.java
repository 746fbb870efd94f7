package dev.dormouse.compiler.internal.layout;

import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.TerminalTarget;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import dev.dormouse.runtime.internal.program.InkPathEntry;
import java.util.List;

/** Counts the instructions that ink makes of text and logic, since a container with no name is known by its index. */
final class ContentLayout {
    private final SymbolTable names;
    private final WeaveLayout weaves;
    private final Layout layout;
    /** The values that wait on ink's stack, as {@link InkPathEntry} describes them. */
    private final StringBuilder operands = new StringBuilder();

    ContentLayout(SymbolTable names, WeaveLayout weaves, Layout layout) {
        this.layout = layout;
        this.names = names;
        this.weaves = weaves;
    }

    void statements(List<Statement> statements, InkContainer container) {
        for (int i = 0, size = statements.size(); i < size; i++) {
            statement(statements.get(i), container);
        }
    }

    void statement(Statement statement, InkContainer container) {
        if (statement instanceof Statement.Text text) {
            container.skip(1);
            if (text.isLineEnd()) {
                mark(text, InkPathEntry.LINE, container);
            }
        } else if (statement instanceof Statement.TagStart || statement instanceof Statement.TagEnd) {
            container.skip(1);
            container.shiftOldFormat(-1);
        } else if (statement instanceof Divert divert) {
            divert(divert, container);
        } else if (statement instanceof Conditional conditional) {
            conditional(conditional, container);
        } else if (statement instanceof Sequence sequence) {
            sequence(sequence, container.append());
        } else if (statement instanceof Statement.Print print) {
            evaluation(List.of(print.value()), 0, container);
            mark(print, InkPathEntry.LINE, container);
            container.skip(1);
        } else if (statement instanceof Statement.Temp temp) {
            evaluation(List.of(temp.value()), 1, container);
        } else if (statement instanceof Statement.Assignment assignment) {
            evaluation(List.of(assignment.value()), 1, container);
        } else if (statement instanceof Statement.CallLine line) {
            evaluation(List.of(line.call()), 1, container);
        } else if (statement instanceof Statement.Increment increment) {
            container.skip(1);
            operands.append(InkPathEntry.KEPT);
            evaluation(List.of(increment.amount()), 2, container);
            dropOperands(1);
        } else if (statement instanceof Statement.Return result) {
            evaluation(result.value() == null ? List.of() : List.of(result.value()), 1, container);
            container.skip(result.value() == null ? 1 : 0);
        } else if (statement instanceof Statement.TunnelReturn result) {
            evaluation(result.onward() == null ? List.of() : result.onward().arguments(), 2, container);
        } else if (!(statement instanceof Declaration || statement instanceof Statement.Todo)) {
            container.skip(1);
        }
    }

    private void mark(Node node, InkPathEntry kind, InkContainer container) {
        if (layout.hasInkPositions()) {
            layout.inkPositions.put(node, container.position(kind).withOperands(operands));
        }
    }

    private void dropOperands(int count) {
        operands.setLength(operands.length() - count);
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
        if (divert.kind() != Divert.Kind.JUMP) {
            mark(divert, divert.kind() == Divert.Kind.THREAD ? InkPathEntry.THREAD : InkPathEntry.TUNNEL, container);
        }
    }

    private void conditional(Conditional conditional, InkContainer container) {
        if (conditional.subject() != null) {
            evaluation(List.of(conditional.subject()), 0, container);
        }
        // A switch keeps its subject on the stack, and every way out drops it.
        int keptSubject = 0;
        int casesLeft = 0;
        for (Conditional.Branch branch : conditional.branches()) {
            casesLeft += branch.test() == Conditional.Test.EQUALS_SUBJECT ? 1 : 0;
        }
        for (Conditional.Branch branch : conditional.branches()) {
            int waiting = operands.length();
            InkContainer test = container.append();
            if (branch.test() == Conditional.Test.EQUALS_SUBJECT) {
                keptSubject = 1;
                // The bytecode does not copy the subject for the last case.
                operands.append(--casesLeft == 0 ? InkPathEntry.DROPPED : InkPathEntry.KEPT)
                        .append(InkPathEntry.KEPT);
            }
            if (branch.expression() != null) {
                test.skip(keptSubject + 1);
                expression(branch.expression(), test);
            }
            operands.setLength(waiting);
            InkContainer body = test.attach("b");
            body.skip(keptSubject + (conditional.block() ? 1 : 0));
            mark(branch, InkPathEntry.LINE, body);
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

    /** Ink evaluates a choice's conditions while the one or two parts of its text wait. */
    void conditions(WeavePoint.Choice choice, InkContainer container) {
        if (choice.conditions().isEmpty()) {
            return;
        }
        int waiting = operands.length();
        boolean constant = isConstant(choice.start()) && isConstant(choice.choiceOnly());
        int parts = (choice.start().isEmpty() ? 0 : 1) + (choice.choiceOnly().isEmpty() ? 0 : 1);
        for (int part = 0; part < parts; part++) {
            char computed = part == 0 ? InkPathEntry.CHOICE_TEXT : InkPathEntry.MORE_CHOICE_TEXT;
            operands.append(constant ? InkPathEntry.DROPPED : computed);
        }
        for (int i = 0; i < choice.conditions().size(); i++) {
            expression(choice.conditions().get(i), container);
            if (i == 0) {
                operands.append(InkPathEntry.KEPT);
            } else {
                container.skip(1);
            }
        }
        operands.setLength(waiting);
    }

    private static boolean isConstant(List<Statement> parts) {
        for (Statement part : parts) {
            if (!(part instanceof Statement.Text)) {
                return false;
            }
        }
        return true;
    }

    private void expressions(List<Expression> expressions, InkContainer container) {
        for (Expression expression : expressions) {
            expression(expression, container);
            operands.append(InkPathEntry.KEPT);
        }
        dropOperands(expressions.size());
    }

    private void expression(Expression expression, InkContainer container) {
        if (expression instanceof Expression.StringLiteral string) {
            string(string.parts(), container);
            return;
        }
        if (expression instanceof Expression.Binary binary) {
            expression(binary.left(), container);
            operands.append(InkPathEntry.KEPT);
            expression(binary.right(), container);
            dropOperands(1);
        } else if (expression instanceof Expression.Unary unary) {
            expression(unary.operand(), container);
        } else if (expression instanceof Expression.Call call) {
            boolean namesList = names.list(call.function().text()) != null
                    && !call.arguments().isEmpty();
            if (namesList) {
                container.skip(1);
                operands.append(InkPathEntry.DROPPED);
            }
            expressions(call.arguments(), container);
            dropOperands(namesList ? 1 : 0);
            container.skip(1);
            mark(call, InkPathEntry.CALL, container);
            return;
        } else if (expression instanceof Expression.Reference reference) {
            Symbol.Constant constant = names.constant(reference.path().text());
            container.skip(constant != null && constant.value() instanceof Expression.StringLiteral ? 2 : 0);
        }
        container.skip(1);
    }
}
