package dev.dormouse.compiler.internal.names;

import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Parameter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a story declares. Each is made once, so compare them by identity. */
public sealed interface Symbol extends Referent
        permits Target, Symbol.Variable, Symbol.Constant, Symbol.ListType, Symbol.ListItem, Symbol.External {
    /** Its name, where it is declared. */
    Name name();

    /** What a writer would call it, such as "knot". */
    String kind();

    /** As messages point it out: "the knot at town.ink:12". */
    default String describe() {
        return "the " + kind() + " at " + name().span();
    }

    /** What can be assigned to. */
    sealed interface Variable extends Symbol {}

    /** A {@code VAR}, or the variable that a {@code LIST} declares. */
    record GlobalVariable(Declaration declaration, int index) implements Variable {
        @Override
        public Name name() {
            return declaration.name();
        }

        @Override
        public String kind() {
            return declaration instanceof Declaration.ListDefinition ? "list" : "variable";
        }
    }

    /** A temp, or a parameter. */
    record Temp(Name name, @Nullable Parameter parameter) implements Variable {
        @Override
        public String kind() {
            return parameter == null ? "temp" : "parameter";
        }
    }

    record Constant(Name name, Expression value) implements Symbol {
        @Override
        public String kind() {
            return "constant";
        }
    }

    /** What a {@code LIST} defines, apart from its variable. The items are in source order. */
    record ListType(Name name, int index, Map<String, ListItem> items) implements Symbol {
        @Override
        public String kind() {
            return "list";
        }
    }

    /** An item of a list. Its {@code number} counts across all the lists of the story. */
    record ListItem(Name name, String list, int number, int value, boolean selected) implements Symbol {
        @Override
        public String kind() {
            return "list item";
        }

        public String fullName() {
            return list + "." + name.text();
        }
    }

    record External(Name name, List<Parameter> parameters, int index) implements Symbol {
        @Override
        public String kind() {
            return "external function";
        }
    }
}
