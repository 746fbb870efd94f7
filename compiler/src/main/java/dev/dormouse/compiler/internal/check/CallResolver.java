package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds the names that are called. */
final class CallResolver {
    private final ResolutionState state;
    private final SymbolTable names;
    private final DivertResolver diverts;
    private final ArgumentRules arguments;
    private final TableRules tables;

    CallResolver(ResolutionState state, DivertResolver diverts, TableRules tables) {
        this.tables = tables;
        this.state = state;
        this.names = state.names;
        this.diverts = diverts;
        this.arguments = new ArgumentRules(state);
    }

    /** A call stands alone if it is the whole of a {@code ~} line, outside any string. */
    void resolve(Expression.Call call, boolean standsAlone) {
        Name name = call.function();
        Referent callee = names.callee(name.text(), state.section);
        if (callee instanceof Symbol.Variable variable) {
            diverts.through(variable, name);
        } else if (callee == null) {
            reportUnknown(name);
        } else if (callee instanceof BuiltIn builtIn ? fits(builtIn, call, standsAlone) : fits(callee, call)) {
            state.bindings.bind(name, callee);
        }
    }

    /** The built-in that a call of this name means, if it means one. */
    @Nullable
    BuiltIn builtInNamed(String name) {
        return BuiltIn.named(name) != null && names.callee(name, state.section) instanceof BuiltIn builtIn
                ? builtIn
                : null;
    }

    /** Whether a call of this name is an error, since a list item or a constant has the name of the built-in. */
    boolean isHiddenBuiltIn(String name) {
        return BuiltIn.named(name) != null && names.callee(name, state.section) == null;
    }

    private boolean fits(Referent callee, Expression.Call call) {
        Name name = call.function();
        int given = call.arguments().size();
        if (callee instanceof Symbol.External external) {
            Section fallback = names.top().child(name.text());
            return arguments.countFits(external, external.parameters(), given, name)
                    && (fallback == null || fits(fallback, call));
        } else if (callee instanceof Section section && !section.isFunction()) {
            state.report(
                    SemanticCode.CALL_OF_KNOT,
                    name,
                    "`" + name.text() + "` is not a function, so it cannot be called",
                    "it is " + section.describe(),
                    "head it with `=== function " + name.text() + "`, or go there and back with `-> " + name.text()
                            + " ->`");
            return false;
        } else if (callee instanceof Target target) {
            return arguments.fit(target, call.arguments(), name);
        } else if (given > 1) {
            String help = "`" + name.text() + "(2)` gives the list's item of that number, and `" + name.text()
                    + "()` no items";
            arguments.reportCount(name.text(), 1, given, name, help);
        }
        return given <= 1;
    }

    private boolean fits(BuiltIn builtIn, Expression.Call call, boolean standsAlone) {
        List<Expression> given = call.arguments();
        if (given.size() != builtIn.arity()) {
            String help = "write it as `" + builtIn.usage() + "`";
            arguments.reportCount(builtIn.name(), builtIn.arity(), given.size(), call.function(), help);
            return false;
        }
        for (int i = 0; i < given.size(); i++) {
            Expression argument = given.get(i);
            boolean fits = switch (builtIn.parameters().get(i).kind()) {
                // A condition's purity shows only in the bytecode, where SleepPurity checks it.
                case VALUE, CONDITION -> true;
                case WHOLE_NUMBER -> {
                    rejectFraction(builtIn, argument);
                    yield true;
                }
                case TABLE -> tables.fitsTable(builtIn, argument);
                case KEY -> {
                    tables.checkKey(argument);
                    yield true;
                }
                case FLOWS ->
                    argument instanceof Expression.StringLiteral
                            || argument instanceof Expression.Call
                            || (arguments.isTarget(argument, "`" + builtIn + "`")
                                    && fitsKnot(builtIn, argument, List.of()));
                case FUNCTION -> arguments.isTarget(argument, "`" + builtIn + "`") && fitsFunction(builtIn, argument);
                case TARGET -> arguments.isTarget(argument, "`" + builtIn + "`");
                case KNOT ->
                    arguments.isTarget(argument, "`" + builtIn + "`")
                            && fitsKnot(builtIn, argument, given.subList(i + 1, given.size()));
            };
            if (!fits) {
                return false;
            }
        }
        if (builtIn.opcode().armsInterrupt() && !standsAlone) {
            state.report(
                    SemanticCode.INTERRUPT_AS_VALUE,
                    call,
                    "`" + builtIn + "` has no value, and cannot be part of text or of an expression",
                    "",
                    "put it on a line of its own: `~ " + call.span().text() + "`");
            return false;
        }
        return builtIn.opcode() != Opcode.SLEEP || maySleep(call, standsAlone);
    }

    private void rejectFraction(BuiltIn builtIn, Expression argument) {
        if (argument instanceof Expression.FloatLiteral || argument instanceof Expression.BoolLiteral) {
            state.report(
                    SemanticCode.NOT_A_WHOLE_NUMBER,
                    argument,
                    "`" + builtIn + "` takes only whole numbers",
                    "this is not one",
                    builtIn == BuiltIn.RANDOM ? "for a fraction, divide afterwards: `RANDOM(0, 100) / 100.0`" : "");
        }
    }

    /** Whether a constant target is not a function and, if the built-in runs it, takes the values that follow it. */
    private boolean fitsKnot(BuiltIn builtIn, Expression argument, List<Expression> values) {
        if (!(argument instanceof Expression.DivertTarget divert
                && state.bindings.of(divert.target()) instanceof Target target)) {
            return true;
        }
        if (target instanceof Section section && section.isFunction()) {
            state.report(
                    SemanticCode.DIVERT_TO_FUNCTION,
                    divert,
                    "`" + target.path() + "` is a function, so no flow can start at it",
                    "",
                    "make it a knot that ends with `-> DONE`");
            return false;
        }
        if (!builtIn.opcode().stackTargetUse().runsTarget()) {
            return true;
        }
        int wanted = target.parameters().size();
        if (wanted != values.size() && builtIn.opcode() == Opcode.SPAWN) {
            arguments.reportCount(target.path(), wanted, values.size(), divert, howToSpawn(wanted));
            return false;
        }
        return builtIn.opcode().armsInterrupt()
                ? takesNoArguments(builtIn, target, divert)
                : arguments.fit(target, values, divert);
    }

    private boolean fitsFunction(BuiltIn builtIn, Expression argument) {
        if (!(argument instanceof Expression.DivertTarget divert
                && state.bindings.of(divert.target()) instanceof Target target)) {
            return true;
        }
        if (target instanceof Section section && section.isFunction()) {
            return takesNoArguments(builtIn, target, divert);
        }
        state.report(
                SemanticCode.NOT_A_FUNCTION,
                divert,
                "`" + builtIn + "` needs a function, and `" + target.path() + "` is not one",
                "a flow that has ended cannot go anywhere",
                "put what must happen in a function, headed `=== function name() ===`, and name that here");
        return false;
    }

    private boolean takesNoArguments(BuiltIn builtIn, Target target, Expression.DivertTarget divert) {
        if (!target.parameters().isEmpty()) {
            state.report(
                    SemanticCode.NEEDS_ARGUMENTS,
                    divert,
                    "`" + target.path() + "` has parameters, and `" + builtIn + "` gives it no arguments",
                    "",
                    "take the parameters away, and keep their values in `#@local` variables");
        }
        return target.parameters().isEmpty();
    }

    private static String howToSpawn(int values) {
        for (BuiltIn spawn : BuiltIn.values()) {
            if (spawn.opcode() == Opcode.SPAWN && spawn.arity() == values + 1) {
                return "start it with `" + spawn.usage() + "`";
            }
        }
        return "a flow starts with at most three values; spawn a knot that diverts to this one";
    }

    private boolean maySleep(Expression.Call call, boolean standsAlone) {
        if (state.section.isFunction()) {
            state.report(
                    SemanticCode.SLEEP_IN_FUNCTION,
                    call,
                    "a function cannot sleep",
                    "this is in the function `" + state.section.path() + "`",
                    "make it a knot that ends with `->->`, and use it as a tunnel: `-> " + state.section.path()
                            + " ->`");
        } else if (!standsAlone) {
            state.report(
                    SemanticCode.SLEEP_AS_VALUE,
                    call,
                    "a sleep has no value, and cannot be part of text or of an expression",
                    "",
                    "put it on a line of its own: `~ " + call.span().text() + "`");
        }
        return standsAlone && !state.section.isFunction();
    }

    private void reportUnknown(Name name) {
        if (BuiltIn.named(name.text()) != null) {
            state.report(
                    SemanticCode.BUILT_IN_HIDDEN,
                    name,
                    "the story's own `" + name.text() + "` hides the built-in function of that name",
                    "so this calls nothing",
                    "rename the list item or the constant `" + name.text() + "`");
        } else if (!names.mayBeDeclared(name.text())) {
            state.report(
                    SemanticCode.UNKNOWN_FUNCTION,
                    name,
                    "there is no function named `" + name.text() + "`",
                    "there is nothing to call",
                    state.suggestions
                            .forFunction(name)
                            .orElse("write it under `=== function " + name.text()
                                    + "`, or declare it with `EXTERNAL` if the game provides it"));
        }
    }
}
