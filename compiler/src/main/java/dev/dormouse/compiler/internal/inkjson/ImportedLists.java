package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.ListConstant;
import dev.dormouse.runtime.internal.program.ListDefinition;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The story's {@code LIST}s, and the constants made of their items. */
final class ImportedLists {
    private final JsonStory story;
    private final Assembler assembler;
    private final Map<String, Integer> definitions = new HashMap<>();
    /** By full name and by short name. If two have the same short name, ink uses the last. */
    private final Map<String, Integer> items = new HashMap<>();

    private final Map<String, Integer> singleItemLists = new HashMap<>();

    ImportedLists(JsonStory story, Assembler assembler) {
        this.story = story;
        this.assembler = assembler;
        int number = 0;
        for (ListDefinition definition : story.listDefinitions()) {
            definitions.put(definition.name(), assembler.add(definition));
            for (String item : definition.items()) {
                items.put(item, number);
                items.put(definition.name() + "." + item, number++);
            }
        }
    }

    int definition(String name, int offset) {
        return find(definitions, name, "LIST", offset);
    }

    /** The constant for a list value. */
    int literal(Item item) {
        JsonStory.ListLiteral literal = story.listLiterals().get(item.number());
        IntLinkedOpenHashSet members = new IntLinkedOpenHashSet();
        for (String name : literal.items()) {
            members.add(find(items, name, "list item", item.offset()));
        }
        IntLinkedOpenHashSet origins = new IntLinkedOpenHashSet();
        for (String name : members.isEmpty() ? literal.origins() : List.<String>of()) {
            origins.add(definition(name, item.offset()));
        }
        return assembler.add(new ListConstant(members.toIntArray(), origins.toIntArray()));
    }

    /** The constant that an item's name stands for in an expression, or {@code NONE}. */
    int itemNamed(String name) {
        Integer item = items.get(name);
        if (item == null) {
            return NONE;
        }
        Integer constant = singleItemLists.get(name);
        if (constant == null) {
            constant = assembler.add(new ListConstant(new int[] {item}, new int[0]));
            singleItemLists.put(name, constant);
        }
        return constant;
    }

    private static int find(Map<String, Integer> known, String name, String what, int offset) {
        Integer found = known.get(name);
        if (found == null) {
            throw ImportCode.MISSING_TARGET.at(offset, "the story has no " + what + " named `" + name + "`");
        }
        return found;
    }
}
