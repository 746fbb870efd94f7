package dev.dormouse.compiler.internal.names;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills {@link SymbolTable} from a story's tree. */
final class DeclarationCollector extends TreeWalker {
    private final Diagnostics diagnostics;
    private final SymbolTable names = new SymbolTable();
    private int listItems;

    DeclarationCollector(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    SymbolTable declare(StoryNode story) {
        Name nameless = new Name(story.span(), "");
        section(
                new SectionNode(
                        story.span(),
                        SectionNode.Kind.KNOT,
                        false,
                        nameless,
                        List.of(),
                        story.weave(),
                        story.sections()),
                null);
        return names;
    }

    private void section(SectionNode node, @Nullable Section parent) {
        Section section = new Section(node, parent);
        names.sections.add(section);
        if (parent != null) {
            rejectDuplicate(node.name(), parent.add(section));
        }
        for (Parameter parameter : node.parameters()) {
            rejectDuplicate(parameter.name(), section.add(new Symbol.Temp(parameter.name(), parameter)));
        }
        weave(node.weave());
        for (SectionNode stitch : node.stitches()) {
            section(stitch, section);
        }
    }

    private Section current() {
        return names.sections.get(names.sections.size() - 1);
    }

    @Override
    protected void point(WeavePoint point) {
        Name label = point.label();
        if (label != null) {
            rejectDuplicate(label, current().add(new Target.Label(label, point, current())));
        }
        super.point(point);
    }

    @Override
    protected void statement(Statement statement) {
        if (statement instanceof Statement.Temp temp) {
            temp(temp.name());
        } else if (statement instanceof Declaration.Variable variable) {
            global(variable);
        } else if (statement instanceof Declaration.Constant constant) {
            constant(constant);
        } else if (statement instanceof Declaration.ListDefinition list) {
            global(list);
            list(list);
        } else if (statement instanceof Declaration.External external) {
            Symbol.External symbol =
                    new Symbol.External(external.name(), external.parameters(), names.externals.size());
            rejectDuplicate(
                    external.name(), names.externals.putIfAbsent(external.name().text(), symbol));
        } else if (statement instanceof Statement.Broken broken) {
            names.namesInBrokenLines.addAll(broken.names());
        }
        super.statement(statement);
    }

    private void temp(Name name) {
        Symbol global = current().isTop() ? names.global(name.text()) : null;
        Symbol first = global != null ? global : current().add(new Symbol.Temp(name, null));
        if (first != null) {
            reportDuplicate(
                    name,
                    first,
                    "to give it a new value, leave out `temp`",
                    Edit.replaceKeyword("temp", name.span(), ""));
        }
    }

    private void global(Declaration declaration) {
        Name name = declaration.name();
        Symbol first = names.top().temp(name.text());
        if (first == null) {
            first = names.globals.putIfAbsent(
                    name.text(), new Symbol.GlobalVariable(declaration, names.globals.size()));
        }
        if (first != null) {
            reportDuplicate(name, first, "rename one, or give it a new value with `~ " + name.text() + " = ...`");
        }
    }

    private void constant(Declaration.Constant constant) {
        Name name = constant.name();
        Symbol.Constant first = names.constants.putIfAbsent(name.text(), new Symbol.Constant(name, constant.value()));
        if (first != null && !canonicalText(first.value()).equals(canonicalText(constant.value()))) {
            diagnostics.report(
                    SemanticCode.CONSTANT_REDEFINED,
                    constant.value().span(),
                    "the constant `" + name.text() + "` is given two different values",
                    "it is `" + first.value().span().text() + "` at "
                            + first.name().span(),
                    "a `CONST` may be repeated only with the same value; for one that changes, use `VAR`");
        }
    }

    /** A canonical text that two constants share exactly when their values are equal. */
    private static String canonicalText(Expression value) {
        if (value instanceof Expression.IntLiteral number) {
            return Integer.toString(number.value());
        } else if (value instanceof Expression.FloatLiteral number) {
            return Float.toString(number.value());
        } else if (value instanceof Expression.BoolLiteral truth) {
            return Boolean.toString(truth.value());
        } else if (value instanceof Expression.StringLiteral string) {
            return "\"" + string.plainText();
        }
        return value instanceof Expression.DivertTarget divert
                ? "->" + divert.target().text()
                : "";
    }

    private void list(Declaration.ListDefinition definition) {
        String name = definition.name().text();
        Symbol.ListType list = new Symbol.ListType(definition.name(), names.lists.size(), new LinkedHashMap<>());
        if (names.lists.putIfAbsent(name, list) != null) {
            for (Declaration.ListItem item : definition.items()) {
                names.namesInBrokenLines.add(item.name().text());
            }
            return;
        }
        int value = 0;
        for (Declaration.ListItem written : definition.items()) {
            value = written.value() == null ? value + 1 : written.value();
            add(list, new Symbol.ListItem(written.name(), name, listItems, value, written.selected()));
        }
    }

    private void add(Symbol.ListType list, Symbol.ListItem item) {
        String name = item.name().text();
        Symbol.ListItem first = list.items().putIfAbsent(name, item);
        rejectDuplicate(item.name(), first);
        if (first == null) {
            listItems++;
            names.itemsByName.putIfAbsent(name, new ArrayList<>(1));
            names.items(name).add(item);
        }
    }

    private void rejectDuplicate(Name name, @Nullable Symbol first) {
        if (first != null) {
            reportDuplicate(name, first, "rename or remove one of them");
        }
    }

    private void reportDuplicate(Name name, Symbol first, String help, Edit... fix) {
        diagnostics.report(
                SemanticCode.DECLARED_TWICE,
                name.span(),
                "`" + name.text() + "` is declared twice",
                "it is already " + first.describe(),
                help,
                fix);
    }
}
