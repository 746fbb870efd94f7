package dev.dormouse.js.minify;

import static java.util.Objects.requireNonNull;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Removes the classes that no code mentions, such as most interfaces. A minifier cannot, since TeaVM lists every class in
 * a table, with its parent, its interfaces and its virtual methods.
 */
final class TreeShaker {
    /** One class's entry in that table. */
    private record Row(List<Node> cells) {
        Node parent() {
            return cells.get(cells.size() - 6);
        }

        Node interfaces() {
            return cells.get(cells.size() - 5);
        }

        /** Only reflection calls this. */
        Node initialiser() {
            return cells.get(cells.size() - 2);
        }

        Node methods() {
            return cells.get(cells.size() - 1);
        }
    }

    private final Map<String, Node> declarations;
    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final Set<String> used = new HashSet<>();

    private TreeShaker(Node script) {
        declarations = Nodes.declarations(script);
    }

    static void rewrite(Node script) {
        new TreeShaker(script).shake(script);
    }

    private void shake(Node script) {
        List<Node> roots = new ArrayList<>();
        for (Node statement : Nodes.children(script)) {
            if (statement.isExprResult()
                    && Nodes.callee(statement.getFirstChild()).equals("$rt_metadata")) {
                readRows(statement.getFirstChild().getLastChild());
                roots.add(statement.getFirstFirstChild());
            } else if (!statement.isLet() && !statement.isFunction()) {
                roots.add(statement);
            }
        }
        roots.forEach(this::use);
        rows.forEach((name, row) -> {
            if (used.contains(name)) {
                Node interfaces = IR.arraylit();
                usedInterfaces(row).forEach(each -> interfaces.addChildToBack(IR.name(each)));
                Nodes.replace(row.interfaces(), interfaces);
                Nodes.replace(row.initialiser(), IR.number(0));
            } else {
                row.cells.forEach(Node::detach);
            }
        });
        declarations.forEach((name, declaration) -> {
            if (!used.contains(name)) {
                (declaration.getParent().hasOneChild() ? declaration.getParent() : declaration).detach();
            }
        });
    }

    private void readRows(Node table) {
        for (Node cell = table.getFirstChild(); cell != null; ) {
            List<Node> cells = new ArrayList<>();
            // A class that has a name also has a package.
            for (int left = cell.getNext().isStringLit() ? 9 : 8; left > 0; left--, cell = cell.getNext()) {
                cells.add(cell);
            }
            rows.put(cells.get(0).getString(), new Row(cells));
        }
    }

    private void use(Node code) {
        for (Node node : Nodes.all(code)) {
            Node declaration = node.isName() ? declarations.get(node.getString()) : null;
            if (declaration != null && used.add(node.getString())) {
                use(declaration);
                Row row = rows.get(node.getString());
                if (row != null) {
                    use(row.parent());
                    use(row.methods());
                }
            }
        }
    }

    /** An interface that goes is replaced by those that it extends. */
    private Set<String> usedInterfaces(Row row) {
        Set<String> names = new LinkedHashSet<>();
        for (Node each : Nodes.children(row.interfaces())) {
            names.addAll(
                    used.contains(each.getString())
                            ? Set.of(each.getString())
                            : usedInterfaces(requireNonNull(rows.get(each.getString()))));
        }
        return names;
    }
}
