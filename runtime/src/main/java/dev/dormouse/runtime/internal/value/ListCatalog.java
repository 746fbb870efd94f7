package dev.dormouse.runtime.internal.value;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ListDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The items of all of a program's {@code LIST}s, by their program-wide numbers. */
public final class ListCatalog {
    private static final int AMBIGUOUS = -2;

    private final List<ListDefinition> definitions;
    private final int[] firstItems;
    private final int[] definitionOfItem;
    private final int[] values;
    private final boolean[] countsFromOne;
    private final InkList[] singles;
    private final InkList[] fullLists;
    private final InkList[] empties;
    private final Map<String, Integer> itemsByName = new HashMap<>();
    private final Map<String, Integer> definitionsByName = new HashMap<>();

    public ListCatalog(List<ListDefinition> definitions) {
        this.definitions = definitions;
        firstItems = new int[definitions.size() + 1];
        for (int d = 0; d < definitions.size(); d++) {
            firstItems[d + 1] = firstItems[d] + definitions.get(d).items().size();
        }
        int count = firstItems[definitions.size()];
        definitionOfItem = new int[count];
        values = new int[count];
        countsFromOne = new boolean[definitions.size()];
        singles = new InkList[count];
        fullLists = new InkList[definitions.size()];
        empties = new InkList[definitions.size()];
        for (int d = 0; d < definitions.size(); d++) {
            add(d, definitions.get(d));
        }
    }

    private void add(int index, ListDefinition definition) {
        int[] all = new int[definition.items().size()];
        countsFromOne[index] = true;
        for (int i = 0; i < all.length; i++) {
            countsFromOne[index] &= definition.values()[i] == i + 1;
            int item = firstItems[index] + i;
            all[i] = item;
            definitionOfItem[item] = index;
            values[item] = definition.values()[i];
            singles[item] = new InkList(new int[] {item}, InkList.NO_ORIGINS);
            String name = definition.items().get(i);
            itemsByName.put(definition.name() + "." + name, item);
            itemsByName.put(name, itemsByName.containsKey(name) ? AMBIGUOUS : item);
        }
        fullLists[index] = new InkList(all, InkList.NO_ORIGINS);
        empties[index] = new InkList(new int[0], new int[] {index});
        definitionsByName.put(definition.name(), index);
    }

    public int value(int item) {
        return values[item];
    }

    public int definitionOf(int item) {
        return definitionOfItem[item];
    }

    public String nameOfDefinition(int definition) {
        return definitions.get(definition).name();
    }

    public String name(int item) {
        int definition = definitionOfItem[item];
        return definitions.get(definition).items().get(item - firstItems[definition]);
    }

    public Value.ListItem describe(int item) {
        return new Value.ListItem(nameOfDefinition(definitionOfItem[item]), name(item), values[item]);
    }

    /** Whether a definition's values are 1, 2, 3 and so on, in order. */
    boolean countsFromOne(int definition) {
        return countsFromOne[definition];
    }

    public InkList single(int item) {
        return singles[item];
    }

    InkList fullList(int definition) {
        return fullLists[definition];
    }

    InkList emptyOf(int definition) {
        return empties[definition];
    }

    /** The first item of a definition that has a value, or {@link Bytecode#NONE}. */
    int itemWithValue(int definition, int value) {
        if (countsFromOne[definition]) {
            return value >= 1 && value <= fullLists[definition].size()
                    ? firstItems[definition] + value - 1
                    : Bytecode.NONE;
        }
        for (int item = firstItems[definition]; item < firstItems[definition + 1]; item++) {
            if (values[item] == value) {
                return item;
            }
        }
        return Bytecode.NONE;
    }

    /** The item called {@code rope} or {@code Tools.rope}; negative if there is none, or more than one. */
    public int findItem(String name) {
        return itemsByName.getOrDefault(name, Bytecode.NONE);
    }

    public boolean isAmbiguous(String name) {
        return findItem(name) == AMBIGUOUS;
    }

    /** The definition of that name, or {@link Bytecode#NONE}. */
    public int findDefinition(String name) {
        return definitionsByName.getOrDefault(name, Bytecode.NONE);
    }
}
