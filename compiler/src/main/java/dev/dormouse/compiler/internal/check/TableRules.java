package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Node;

/** A table can be used only as the first argument of {@code GET} and {@code SET}, and with a fitting key. */
final class TableRules {
    private final ResolutionState state;
    private final Marks marks;

    TableRules(ResolutionState state, Marks marks) {
        this.state = state;
        this.marks = marks;
    }

    private boolean isTable(Node use) {
        return state.bindings.of(use) instanceof Symbol.GlobalVariable global
                && marks.of(global.declaration()).table();
    }

    /** Reports a name that has been bound to a table. */
    void rejectBare(Node use, boolean assigned) {
        if (isTable(use)) {
            String name = use.span().text();
            state.report(
                    SemanticCode.BARE_TABLE,
                    use,
                    "`" + name + "` is a table, so it needs a key",
                    "it has one value for each key",
                    assigned ? "write `~ SET(" + name + ", key, value)`" : "write `GET(" + name + ", key)`");
        }
    }

    boolean fitsTable(BuiltIn builtIn, Expression argument) {
        if (argument instanceof Expression.Reference reference
                && (isTable(reference.path()) || state.bindings.of(reference.path()) == null)) {
            return isTable(reference.path());
        }
        boolean variable = argument instanceof Expression.Reference reference
                && state.bindings.of(reference.path()) instanceof Symbol.GlobalVariable;
        state.report(
                SemanticCode.NOT_A_TABLE,
                argument,
                "`" + builtIn + "` needs the name of a table first",
                "this is not one",
                variable
                        ? "put `#@table` on the line above `VAR "
                                + argument.span().text() + "`"
                        : "name a `VAR` that has `#@table` on the line above it");
        return false;
    }

    /** Only a key that is written out can be judged before the story runs. */
    void checkKey(Expression key) {
        String help;
        if (key instanceof Expression.FloatLiteral || key instanceof Expression.BoolLiteral) {
            help = "write it as a string: `\"" + key.span().text() + "\"`";
        } else if (key instanceof Expression.DivertTarget
                || (key instanceof Expression.ListLiteral list && list.items().size() != 1)) {
            help = "use one list item, or a string such as a name";
        } else {
            return;
        }
        state.report(
                SemanticCode.BAD_KEY,
                key,
                "a table's key is a whole number, a string or one list item",
                "this is none of those",
                help);
    }
}
