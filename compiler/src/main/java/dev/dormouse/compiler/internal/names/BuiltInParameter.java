package dev.dormouse.compiler.internal.names;

/** One parameter of a {@link BuiltIn}. Its kind decides how the argument is checked and compiled. */
public record BuiltInParameter(Kind kind, String name) {
    /** What the argument has to be. */
    public enum Kind {
        /** Any expression. */
        VALUE,
        /** Any expression but a float or boolean literal. */
        WHOLE_NUMBER,
        /** Any divert target. */
        TARGET,
        /** A divert target where a flow can run, so not a function. */
        KNOT,
        /** A divert target, or a flow's name. */
        FLOWS,
        /** A divert target that is a function with no parameters. */
        FUNCTION,
        /** The name of a variable that is marked {@code #@table}. It is the instruction's operand. */
        TABLE,
        /** A whole number, a string or one list item. */
        KEY,
        /** A pure expression that is compiled apart, to be checked any number of times later. */
        CONDITION
    }

    static BuiltInParameter value(String name) {
        return new BuiltInParameter(Kind.VALUE, name);
    }

    static BuiltInParameter wholeNumber(String name) {
        return new BuiltInParameter(Kind.WHOLE_NUMBER, name);
    }

    static BuiltInParameter target() {
        return new BuiltInParameter(Kind.TARGET, "knot");
    }

    static BuiltInParameter knot() {
        return new BuiltInParameter(Kind.KNOT, "knot");
    }

    static BuiltInParameter condition() {
        return new BuiltInParameter(Kind.CONDITION, "condition");
    }

    static BuiltInParameter flows() {
        return new BuiltInParameter(Kind.FLOWS, "knot_or_name");
    }

    static BuiltInParameter function() {
        return new BuiltInParameter(Kind.FUNCTION, "function");
    }

    static BuiltInParameter table() {
        return new BuiltInParameter(Kind.TABLE, "table");
    }

    static BuiltInParameter key() {
        return new BuiltInParameter(Kind.KEY, "key");
    }

    /** As a heading would declare it, such as {@code -> knot}. */
    public String usage() {
        return kind == Kind.TARGET || kind == Kind.KNOT || kind == Kind.FUNCTION ? "-> " + name : name;
    }
}
