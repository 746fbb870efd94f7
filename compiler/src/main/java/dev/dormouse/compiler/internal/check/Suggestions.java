package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.names.TerminalTarget;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.report.Spelling;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Path;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Guesses what an unknown name was meant to be. Each method returns a line of help, or an empty string. */
final class Suggestions {
    /** A huge story with a thousand mistakes would otherwise compare every one with every name. */
    private static final int MAX_COMPARISONS = 1_000_000;

    private final SymbolTable names;
    private int comparisons;
    private String written = "";
    private @Nullable Span place;
    private Help best = Help.NONE;
    private int bestDistance;

    Suggestions(SymbolTable names) {
        this.names = names;
    }

    Help forTarget(Path path, Section from) {
        begin(path.text(), path.span());
        targets(from);
        variables(from);
        for (TerminalTarget terminal : TerminalTarget.values()) {
            consider(terminal.name(), terminal.name(), null);
        }
        return best;
    }

    Help forValue(Path path, Section from) {
        Section knot = from.parent();
        Symbol.Temp outer = knot == null ? null : knot.temp(path.text());
        if (outer != null) {
            return Help.of(outer.describe() + " does not reach into stitches; pass it to `"
                    + from.name().text() + "` as an argument");
        }
        begin(path.text(), path.span());
        variables(from);
        consider(names.constants());
        items();
        targets(from);
        return best;
    }

    Help forVariable(Name name, Section from) {
        begin(name.text(), name.span());
        variables(from);
        return best;
    }

    Help forItem(Path path) {
        begin(path.text(), path.span());
        items();
        return best;
    }

    Help forFunction(Name name) {
        begin(name.text(), name.span());
        for (int i = 0; i < names.sections().size() && mayCompare(); i++) {
            Section section = names.sections().get(i);
            if (section.isFunction()) {
                consider(section.path(), section.path(), section);
            }
        }
        consider(names.externals());
        consider(names.lists());
        for (BuiltIn builtIn : BuiltIn.values()) {
            consider(builtIn.name(), builtIn.usage(), null);
        }
        return best;
    }

    private void begin(String word, Span span) {
        written = word;
        place = span;
        best = Help.NONE;
        bestDistance = Spelling.DISSIMILAR;
    }

    private void variables(Section from) {
        consider(from.temps());
        consider(names.globals());
    }

    private void items() {
        for (Iterator<Symbol.ListType> lists = names.lists().iterator(); lists.hasNext() && mayCompare(); ) {
            for (Iterator<Symbol.ListItem> items = lists.next().items().values().iterator();
                    items.hasNext() && mayCompare(); ) {
                Symbol.ListItem item = items.next();
                consider(item.name().text(), item.name().text(), item);
                consider(item.fullName(), item.fullName(), item);
            }
        }
    }

    private void targets(Section from) {
        for (int i = 0; i < names.sections().size() && mayCompare(); i++) {
            Section section = names.sections().get(i);
            if (!section.isTop() && !section.isFunction()) {
                target(section, from);
            }
            for (Iterator<Target.Label> labels = section.labels().iterator(); labels.hasNext() && mayCompare(); ) {
                target(labels.next(), from);
            }
        }
    }

    /** A target whose short name does not resolve from here is suggested by its full path. */
    private void target(Target target, Section from) {
        String name = target.name().text();
        String path = target.path();
        if (Spelling.distance(written, name) < bestDistance) {
            consider(name, from.nearest(name) == target ? name : path, target);
        }
        if (!path.equals(name)) {
            consider(path, path, target);
        }
    }

    private void consider(Collection<? extends Symbol> symbols) {
        for (Iterator<? extends Symbol> each = symbols.iterator(); each.hasNext() && mayCompare(); ) {
            Symbol symbol = each.next();
            consider(symbol.name().text(), symbol.name().text(), symbol);
        }
    }

    private void consider(String candidate, String toWrite, @Nullable Symbol symbol) {
        int distance = Spelling.distance(written, candidate);
        if (distance < bestDistance) {
            bestDistance = distance;
            // A built-in is shown with its parameters.
            String name = toWrite.contains("(") ? candidate : toWrite;
            best = Help.of(
                    "did you mean `" + toWrite + "`" + (symbol == null ? "" : ", " + symbol.describe()) + "?",
                    new Edit(Objects.requireNonNull(place), name));
        }
    }

    private boolean mayCompare() {
        return comparisons < MAX_COMPARISONS && ++comparisons > 0;
    }
}
