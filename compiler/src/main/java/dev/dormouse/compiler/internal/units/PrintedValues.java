package dev.dormouse.compiler.internal.units;

import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.BinaryOperator;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the string literals and the lists that can reach a {@code {…}}, by following values back through variables,
 * parameters and results. It may find too many, never too few.
 */
final class PrintedValues {
    /** The built-ins whose result comes from their first argument. */
    private static final Set<BuiltIn> PASS_ON = Set.of(
            BuiltIn.GET,
            BuiltIn.LIST_MIN,
            BuiltIn.LIST_MAX,
            BuiltIn.LIST_ALL,
            BuiltIn.LIST_INVERT,
            BuiltIn.LIST_RANGE,
            BuiltIn.LIST_RANDOM);

    /** Each text, with the first place where it was found. */
    final Map<String, Expression.StringLiteral> literals = new LinkedHashMap<>();

    final List<Span> gathered = new ArrayList<>();

    private final Analysis analysis;
    private final Bindings bindings;
    private final ValueFlow flow;
    private final Set<String> lists = new HashSet<>();
    private final Set<Object> printedWhole = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> printedInSum = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<ValueFlow.Source> waiting = new ArrayDeque<>();
    private boolean anyList;

    private PrintedValues(Analysis analysis) {
        this.analysis = analysis;
        bindings = analysis.bindings();
        flow = ValueFlow.of(analysis);
    }

    static PrintedValues of(Analysis analysis) {
        PrintedValues printed = new PrintedValues(analysis);
        // Not addAll, whose lambda would slow the start of every command.
        for (ValueFlow.Source source : printed.flow.printed) {
            printed.waiting.add(source);
        }
        while (!printed.waiting.isEmpty()) {
            ValueFlow.Source source = printed.waiting.remove();
            if (source.value() instanceof Expression expression) {
                printed.expression(expression, source.sum());
            } else {
                printed.referent(source.value(), source.sum());
            }
        }
        return printed;
    }

    boolean isPrinted(Symbol.ListType list) {
        return anyList || lists.contains(list.name().text());
    }

    /** With a {@code sum}, the value is an operand there. A list stays a list, but a string becomes another string. */
    private void expression(Expression expression, @Nullable Span sum) {
        if (expression instanceof Expression.StringLiteral string) {
            string(string, sum);
        } else if (expression instanceof Expression.Reference reference) {
            Referent referent = bindings.of(reference.path());
            if (!(referent instanceof Section)) {
                referent(referent, sum);
            }
        } else if (expression instanceof Expression.ListLiteral list) {
            for (Path item : list.items()) {
                referent(bindings.of(item), sum);
            }
        } else if (expression instanceof Expression.Call call) {
            call(call, sum);
        } else if (expression instanceof Expression.Binary binary && keepsOperands(binary.operator())) {
            Span outermost = sum == null ? binary.span() : sum;
            expression(binary.left(), outermost);
            expression(binary.right(), outermost);
        }
    }

    private static boolean keepsOperands(BinaryOperator operator) {
        return operator == BinaryOperator.ADD
                || operator == BinaryOperator.SUBTRACT
                || operator == BinaryOperator.INTERSECT;
    }

    private void string(Expression.StringLiteral string, @Nullable Span sum) {
        String text = string.plainText();
        if (text != null && text.trim().isEmpty()) {
            return;
        }
        if (text != null && sum == null) {
            literals.putIfAbsent(text, string);
        } else {
            gathered.add(sum == null ? string.span() : sum);
        }
    }

    private void call(Expression.Call call, @Nullable Span sum) {
        Referent callee = bindings.of(call.function());
        if (callee instanceof BuiltIn builtIn) {
            if (PASS_ON.contains(builtIn) && !call.arguments().isEmpty()) {
                expression(call.arguments().get(0), sum);
            }
        } else if (callee instanceof Symbol.Variable) {
            referent(ValueFlow.ANY_FUNCTION, sum);
        } else if (callee instanceof Symbol.External external) {
            anyList = true;
            referent(analysis.names().top().child(external.name().text()), sum);
        } else {
            referent(callee, sum);
        }
    }

    private void referent(@Nullable Object referent, @Nullable Span sum) {
        if (referent == null || !(sum == null ? printedWhole : printedInSum).add(referent)) {
            return;
        }
        if (referent instanceof Symbol.ListItem item) {
            lists.add(item.list());
        } else if (referent instanceof Symbol.ListType list) {
            lists.add(list.name().text());
        } else if (referent instanceof Symbol.Constant constant) {
            expression(constant.value(), sum);
        } else if (referent instanceof Symbol.GlobalVariable global) {
            if (global.declaration() instanceof Declaration.Variable variable) {
                waiting.add(new ValueFlow.Source(variable.value(), sum));
                anyList |= variable.value() instanceof Expression.ListLiteral
                        && analysis.marks().of(variable).hostWritten();
            } else {
                lists.add(global.name().text());
            }
        }
        for (ValueFlow.Source source : flow.sourcesOf(referent)) {
            waiting.add(sum == null || source.sum() != null ? source : new ValueFlow.Source(source.value(), sum));
        }
    }
}
