package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Parameter;
import java.util.ArrayList;
import java.util.List;

/** Checks arguments, whose own names are already bound, against the callee's parameters. */
final class ArgumentRules {
    private final ResolutionState state;

    ArgumentRules(ResolutionState state) {
        this.state = state;
    }

    boolean fit(Target callee, List<Expression> arguments, Node use) {
        List<Parameter> parameters = callee.parameters();
        if (!countFits(callee, parameters, arguments.size(), use)) {
            return false;
        }
        boolean fit = true;
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            if (parameter.byReference()) {
                fit &= isVariable(arguments.get(i), parameter);
            } else if (parameter.divertTarget()) {
                fit &= isTarget(
                        arguments.get(i), "the parameter `" + parameter.name().text() + "`");
            }
        }
        return fit;
    }

    boolean countFits(Symbol callee, List<Parameter> parameters, int given, Node use) {
        if (given == parameters.size()) {
            return true;
        }
        List<String> written = new ArrayList<>();
        for (Parameter parameter : parameters) {
            written.add(parameter.span().text().trim());
        }
        String name = callee.name().text();
        String help = callee instanceof Target.Label
                ? "only knots, stitches and functions take arguments"
                : callee.describe() + " is `" + name + "(" + String.join(", ", written) + ")`";
        reportCount(name, parameters.size(), given, use, help);
        return false;
    }

    void reportCount(String name, int wanted, int given, Node use, String help) {
        String message = "`" + name + "` takes " + amount(wanted) + ", but is given " + (given == 0 ? "none" : given);
        state.report(SemanticCode.ARGUMENT_COUNT, use, message, "", help);
    }

    private static String amount(int arguments) {
        return (arguments == 0 ? "no" : arguments) + (arguments == 1 ? " argument" : " arguments");
    }

    private boolean isVariable(Expression argument, Parameter parameter) {
        if (argument instanceof Expression.Reference reference) {
            Referent referent = state.bindings.of(reference.path());
            if (referent == null || referent instanceof Symbol.Variable) {
                return referent != null;
            }
        }
        state.report(
                SemanticCode.NOT_A_VARIABLE,
                argument,
                "`ref " + parameter.name().text() + "` needs a variable that it can change",
                "this is not a variable",
                "pass the name of a `VAR` or a temp, or take `ref` off the parameter");
        return false;
    }

    /** Whether it is a divert target, or a name that may hold one. */
    boolean isTarget(Expression argument, String taker) {
        Help help = Help.of("write an arrow and a name, such as `-> harbour`");
        if (argument instanceof Expression.Reference reference) {
            if (!(state.bindings.of(reference.path()) instanceof Target)) {
                return true;
            }
            help = Help.of(
                    "without an arrow this is a count of visits; write `-> "
                            + reference.path().text() + "`",
                    Edit.insertBefore(reference.span(), "-> "));
        } else if (argument instanceof Expression.DivertTarget) {
            return true;
        }
        state.report(
                SemanticCode.NOT_A_DIVERT_TARGET, argument, taker + " needs a divert target", "this is not one", help);
        return false;
    }
}
