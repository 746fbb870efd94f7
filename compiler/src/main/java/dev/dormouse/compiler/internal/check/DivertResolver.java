package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.names.TerminalTarget;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds the targets of diverts, and of divert targets that are used as values. */
final class DivertResolver {
    private final ResolutionState uses;
    private final SymbolTable names;
    private final ArgumentRules arguments;
    private final Set<Symbol> passed = Collections.newSetFromMap(new IdentityHashMap<>());

    DivertResolver(ResolutionState uses) {
        this.uses = uses;
        this.names = uses.names;
        this.arguments = new ArgumentRules(uses);
    }

    /** Notes that the reading has passed a variable's declaration. Ink can divert only through those that it has. */
    void pass(@Nullable Symbol variable) {
        if (variable != null) {
            passed.add(variable);
        }
    }

    void resolve(Divert divert) {
        Path path = divert.target();
        TerminalTarget ending = TerminalTarget.of(path);
        if (ending != null) {
            uses.bindings.bind(path, ending);
            return;
        }
        Target target = uses.target(path);
        Symbol.Variable variable = uses.variable(path.names().get(0).text());
        if (variable != null && target == null) {
            through(variable, path);
        } else if (isFunction(path) || (target instanceof Section section && section.isFunction())) {
            reportFunction(path);
        } else if (target == null) {
            reportUnknown(path);
        } else if (arguments.fit(target, divert.arguments(), path)) {
            uses.bindings.bind(path, target);
        }
    }

    /** Binds a divert or a call that goes wherever a variable says. */
    void through(Symbol.Variable variable, Node use) {
        String name = variable.name().text();
        Parameter parameter = variable instanceof Symbol.Temp temp ? temp.parameter() : null;
        if (parameter != null && !parameter.divertTarget()) {
            uses.report(
                    SemanticCode.UNMARKED_PARAMETER,
                    parameter,
                    "the parameter `" + name + "` holds a divert target, so it needs an arrow",
                    "the story goes where it says at " + use.span(),
                    "write `" + (parameter.byReference() ? "ref " : "") + "-> " + name + "`");
        } else if (parameter == null && !passed.contains(variable)) {
            uses.report(
                    SemanticCode.DECLARED_TOO_LATE,
                    use,
                    "`" + name + "` is used as a divert target before it is declared",
                    "it is " + variable.describe(),
                    "move its declaration above this line");
        } else {
            uses.bindings.bind(use, variable);
        }
    }

    void resolve(Expression.DivertTarget value) {
        Path path = value.target();
        Target target = uses.target(path);
        if (TerminalTarget.of(path) != null) {
            reportUnstorable(value, "it is not a place", "use a knot that holds only `-> " + path.text() + "`");
        } else if (target == null && uses.variable(path.names().get(0).text()) != null) {
            uses.report(
                    SemanticCode.ARROW_BEFORE_VARIABLE,
                    value,
                    "`" + path.text() + "` is a variable, so it takes no arrow here",
                    "",
                    "for the target that it holds, write just `" + path.text() + "`");
        } else if (isFunction(path)) {
            reportFunction(path);
        } else if (target == null) {
            reportUnknown(path);
        } else if (!value.arguments().isEmpty()) {
            reportUnstorable(value, "a divert target cannot carry arguments", "give them where you divert to it");
        } else if (takesReference(target)) {
            reportUnstorable(
                    value, "it has a `ref` parameter", "name it directly wherever you divert to it or call it");
        } else {
            uses.bindings.bind(path, target);
        }
    }

    private static boolean takesReference(Target target) {
        for (Parameter parameter : target.parameters()) {
            if (parameter.byReference()) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is a function that has no place in the story. */
    private boolean isFunction(Path path) {
        BuiltIn builtIn = BuiltIn.named(path.text());
        return names.external(path.text()) != null || (builtIn != null && builtIn.isReserved());
    }

    private void reportFunction(Path path) {
        uses.report(
                SemanticCode.DIVERT_TO_FUNCTION,
                path,
                "`" + path.text() + "` is a function, so the story cannot divert to it",
                "",
                "call it with `~ " + path.text() + "()`, or `{" + path.text() + "()}` to print its result");
    }

    private void reportUnknown(Path path) {
        if (!uses.isExcused(path)) {
            uses.report(
                    SemanticCode.UNKNOWN_TARGET,
                    path,
                    "there is no knot or stitch named `" + path.text() + "`",
                    "this divert has nowhere to go",
                    names.constant(path.text()) != null
                            ? "ink cannot divert through a `CONST`; make it a `VAR`"
                            : uses.suggestions.forTarget(path, uses.section));
        }
    }

    private void reportUnstorable(Expression.DivertTarget value, String reason, String help) {
        String message = "`" + value.span().text().trim() + "` cannot be used as a value";
        uses.report(SemanticCode.TARGET_NOT_STORABLE, value, message, reason, help);
    }
}
