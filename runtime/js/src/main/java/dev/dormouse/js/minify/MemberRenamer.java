package dev.dormouse.js.minify;

import static java.util.Objects.requireNonNull;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Shortens the names of fields and methods, all of which begin with {@code $}. Unrelated classes get the same names for their fields. A minifier cannot know that this is safe, and it saves a tenth of the gzipped size.
 */
final class MemberRenamer {
    private static final String FIELD_LETTERS = "abcdefghijklmnopqrstuvwxyz";
    private static final String METHOD_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private final Map<String, List<Node>> uses = new LinkedHashMap<>();
    private final Map<String, Node> declarations;
    private final Map<String, Integer> fieldCounts = new HashMap<>();

    private MemberRenamer(Node script) {
        declarations = Nodes.declarations(script);
    }

    static void rewrite(Node script) {
        new MemberRenamer(script).rename(script);
    }

    private void rename(Node script) {
        for (Node node : Nodes.all(script)) {
            if ((node.isGetProp() || isMethodInMetadata(node))
                    && node.getString().startsWith("$")) {
                uses.computeIfAbsent(node.getString(), name -> new ArrayList<>())
                        .add(node);
            }
        }
        declarations.keySet().forEach(this::renameFields);
        List<String> methods = new ArrayList<>(uses.keySet());
        methods.sort(
                Comparator.comparing(name -> -uses.getOrDefault(name, List.of()).size()));
        rename(methods, METHOD_LETTERS, 0);
    }

    /** If the name is that of a class, returns how many fields it has, with those that it inherits. */
    private int renameFields(String type) {
        Node declaration = declarations.get(type);
        if (declaration == null || fieldCounts.containsKey(type)) {
            return fieldCounts.getOrDefault(type, 0);
        }
        int inherited = 0;
        List<String> fields = new ArrayList<>();
        if (declaration.isFunction() && !declaration.getSecondChild().hasChildren()) {
            for (Node node : Nodes.all(declaration)) {
                if (node.isGetProp() && node.getString().equals("call")) {
                    inherited = renameFields(node.getFirstChild().getString());
                } else if (node.isGetProp() && node.getString().startsWith("$")) {
                    fields.add(node.getString());
                }
            }
        } else if (declaration.hasOneChild()
                && Nodes.callee(declaration.getFirstChild()).equals("$rt_classWithoutFields")) {
            Node parent = declaration.getFirstChild().getLastChild();
            inherited = parent.isName() ? renameFields(parent.getString()) : 0;
        }
        rename(fields, FIELD_LETTERS, inherited);
        fieldCounts.put(type, inherited + fields.size());
        return inherited + fields.size();
    }

    private void rename(List<String> names, String letters, int first) {
        for (int i = 0; i < names.size(); i++) {
            int number = first + i;
            String name = letters.charAt(number % letters.length())
                    + (number < letters.length() ? "" : Integer.toString(number / letters.length(), 36));
            requireNonNull(uses.remove(names.get(i))).forEach(use -> use.setString(name));
        }
    }

    private static boolean isMethodInMetadata(Node node) {
        if (node.isStringLit()) {
            for (Node outer : node.getAncestors()) {
                if (Nodes.callee(outer).equals("$rt_metadata")) {
                    return true;
                }
            }
        }
        return false;
    }
}
