package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.names.TerminalTarget;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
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
    private final ResolutionState state;
    private final SymbolTable names;
    private final ArgumentRules arguments;
    private final Set<Symbol> declaredSoFar = Collections.newSetFromMap(new IdentityHashMap<>());

    DivertResolver(ResolutionState state) {
        this.state = state;
        this.names = state.names;
        this.arguments = new ArgumentRules(state);
    }

    /** Records that a variable's declaration has been seen. Ink can divert only through variables declared earlier. */
    void declared(@Nullable Symbol variable) {
        if (variable != null) {
            declaredSoFar.add(variable);
        }
    }

    void resolve(Divert divert) {
        Path path = divert.target();
        TerminalTarget terminal = TerminalTarget.of(path);
        if (terminal != null) {
            state.bindings.bind(path, terminal);
            return;
        }
        Target target = state.target(path);
        Symbol.Variable variable = state.variable(path.names().get(0).text());
        if (variable != null && target == null) {
            through(variable, path);
        } else if (isFunction(path) || (target instanceof Section section && section.isFunction())) {
            reportFunction(path, howToCall(divert));
        } else if (target == null) {
            reportUnknown(path);
        } else if (arguments.fit(target, divert.arguments(), path)) {
            state.bindings.bind(path, target);
        }
    }

    /** Binds a divert or a call whose target is held in a variable. */
    void through(Symbol.Variable variable, Node use) {
        String name = variable.name().text();
        Parameter parameter = variable instanceof Symbol.Temp temp ? temp.parameter() : null;
        if (parameter != null && !parameter.divertTarget()) {
            state.report(
                    SemanticCode.PARAMETER_WITHOUT_ARROW,
                    parameter,
                    "the parameter `" + name + "` holds a divert target, so it needs an arrow",
                    "the story goes where it says at " + use.span(),
                    "write `" + (parameter.byReference() ? "ref " : "") + "-> " + name + "`",
                    Edit.insertBefore(parameter.name().span(), "-> "));
        } else if (parameter == null && !declaredSoFar.contains(variable)) {
            state.report(
                    SemanticCode.DECLARED_TOO_LATE,
                    use,
                    "`" + name + "` is used as a divert target before it is declared",
                    "it is " + variable.describe(),
                    "move its declaration above this line");
        } else {
            state.bindings.bind(use, variable);
        }
    }

    void resolve(Expression.DivertTarget value) {
        Path path = value.target();
        Target target = state.target(path);
        if (TerminalTarget.of(path) != null) {
            reportUnstorable(value, "it is not a place", "use a knot that holds only `-> " + path.text() + "`");
        } else if (target == null && state.variable(path.names().get(0).text()) != null) {
            state.report(
                    SemanticCode.ARROW_BEFORE_VARIABLE,
                    value,
                    "`" + path.text() + "` is a variable, so it takes no arrow here",
                    "",
                    "for the target that it holds, write just `" + path.text() + "`",
                    new Edit(value.span(), path.text()));
        } else if (isFunction(path)) {
            reportFunction(
                    path, Help.of("name a knot, or a function of the story's own that calls `" + path.text() + "`"));
        } else if (target == null) {
            reportUnknown(path);
        } else if (!value.arguments().isEmpty()) {
            reportUnstorable(value, "a divert target cannot carry arguments", "give them where you divert to it");
        } else if (takesReference(target)) {
            reportUnstorable(
                    value, "it has a `ref` parameter", "name it directly wherever you divert to it or call it");
        } else {
            state.bindings.bind(path, target);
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

    /** Whether the path names an external or a reserved built-in, neither of which can be diverted to. */
    private boolean isFunction(Path path) {
        BuiltIn builtIn = BuiltIn.named(path.text());
        return names.external(path.text()) != null || (builtIn != null && builtIn.isReserved());
    }

    private static Help howToCall(Divert divert) {
        Span span = divert.span();
        String written = new Span(span.file(), divert.target().span().start(), span.end()).text();
        String call = written.endsWith(")") ? written : divert.target().text() + "()";
        SourceFile file = span.file();
        String line = file.text().substring(file.lineStart(span.line()), file.lineEnd(span.line()));
        return Help.of(
                        "call it with `~ " + call + "`, or `{" + call + "}` to print its result",
                        new Edit(span, "~ " + call))
                .fixingIf(line.strip().equals(span.text()));
    }

    private void reportFunction(Path path, Help help) {
        state.report(
                SemanticCode.DIVERT_TO_FUNCTION,
                path,
                "`" + path.text() + "` is a function, so the story cannot divert to it",
                "",
                help);
    }

    private void reportUnknown(Path path) {
        if (!state.mayBeDeclared(path)) {
            Symbol.Constant constant = names.constant(path.text());
            state.report(
                    SemanticCode.UNKNOWN_TARGET,
                    path,
                    "there is no knot or stitch named `" + path.text() + "`",
                    "this divert has nowhere to go",
                    constant != null
                            ? Help.of(
                                    "ink cannot divert through a `CONST`; make it a `VAR`",
                                    Edit.replaceKeyword("CONST", constant.name().span(), "VAR "))
                            : state.suggestions
                                    .forTarget(path, state.section)
                                    .orElse(
                                            path.names().size() > 1
                                                    ? ""
                                                    : "write it under `=== " + path.text() + " ===`"));
        }
    }

    private void reportUnstorable(Expression.DivertTarget value, String reason, String help) {
        String message = "`" + value.span().text().trim() + "` cannot be used as a value";
        state.report(SemanticCode.TARGET_NOT_STORABLE, value, message, reason, help);
    }
}
