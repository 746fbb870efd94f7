package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.BuiltInParameter;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.names.TerminalTarget;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Parameter;
import java.util.List;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SymbolKind;
import org.jspecify.annotations.Nullable;

/** How each thing that a name can stand for is shown in an editor. */
final class Symbols {
    /** The protocol has three lists of kinds, and none of them has ink's. */
    enum Look {
        KNOT(SymbolKind.Class, CompletionItemKind.Class, SemanticTokenTypes.Class),
        STITCH(SymbolKind.Method, CompletionItemKind.Method, SemanticTokenTypes.Class),
        LABEL(SymbolKind.Key, CompletionItemKind.Reference, SemanticTokenTypes.Class),
        FUNCTION(SymbolKind.Function, CompletionItemKind.Function, SemanticTokenTypes.Function),
        VARIABLE(SymbolKind.Variable, CompletionItemKind.Variable, SemanticTokenTypes.Variable),
        PARAMETER(SymbolKind.Variable, CompletionItemKind.Variable, SemanticTokenTypes.Parameter),
        CONSTANT(SymbolKind.Constant, CompletionItemKind.Constant, SemanticTokenTypes.Variable),
        LIST(SymbolKind.Enum, CompletionItemKind.Enum, SemanticTokenTypes.Enum),
        LIST_ITEM(SymbolKind.EnumMember, CompletionItemKind.EnumMember, SemanticTokenTypes.EnumMember),
        KEYWORD(SymbolKind.Null, CompletionItemKind.Keyword, SemanticTokenTypes.Keyword);

        final SymbolKind symbolKind;
        final CompletionItemKind completionKind;
        final String tokenType;

        Look(SymbolKind symbolKind, CompletionItemKind completionKind, String tokenType) {
            this.symbolKind = symbolKind;
            this.completionKind = completionKind;
            this.tokenType = tokenType;
        }
    }

    private Symbols() {}

    static Look lookOf(Referent referent) {
        if (referent instanceof Section section && !section.isFunction()) {
            return section.isStitch() ? Look.STITCH : Look.KNOT;
        } else if (referent instanceof Target.Label) {
            return Look.LABEL;
        } else if (referent instanceof Symbol.GlobalVariable global) {
            return global.declaration() instanceof Declaration.ListDefinition ? Look.LIST : Look.VARIABLE;
        } else if (referent instanceof Symbol.Temp temp) {
            return temp.parameter() == null ? Look.VARIABLE : Look.PARAMETER;
        } else if (referent instanceof Symbol.Constant) {
            return Look.CONSTANT;
        } else if (referent instanceof Symbol.ListItem) {
            return Look.LIST_ITEM;
        }
        return referent instanceof TerminalTarget ? Look.KEYWORD : Look.FUNCTION;
    }

    /** Its parameters as they are declared; null if it takes no arguments of any kind. */
    static @Nullable List<String> parameters(@Nullable Referent referent) {
        if (referent instanceof BuiltIn builtIn) {
            return builtIn.parameters().stream().map(BuiltInParameter::usage).toList();
        } else if (referent instanceof Symbol.ListType) {
            return List.of("number");
        } else if (referent instanceof Symbol.External external) {
            return written(external.parameters());
        }
        return referent instanceof Section section ? written(section.parameters()) : null;
    }

    private static List<String> written(List<Parameter> parameters) {
        return parameters.stream()
                .map(parameter -> (parameter.byReference() ? "ref " : "")
                        + (parameter.divertTarget() ? "-> " : "")
                        + parameter.name().text())
                .toList();
    }

    /** Such as "function(ref purse, amount)", or "knot". */
    static String detail(Referent referent) {
        List<String> parameters = parameters(referent);
        String list = parameters == null || parameters.isEmpty() ? "" : "(" + String.join(", ", parameters) + ")";
        if (referent instanceof Symbol.ListItem item) {
            return "item of " + item.list();
        }
        return (referent instanceof Symbol symbol ? symbol.kind() : "built-in") + list;
    }

    static String describe(BuiltIn builtIn) {
        return builtIn.isAddition() ? "Built into Dormouse" : "Built into ink";
    }
}
