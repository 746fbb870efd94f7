package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Name;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ink's rules on which kinds of thing may not share a name. */
final class NameClashes {
    private static final Set<String> KEYWORDS =
            Set.of("true", "false", "not", "return", "else", "VAR", "CONST", "temp", "LIST", "function", "_");

    private final SymbolTable names;
    private final Diagnostics diagnostics;

    NameClashes(SymbolTable names, Diagnostics diagnostics) {
        this.names = names;
        this.diagnostics = diagnostics;
    }

    void checkGlobals() {
        for (Symbol.GlobalVariable global : names.globals()) {
            report(global, knotOrItem(global));
        }
        for (Symbol.Constant constant : names.constants()) {
            report(constant, knotOrList(constant));
        }
        for (Symbol.ListType list : names.lists()) {
            for (Symbol.ListItem item : list.items().values()) {
                Symbol knot = knot(item);
                report(item, knot != null ? knot : names.list(item.name().text()));
            }
        }
    }

    void check(Section section) {
        if (!section.isTop()) {
            report(section, section.isStitch() ? anyGlobal(section) : null);
        }
        for (Target.Label label : section.labels()) {
            Symbol global = anyGlobal(label);
            report(label, global != null ? global : enclosing(label));
        }
        for (Symbol.Temp temp : section.temps()) {
            Symbol taken = anyGlobal(temp);
            Target place = section.nearest(temp.name().text());
            // Ink lets a stitch's parameter have the stitch's own name.
            boolean allowed = place == section && temp.parameter() != null;
            report(temp, taken != null || allowed ? taken : place);
        }
    }

    private @Nullable Symbol knot(Symbol symbol) {
        Section section = names.top().child(symbol.name().text());
        return section == null || section.isStitch() ? null : section;
    }

    private @Nullable Symbol knotOrItem(Symbol symbol) {
        List<Symbol.ListItem> items = names.items(symbol.name().text());
        Symbol knot = knot(symbol);
        return knot != null || items.isEmpty() ? knot : items.get(0);
    }

    private @Nullable Symbol knotOrList(Symbol symbol) {
        Symbol taken = knotOrItem(symbol);
        return taken != null ? taken : names.list(symbol.name().text());
    }

    private @Nullable Symbol anyGlobal(Symbol symbol) {
        Symbol taken = knotOrItem(symbol);
        return taken != null ? taken : names.global(symbol.name().text());
    }

    /**
     * The symbol that already has a label's name in an enclosing section. In its own section, the label hides a stitch.
     */
    private static @Nullable Symbol enclosing(Target.Label label) {
        String name = label.name().text();
        for (Section around = label.section(); around != null; around = around.parent()) {
            if (around.name().text().equals(name)) {
                return around;
            }
            Symbol taken = around.label(name) != null ? around.label(name) : around.child(name);
            if (taken != null && around != label.section()) {
                return taken;
            }
        }
        return null;
    }

    private void report(Symbol symbol, @Nullable Symbol taken) {
        Name name = symbol.name();
        BuiltIn builtIn = BuiltIn.named(name.text());
        if (KEYWORDS.contains(name.text()) || (builtIn != null && builtIn.isReserved())) {
            diagnostics.report(
                    SemanticCode.RESERVED_NAME,
                    name.span(),
                    "this " + symbol.kind() + " cannot be called `" + name.text() + "`",
                    builtIn == null ? "ink keeps this word for itself" : "this is one of ink's own functions",
                    "choose another name");
        } else if (taken != null) {
            diagnostics.report(
                    SemanticCode.NAME_TAKEN,
                    name.span(),
                    "this " + symbol.kind() + " cannot be called `" + name.text() + "`, as that name is taken",
                    "it belongs to " + taken.describe(),
                    "rename one of them");
        }
    }
}
