package dev.dormouse.compiler.internal.tools.editor;

import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.marks.Mark;
import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.parse.SourceScanner;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.Path;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names and other landmarks in one section's own lines, without its stitches. It is built when asked for. */
public final class SectionIndex extends TreeWalker {
    /** A {@code #@} tag, from its {@code #} to the end of its word. */
    public record MarkUse(Span span, Mark mark) {}

    private final SymbolTable names;
    private final Bindings bindings;
    private final Section section;
    private final List<Occurrence> occurrences = new ArrayList<>();
    private final List<MarkUse> marks = new ArrayList<>();
    private final List<Span> logicLines = new ArrayList<>();
    private final List<Span> brokenLines = new ArrayList<>();

    SectionIndex(Analysis analysis, Section section) {
        this.names = analysis.names();
        this.bindings = analysis.bindings();
        this.section = section;
        if (isNamed(section)) {
            add(section.name(), section, Occurrence.Role.DECLARATION);
        }
        for (Parameter parameter : section.parameters()) {
            add(parameter.name(), section.temp(parameter.name().text()), Occurrence.Role.DECLARATION);
        }
        weave(section.node().weave());
    }

    /** Whether a story can refer to it. The top has no name, and the parser makes one up for a broken heading. */
    public static boolean isNamed(Section section) {
        return !section.isTop() && SourceScanner.isInName(section.name().text().charAt(0));
    }

    public List<Occurrence> occurrences() {
        return occurrences;
    }

    public List<MarkUse> marks() {
        return marks;
    }

    /** The assignments and calls that are a whole {@code ~} line. */
    public List<Span> logicLines() {
        return logicLines;
    }

    /** The source that did not parse, whose names are not among the occurrences. */
    List<Span> brokenLines() {
        return brokenLines;
    }

    @Override
    protected void point(WeavePoint point) {
        Name label = point.label();
        if (label != null) {
            add(label, section.label(label.text()), Occurrence.Role.DECLARATION);
        }
        super.point(point);
    }

    @Override
    protected void statements(List<Statement> statements) {
        for (int i = 1; i < statements.size(); i++) {
            if (statements.get(i - 1) instanceof Statement.TagStart start
                    && statements.get(i) instanceof Statement.Text text) {
                tag(start, text);
            }
        }
        super.statements(statements);
    }

    private void tag(Statement.TagStart start, Statement.Text text) {
        for (Mark mark : Mark.values()) {
            if ((text.text() + " ").startsWith(mark.word() + " ")) {
                int end = text.span().start() + mark.word().length();
                marks.add(new MarkUse(new Span(start.span().file(), start.span().start(), end), mark));
            }
        }
    }

    @Override
    protected void statement(Statement statement) {
        if (statement instanceof Divert divert) {
            target(divert.target());
        } else if (statement instanceof Statement.Temp temp) {
            add(temp.name(), section.temp(temp.name().text()), Occurrence.Role.DECLARATION);
        } else if (statement instanceof Statement.Assignment assignment) {
            assigned(assignment.name(), statement);
        } else if (statement instanceof Statement.Increment increment) {
            assigned(increment.name(), statement);
        } else if (statement instanceof Statement.CallLine) {
            logicLines.add(statement.span());
        } else if (statement instanceof Declaration declaration) {
            declared(declaration);
        } else if (statement instanceof Statement.Broken) {
            brokenLines.add(statement.span());
        }
        super.statement(statement);
    }

    private void assigned(Name name, Statement statement) {
        logicLines.add(statement.span());
        Symbol variable = names.variable(name.text(), section);
        add(name, variable != null ? variable : names.constant(name.text()), Occurrence.Role.WRITE);
    }

    private void declared(Declaration declaration) {
        String name = declaration.name().text();
        Symbol symbol = names.global(name);
        if (declaration instanceof Declaration.Constant) {
            symbol = names.constant(name);
        } else if (declaration instanceof Declaration.External) {
            symbol = names.external(name);
        }
        add(declaration.name(), symbol, Occurrence.Role.DECLARATION);
        Symbol.ListType list = names.list(name);
        if (declaration instanceof Declaration.ListDefinition definition && list != null) {
            for (Declaration.ListItem item : definition.items()) {
                add(item.name(), list.items().get(item.name().text()), Occurrence.Role.DECLARATION);
            }
        }
    }

    // A use with a mistake in it, such as a missing argument, has no binding. Its name is then looked up here.
    @Override
    protected void expression(Expression expression) {
        if (expression instanceof Expression.Reference reference) {
            path(reference.path(), bindings.of(reference.path()));
        } else if (expression instanceof Expression.Call call) {
            add(call.function(), names.callee(call.function().text(), section), Occurrence.Role.READ);
        } else if (expression instanceof Expression.DivertTarget value) {
            target(value.target());
            expressions(value.arguments());
        } else if (expression instanceof Expression.ListLiteral list) {
            for (Path path : list.items()) {
                List<Symbol.ListItem> items = names.items(path);
                path(path, items.isEmpty() ? null : items.get(0));
            }
        }
        super.expression(expression);
    }

    private void target(Path path) {
        Referent referent = bindings.of(path);
        if (referent == null) {
            referent = names.target(path, section);
        }
        path(path, referent != null ? referent : names.variable(path.text(), section));
    }

    private void path(Path path, @Nullable Referent referent) {
        List<Name> parts = path.names();
        if (referent instanceof Symbol.Variable) {
            add(parts.get(0), referent, Occurrence.Role.READ);
            return;
        }
        for (int i = 0; i < parts.size() - 1; i++) {
            Symbol outer = referent instanceof Symbol.ListItem
                    ? null
                    : names.target(new Path(path.span(), parts.subList(0, i + 1)), section);
            add(parts.get(i), outer == null && i == 0 ? names.list(parts.get(0).text()) : outer, Occurrence.Role.READ);
        }
        add(parts.get(parts.size() - 1), referent, Occurrence.Role.READ);
    }

    private void add(Name name, @Nullable Referent referent, Occurrence.Role role) {
        // The `-> DONE` that ends the main file's opening is not written anywhere.
        if (referent != null && name.span().end() > name.span().start()) {
            occurrences.add(new Occurrence(name.span(), canonical(referent), role));
        }
    }

    /** A list and its variable must keep the same name, as must an external and the function that stands in for it. */
    private Referent canonical(Referent referent) {
        Referent same = null;
        if (referent instanceof Symbol.ListType list) {
            same = names.global(list.name().text());
        } else if (referent instanceof Section function && function.isFunction()) {
            same = names.external(function.path());
        }
        return same != null ? same : referent;
    }
}
