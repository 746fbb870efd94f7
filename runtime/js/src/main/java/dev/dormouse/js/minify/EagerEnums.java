package dev.dormouse.js.minify;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Before each use of an enum constant, TeaVM calls a function that makes the constants if need be. This makes them all as the script loads.
 */
final class EagerEnums {
    private static final String INITIALISER = "_$callClinit";

    private EagerEnums() {}

    static void rewrite(Node script) {
        Set<String> eager = new LinkedHashSet<>(Set.of("ddjb_Core" + INITIALISER));
        for (Node node : Nodes.all(script)) {
            if (node.isName() && node.getString().endsWith("_$VALUES")) {
                eager.add(node.getString().replace("_$VALUES", INITIALISER));
            }
        }
        // The tables that javac makes for switches come second, since they read the constants.
        for (Node node : Nodes.all(script)) {
            if (node.isName() && node.getString().contains("_$SwitchMap")) {
                eager.add(node.getString().replaceFirst("_\\$SwitchMap.*", "") + INITIALISER);
            }
        }
        // One enum's constants may be made from another's, so the code that makes them keeps its calls.
        Map<String, Node> declarations = Nodes.declarations(script);
        Set<String> early = new HashSet<>();
        eager.forEach(name -> reach(name, declarations, early));
        declarations.forEach((name, declaration) -> {
            for (Node node : Nodes.all(declaration)) {
                if (!early.contains(name)
                        && eager.contains(Nodes.callee(node))
                        && node.getParent().isExprResult()) {
                    Nodes.replace(node.getParent(), IR.empty());
                }
            }
        });
        for (String name : eager) {
            script.addChildToBack(IR.exprResult(IR.call(IR.name(name))).srcrefTree(script));
        }
    }

    private static void reach(String name, Map<String, Node> declarations, Set<String> reached) {
        Node declaration = declarations.get(name);
        if (declaration != null && reached.add(name)) {
            Nodes.all(declaration).forEach(node -> reach(Nodes.callee(node), declarations, reached));
        }
    }
}
