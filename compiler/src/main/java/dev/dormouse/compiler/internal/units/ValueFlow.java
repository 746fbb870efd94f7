package dev.dormouse.compiler.internal.units;

import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.compiler.internal.syntax.Weave;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where each variable, parameter and function result can get its value from, and which expressions are printed. */
final class ValueFlow extends TreeWalker {
    /** Stands for the result of a call through a variable. */
    static final Object ANY_FUNCTION = new Object();

    /** Stands for the arguments of a call or a divert through a variable. */
    private static final Object ANY_ARGUMENT = new Object();

    /**
     * An expression, or a symbol whose value is passed on.
     *
     * @param sum where it is added to something on the way
     */
    record Source(Object value, @Nullable Span sum) {}

    final List<Source> printed = new ArrayList<>();

    private final Analysis analysis;
    private final Bindings bindings;
    private final IdentityHashMap<Object, List<Source>> sources = new IdentityHashMap<>();
    private Section section;
    private int openLiterals;
    private boolean inTag;

    private ValueFlow(Analysis analysis) {
        this.analysis = analysis;
        bindings = analysis.bindings();
        section = analysis.names().top();
    }

    static ValueFlow of(Analysis analysis) {
        ValueFlow flow = new ValueFlow(analysis);
        for (Section section : analysis.names().sections()) {
            flow.section = section;
            flow.add(ANY_FUNCTION, section, null);
            for (Parameter parameter : section.parameters()) {
                flow.add(section.temp(parameter.name().text()), ANY_ARGUMENT, null);
            }
            flow.weave(section.node().weave());
        }
        return flow;
    }

    List<Source> sourcesOf(Object symbol) {
        return sources.getOrDefault(symbol, List.of());
    }

    private void add(@Nullable Object symbol, @Nullable Object value, @Nullable Span sum) {
        if (symbol != null && value != null) {
            List<Source> known = sources.get(symbol);
            if (known == null) {
                known = new ArrayList<>();
                sources.put(symbol, known);
            }
            known.add(new Source(value, sum));
        }
    }

    @Override
    protected void statement(Statement statement) {
        if (statement instanceof Statement.TagStart || statement instanceof Statement.TagEnd) {
            inTag = statement instanceof Statement.TagStart;
        } else if (statement instanceof Statement.Print print && !inTag && openLiterals == 0) {
            printed.add(new Source(print.value(), null));
        } else if (statement instanceof Statement.Temp temp) {
            add(section.temp(temp.name().text()), temp.value(), null);
        } else if (statement instanceof Statement.Assignment assignment) {
            add(bindings.of(assignment.name()), assignment.value(), null);
        } else if (statement instanceof Statement.Increment increment) {
            add(bindings.of(increment.name()), increment.amount(), increment.span());
        } else if (statement instanceof Statement.Return result) {
            add(section, result.value(), null);
        } else if (statement instanceof Divert divert) {
            pass(divert.arguments(), bindings.of(divert.target()));
        }
        super.statement(statement);
    }

    /** A tag that starts in one branch does not reach into the next. */
    @Override
    protected void weave(Weave weave) {
        boolean wasInTag = inTag;
        super.weave(weave);
        inTag = wasInTag;
    }

    @Override
    protected void expression(Expression expression) {
        if (expression instanceof Expression.Call call) {
            call(call);
        }
        int literal = expression instanceof Expression.StringLiteral ? 1 : 0;
        openLiterals += literal;
        super.expression(expression);
        openLiterals -= literal;
    }

    private void call(Expression.Call call) {
        Referent callee = bindings.of(call.function());
        List<Expression> arguments = call.arguments();
        if (callee == BuiltIn.SPAWN && !arguments.isEmpty()) {
            pass(
                    arguments.subList(1, arguments.size()),
                    arguments.get(0) instanceof Expression.DivertTarget divert ? bindings.of(divert.target()) : null);
        } else if (callee == BuiltIn.SET
                && arguments.size() == 3
                && arguments.get(0) instanceof Expression.Reference table) {
            add(bindings.of(table.path()), arguments.get(2), null);
        } else if (callee instanceof Symbol.External external) {
            Section fallback = analysis.names().top().child(external.name().text());
            pass(fallback == null ? List.of() : arguments, fallback);
        } else if (callee instanceof Section || callee instanceof Symbol.Variable) {
            pass(arguments, callee);
        }
    }

    private void pass(List<Expression> arguments, @Nullable Referent callee) {
        for (int i = 0; i < arguments.size(); i++) {
            if (!(callee instanceof Section known)) {
                add(ANY_ARGUMENT, arguments.get(i), null);
            } else if (i < known.parameters().size()) {
                Parameter parameter = known.parameters().get(i);
                Symbol.Temp temp = known.temp(parameter.name().text());
                add(temp, arguments.get(i), null);
                if (parameter.byReference() && arguments.get(i) instanceof Expression.Reference variable) {
                    add(bindings.of(variable.path()), temp, null);
                }
            }
        }
    }
}
