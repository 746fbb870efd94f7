package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.Path;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a tree on one line, without its spans: nodes in parentheses, weaves and runs of statements in brackets. */
final class TreePrinter {
    private TreePrinter() {}

    static String print(Object node) {
        if (node instanceof List<?> list) {
            return list.stream()
                    .map(TreePrinter::print)
                    .filter(s -> !s.isEmpty())
                    .collect(Collectors.joining(" "));
        } else if (node instanceof Statement statement) {
            return statement(statement);
        } else if (node instanceof Expression expression) {
            return expression(expression);
        } else if (node instanceof StoryNode n) {
            return join(n.weave(), n.sections());
        } else if (node instanceof SectionNode n) {
            return form(n.kind(), when(n.function(), "function"), n.name(), n.parameters(), n.weave(), n.stitches());
        } else if (node instanceof WeavePoint.Choice n) {
            String bullets = (n.sticky() ? "+" : "*").repeat(n.depth());
            String parts = join(run(n.start()), run(n.choiceOnly()), run(n.chosen()));
            return join(form(bullets, n.label(), when(n.fallback(), "fallback"), n.conditions(), parts), n.body());
        } else if (node instanceof WeavePoint.Gather n) {
            return join(form("-".repeat(n.depth()), n.label()), n.body());
        } else if (node instanceof Conditional.Branch n) {
            return form(n.test(), n.expression(), n.body());
        } else if (node instanceof Declaration.ListItem n) {
            return form(n.name(), when(n.selected(), "selected"), n.value());
        } else if (node instanceof Parameter n) {
            return when(n.byReference(), "ref:")
                    + when(n.divertTarget(), "->")
                    + n.name().text();
        } else if (node instanceof Name n) {
            return n.text();
        } else if (node instanceof Path n) {
            return n.text();
        } else if (node instanceof Enum<?> n) {
            return n.name().toLowerCase(Locale.ROOT);
        }
        return node == null ? "" : node.toString();
    }

    private static String statement(Statement node) {
        if (node instanceof Statement.Text n) {
            return "'" + n.text().replace("\n", "\\n").replace("\t", "\\t") + "'";
        } else if (node instanceof Statement.Glue) {
            return "<>";
        } else if (node instanceof Statement.TagStart) {
            return "#";
        } else if (node instanceof Statement.TagEnd) {
            return "/#";
        } else if (node instanceof Weave n) {
            return run(n.opening(), n.points());
        } else if (node instanceof Conditional n) {
            return form(n.block() ? "if_block" : "if", n.subject(), n.branches());
        } else if (node instanceof Sequence n) {
            return form(n.kind(), n.elements());
        } else if (node instanceof Divert n) {
            return form(n.kind(), n.target(), n.arguments());
        } else if (node instanceof Statement.TunnelReturn n) {
            return form("->->", n.onward());
        } else if (node instanceof Statement.Print n) {
            return form("print", n.value());
        } else if (node instanceof Statement.Temp n) {
            return form("temp", n.name(), n.value());
        } else if (node instanceof Statement.Assignment n) {
            return form("=", n.name(), n.value());
        } else if (node instanceof Statement.Increment n) {
            return form(n.subtracts() ? "-=" : "+=", n.name(), n.amount());
        } else if (node instanceof Statement.CallLine n) {
            return print(n.call());
        } else if (node instanceof Statement.Return n) {
            return form("return", n.value());
        } else if (node instanceof Statement.Todo) {
            return form("TODO");
        } else if (node instanceof Declaration.Variable n) {
            return form("VAR", n.name(), n.value());
        } else if (node instanceof Declaration.Constant n) {
            return form("CONST", n.name(), n.value());
        } else if (node instanceof Declaration.ListDefinition n) {
            return form("LIST", n.name(), n.items());
        } else if (node instanceof Declaration.External n) {
            return form("EXTERNAL", n.name(), n.parameters().size());
        }
        return form("broken", ((Statement.Broken) node).names());
    }

    private static String expression(Expression node) {
        if (node instanceof Expression.IntLiteral n) {
            return print(n.value());
        } else if (node instanceof Expression.FloatLiteral n) {
            return print(n.value());
        } else if (node instanceof Expression.BoolLiteral n) {
            return print(n.value());
        } else if (node instanceof Expression.StringLiteral n) {
            return form("string", n.parts());
        } else if (node instanceof Expression.ListLiteral n) {
            return form("list", n.items());
        } else if (node instanceof Expression.DivertTarget n) {
            return form("->", n.target(), n.arguments());
        } else if (node instanceof Expression.Call n) {
            return form("call", n.function(), n.arguments());
        } else if (node instanceof Expression.Unary n) {
            return form(n.operator(), n.operand());
        } else if (node instanceof Expression.Binary n) {
            return form(n.operator().symbol(), n.left(), n.right());
        }
        return print(((Expression.Reference) node).path());
    }

    private static String when(boolean present, String word) {
        return present ? word : "";
    }

    private static String form(Object... parts) {
        return "(" + join(parts) + ")";
    }

    private static String run(Object... parts) {
        return "[" + join(parts) + "]";
    }

    private static String join(Object... parts) {
        return print(Arrays.asList(parts));
    }
}
