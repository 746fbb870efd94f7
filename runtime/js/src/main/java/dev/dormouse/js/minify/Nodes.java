package dev.dormouse.js.minify;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds things in a syntax tree. */
final class Nodes {
    private Nodes() {}

    static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>();
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }

    /** Every node of a tree, children before their parent. The tree can be changed while this is gone through. */
    static List<Node> all(Node root) {
        List<Node> nodes = new ArrayList<>();
        collect(root, nodes);
        return nodes;
    }

    private static void collect(Node node, List<Node> nodes) {
        for (Node child : children(node)) {
            collect(child, nodes);
        }
        nodes.add(node);
    }

    /** The script's own functions and variables. A variable's value is the child of its node. */
    static Map<String, Node> declarations(Node script) {
        Map<String, Node> declarations = new LinkedHashMap<>();
        for (Node statement : children(script)) {
            if (statement.isFunction()) {
                declarations.put(statement.getFirstChild().getString(), statement);
            } else if (statement.isLet()) {
                children(statement).forEach(name -> declarations.put(name.getString(), name));
            }
        }
        return declarations;
    }

    static Node declaration(Node script, String name) {
        Node declaration = declarations(script).get(name);
        if (declaration == null) {
            throw new IllegalStateException("TeaVM's output no longer declares " + name);
        }
        return declaration;
    }

    static void replace(Node node, Node replacement) {
        node.replaceWith(replacement.srcrefTreeIfMissing(node));
    }

    /** The name that a node calls, or "" if it is not a call of a name. */
    static String callee(Node node) {
        return node.isCall() && node.getFirstChild().isName()
                ? node.getFirstChild().getString()
                : "";
    }
}
