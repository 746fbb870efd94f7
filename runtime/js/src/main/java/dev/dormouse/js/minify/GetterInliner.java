package dev.dormouse.js.minify;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.Map;

/** Replaces the call of a getter with its field. Inlining anything larger makes the script compress less well. */
final class GetterInliner {
    private GetterInliner() {}

    static void rewrite(Node script) {
        Map<String, Node> declarations = Nodes.declarations(script);
        for (Node call : Nodes.all(script)) {
            Node declaration = declarations.get(Nodes.callee(call));
            if (declaration == null
                    || !declaration.hasOneChild()
                    || !declaration.getFirstChild().isArrowFunction()
                    || !call.hasTwoChildren()) {
                continue;
            }
            Node body = declaration.getFirstChild().getLastChild();
            Node result =
                    body.isBlock() && body.hasOneChild() && body.getFirstChild().isReturn()
                            ? body.getFirstFirstChild()
                            : null;
            if (result != null && isFieldOfThis(result)) {
                Nodes.replace(call, fieldOf(call.getLastChild().detach(), result));
            }
        }
    }

    private static boolean isFieldOfThis(Node node) {
        return node.isGetProp() ? isFieldOfThis(node.getFirstChild()) : node.matchesName("$this");
    }

    private static Node fieldOf(Node receiver, Node path) {
        return path.isGetProp() ? IR.getprop(fieldOf(receiver, path.getFirstChild()), path.getString()) : receiver;
    }
}
