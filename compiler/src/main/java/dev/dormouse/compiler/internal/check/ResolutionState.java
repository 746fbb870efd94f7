package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Path;
import org.jspecify.annotations.Nullable;

/** The state that the resolvers share: the current section and the bindings so far. */
final class ResolutionState {
    final SymbolTable names;
    final Bindings bindings = new Bindings();
    final Suggestions suggestions;
    private final Diagnostics diagnostics;

    /** The section being read. */
    Section section;

    ResolutionState(SymbolTable names, Diagnostics diagnostics) {
        this.names = names;
        this.diagnostics = diagnostics;
        this.suggestions = new Suggestions(names);
        this.section = names.top();
    }

    Symbol.@Nullable Variable variable(String name) {
        return names.variable(name, section);
    }

    @Nullable
    Target target(Path path) {
        return names.target(path, section);
    }

    void report(SemanticCode code, Node node, String message, String label, String help, Edit... fix) {
        diagnostics.report(code, node.span(), message, label, help, fix);
    }

    void report(SemanticCode code, Node node, String message, String label, Help help) {
        report(code, node, message, label, help.text(), help.edits());
    }

    /** Whether a name in the path may have been declared on a line that did not parse. */
    boolean mayBeDeclared(Path path) {
        for (Name name : path.names()) {
            if (names.mayBeDeclared(name.text())) {
                return true;
            }
        }
        return false;
    }
}
