package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.BinaryOperator;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Path;
import dev.dormouse.compiler.internal.syntax.UnaryOperator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds the names that are read or assigned to, and checks how values are combined. */
final class ValueResolver {
    private final ResolutionState state;
    private final SymbolTable names;

    ValueResolver(ResolutionState state) {
        this.state = state;
        this.names = state.names;
    }

    /** As in ink, a constant comes first, then a list item, then a visit count, then a variable. */
    void resolve(Path path) {
        String text = path.text();
        Referent referent = names.constant(text);
        if (referent == null) {
            referent = item(path);
        }
        if (referent == null) {
            referent = state.target(path);
        }
        if (referent == null) {
            referent = state.variable(text);
        }
        if (referent != null) {
            state.bindings.bind(path, referent);
        } else if (!state.mayBeDeclared(path)) {
            boolean dotted = path.names().size() > 1;
            state.report(
                    SemanticCode.UNKNOWN_NAME,
                    path,
                    "there is no " + (dotted ? "stitch, label or list item" : "variable") + " named `" + text + "`",
                    "this has no value",
                    state.suggestions.forValue(path, state.section).orElse(dotted ? "" : howToDeclare(text)));
        }
    }

    private static String howToDeclare(String name) {
        return "declare it with `VAR " + name + " = ...`, or `~ temp " + name + " = ...` for this knot alone";
    }

    private Symbol.@Nullable ListItem item(Path path) {
        List<Symbol.ListItem> items = names.items(path);
        if (items.size() > 1) {
            state.report(
                    SemanticCode.AMBIGUOUS_LIST_ITEM,
                    path,
                    "more than one list has an item named `" + path.text() + "`",
                    "which is meant?",
                    "write `" + items.get(0).fullName() + "` or `"
                            + items.get(1).fullName() + "`");
        }
        return items.isEmpty() ? null : items.get(0);
    }

    /** An item that is repeated is left unbound. */
    void resolve(Expression.ListLiteral list) {
        Set<String> seen = new HashSet<>();
        for (Path path : list.items()) {
            Symbol.ListItem item = item(path);
            if (item != null && seen.add(item.fullName())) {
                state.bindings.bind(path, item);
            } else if (item != null) {
                state.report(
                        SemanticCode.REPEATED_LIST_ITEM,
                        path,
                        "`" + path.text() + "` is in this list twice",
                        "a list holds each item only once",
                        "remove one, or change it to the item that you meant");
            } else if (!state.mayBeDeclared(path)) {
                reportUnknownItem(list, path);
            }
        }
    }

    private void reportUnknownItem(Expression.ListLiteral list, Path path) {
        String text = path.text();
        boolean isValue = state.variable(text) != null || names.constant(text) != null || state.target(path) != null;
        state.report(
                SemanticCode.UNKNOWN_LIST_ITEM,
                path,
                "there is no list item named `" + text + "`",
                "ink reads names in parentheses as a list",
                isValue && list.items().size() == 1
                        ? Help.of(
                                "for the value of `" + text + "`, leave out the parentheses",
                                new Edit(list.span(), spaced(list.span(), text)))
                        : state.suggestions.forItem(path).orElse("add it to a `LIST`"));
    }

    /** Keeps a name apart from a word that its parenthesis touched, as in {@code not(tired)}. */
    private static String spaced(Span parentheses, String name) {
        String source = parentheses.file().text();
        boolean wordBefore = Character.isLetter(source.charAt(parentheses.start() - 1));
        boolean wordAfter = parentheses.end() < source.length() && Character.isLetter(source.charAt(parentheses.end()));
        return (wordBefore ? " " : "") + name + (wordAfter ? " " : "");
    }

    void resolveAssigned(Name name) {
        String text = name.text();
        Symbol.Variable variable = state.variable(text);
        Symbol.Constant constant = names.constant(text);
        if (variable != null) {
            state.bindings.bind(name, variable);
        } else if (constant != null) {
            state.report(
                    SemanticCode.CONSTANT_ASSIGNED,
                    name,
                    "`" + text + "` cannot be changed",
                    "it is " + constant.describe(),
                    "declare it with `VAR` instead of `CONST`",
                    Edit.replaceKeyword("CONST", constant.name().span(), "VAR "));
        } else if (!names.mayBeDeclared(text)) {
            state.report(
                    SemanticCode.UNKNOWN_NAME,
                    name,
                    "there is no variable named `" + text + "`",
                    "there is nothing to change",
                    state.suggestions.forVariable(name, state.section).orElse(howToDeclare(text)));
        }
    }

    private @Nullable Referent referentOf(Expression expression) {
        return expression instanceof Expression.Reference reference ? state.bindings.of(reference.path()) : null;
    }

    void checkInitialValue(Declaration declaration) {
        if (declaration instanceof Declaration.Variable variable
                && referentOf(variable.value()) instanceof Symbol symbol
                && (symbol instanceof Symbol.Variable || symbol instanceof Target)) {
            String value = variable.value().span().text();
            state.report(
                    SemanticCode.COMPUTED_INITIAL_VALUE,
                    variable.value(),
                    "a `VAR` can start only as a plain value, a constant or a list item",
                    "this is " + symbol.describe(),
                    symbol instanceof Target
                            ? Help.of(
                                    "to hold the place itself, write `-> " + value + "`",
                                    Edit.insertBefore(variable.value().span(), "-> "))
                            : Help.of("give it a plain value here, then add `~ "
                                    + variable.name().text() + " = " + value + "`"));
        }
    }

    void checkPrinted(Expression value) {
        if (referentOf(value) instanceof Section section && section.isFunction()) {
            state.report(
                    SemanticCode.FUNCTION_AS_COUNT,
                    value,
                    "this prints how often `" + section.path() + "` has been called, and does not call it",
                    "",
                    section.parameters().isEmpty()
                            ? Help.of(
                                    "to call it, write `" + section.path() + "()`",
                                    Edit.insertAfter(value.span(), "()"))
                            : Help.of("to call it, give its arguments in parentheses: `" + section.path() + "(...)`"));
        }
    }

    void checkOperands(Expression.Binary binary) {
        BinaryOperator operator = binary.operator();
        boolean comparesTargets = (operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL)
                && mayBeTarget(binary.left())
                && mayBeTarget(binary.right());
        if (!comparesTargets) {
            boolean compares = operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL;
            rejectOperand(binary.left(), compares && binary.right() instanceof Expression.Call);
            rejectOperand(binary.right(), compares && binary.left() instanceof Expression.Call);
        }
        if (operator == BinaryOperator.HAS
                && binary.left() instanceof Expression.Unary unary
                && unary.operator() == UnaryOperator.NOT) {
            String list = unary.operand().span().text();
            state.report(
                    SemanticCode.NOT_BEFORE_HAS,
                    unary,
                    "this negates `" + list + "` alone, and not the whole test",
                    "",
                    Help.of(
                                    "write `" + list + " !? "
                                            + binary.right().span().text() + "`",
                                    new Edit(
                                            binary.span(),
                                            list + " !? "
                                                    + binary.right().span().text()))
                            .fixingIf(isSimple(unary.operand()) && isSimple(binary.right())));
        }
    }

    private static boolean isSimple(Expression expression) {
        return !(expression instanceof Expression.Binary || expression instanceof Expression.Unary);
    }

    private void rejectOperand(Expression operand, boolean comparedWithCall) {
        if (comparedWithCall && operand instanceof Expression.DivertTarget) {
            state.report(
                    SemanticCode.TARGET_AS_NUMBER,
                    operand,
                    "a divert target can be compared only with a variable or another target",
                    "this is compared with a call",
                    "keep the call's result in a temp first, and compare that");
        } else {
            rejectTarget(operand);
        }
    }

    /** Ink has no switch on divert targets. The whole of one is a single error, with a single fix. */
    void checkBranches(Conditional conditional) {
        Expression subject = conditional.subject();
        rejectTarget(subject);
        Expression.DivertTarget first = null;
        List<Expression> cases = new ArrayList<>();
        for (Conditional.Branch branch : conditional.branches()) {
            Expression tested = branch.expression();
            if (subject == null) {
                rejectTarget(tested);
            } else if (tested != null) {
                cases.add(tested);
                first = first == null && tested instanceof Expression.DivertTarget target ? target : first;
            }
        }
        if (subject != null && first != null) {
            state.report(
                    SemanticCode.TARGET_AS_NUMBER,
                    first,
                    "a branch cannot match a divert target",
                    "this needs a comparison of its own",
                    compareEach(conditional.span(), subject, first, cases));
        }
    }

    private static Help compareEach(Span braces, Expression subject, Expression first, List<Expression> cases) {
        boolean named = subject instanceof Expression.Reference;
        String name = named ? subject.span().text() : "place";
        String words = "leave the `{` alone on its line, and write `- " + name + " == "
                + first.span().text() + ":`";
        if (!named) {
            return Help.of("keep the value in `~ temp place`, " + words);
        }
        int colon = braces.file().text().indexOf(':', subject.span().end());
        List<Edit> edits =
                new ArrayList<>(List.of(Edit.delete(new Span(braces.file(), braces.start() + 1, colon + 1))));
        for (Expression tested : cases) {
            edits.add(Edit.insertBefore(tested.span(), name + " == "));
        }
        return new Help(words, edits);
    }

    private static boolean mayBeTarget(Expression expression) {
        return expression instanceof Expression.DivertTarget || expression instanceof Expression.Reference;
    }

    /** Reports a divert target that is used where a number or a boolean is needed. */
    void rejectTarget(@Nullable Expression expression) {
        if (expression instanceof Expression.DivertTarget divert) {
            String name = divert.target().text();
            state.report(
                    SemanticCode.TARGET_AS_NUMBER,
                    divert,
                    "a divert target is a place, not a number or a truth",
                    "it can only be compared with a variable or another target",
                    "for how often it has been visited, write `" + name + "` with no arrow",
                    new Edit(divert.span(), name));
        }
    }
}
