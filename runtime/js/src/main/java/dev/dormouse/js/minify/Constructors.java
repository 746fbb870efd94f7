package dev.dormouse.js.minify;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.List;

/** TeaVM gives each class a function that calls its parent's, and sets each field to null or 0. Some of that is idle. */
final class Constructors {
    private Constructors() {}

    /** The bodies of the functions of records. These can be emptied, since a record sets all of its fields itself. */
    static List<Node> ofRecords(Node script) {
        return parentCalls(script, "jl_Record").stream().map(Node::getParent).toList();
    }

    /** Every object starts with the same empty monitor and hash code. */
    static void moveObjectsFieldsToPrototype(Node script) {
        parentCalls(script, "jl_Object").forEach(Node::detach);
        for (Node statement :
                Nodes.children(Nodes.declaration(script, "jl_Object").getLastChild())) {
            Nodes.replace(
                    statement.getFirstFirstChild().getFirstChild(), IR.getprop(IR.name("jl_Object"), "prototype"));
            script.addChildToBack(statement.detach());
        }
    }

    private static List<Node> parentCalls(Node script, String parent) {
        return Nodes.all(script).stream()
                .filter(node -> node.isCall() && node.getFirstChild().matchesQualifiedName(parent + ".call"))
                .map(Node::getParent)
                .toList();
    }
}
