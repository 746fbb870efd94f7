package dev.dormouse.runtime.internal.program;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds {@link Bytecode}. Each {@code add} gives the index of what was added. In a place, a counter, a choice or a
 * sleep, pass a label of {@link #code()} where the record has an address. A condition takes real addresses.
 */
public final class Assembler {
    private final CodeWriter code;
    private final Map<String, Integer> strings = new LinkedHashMap<>();
    private final List<ListDefinition> listDefinitions = new ArrayList<>();
    private final List<ListConstant> lists = new ArrayList<>();
    private final List<Global> globals = new ArrayList<>();
    private final List<Counter> counters = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final List<External> externals = new ArrayList<>();
    private final List<Condition> conditions = new ArrayList<>();
    private final List<ChoiceSite> choices = new ArrayList<>();
    private final List<SleepSite> sleeps = new ArrayList<>();

    public Assembler(String mainFile) {
        code = new CodeWriter(mainFile);
    }

    public CodeWriter code() {
        return code;
    }

    /** The index of a string, added if it is new. */
    public int string(String text) {
        Integer known = strings.putIfAbsent(text, strings.size());
        return known == null ? strings.size() - 1 : known;
    }

    public int add(ListDefinition definition) {
        return append(listDefinitions, definition);
    }

    public int add(ListConstant list) {
        return append(lists, list);
    }

    public int add(Global global) {
        return append(globals, global);
    }

    public int add(Counter counter) {
        return append(counters, counter);
    }

    public int add(Place place) {
        return append(places, place);
    }

    public int add(External external) {
        return append(externals, external);
    }

    public int add(Condition condition) {
        return append(conditions, condition);
    }

    public int add(ChoiceSite choice) {
        return append(choices, choice);
    }

    public int add(SleepSite sleep) {
        return append(sleeps, sleep);
    }

    private static <T> int append(List<T> table, T entry) {
        table.add(entry);
        return table.size() - 1;
    }

    /** Resolves the labels. Call it once. */
    public Bytecode finish(List<String> globalTags) {
        for (int i = 0; i < counters.size(); i++) {
            counters.set(i, counters.get(i).at(code.addressOf(counters.get(i).address())));
        }
        for (int i = 0; i < places.size(); i++) {
            places.set(i, places.get(i).at(code.addressOf(places.get(i).address())));
        }
        for (int i = 0; i < choices.size(); i++) {
            choices.set(i, choices.get(i).at(code.addressOf(choices.get(i).target())));
        }
        for (int i = 0; i < sleeps.size(); i++) {
            sleeps.set(i, sleeps.get(i).at(code.addressOf(sleeps.get(i).resume())));
        }
        return new Bytecode(
                code.finishCode(),
                List.copyOf(strings.keySet()),
                List.copyOf(listDefinitions),
                List.copyOf(lists),
                List.copyOf(globals),
                List.copyOf(counters),
                code.finishScopes(),
                List.copyOf(places),
                List.copyOf(externals),
                List.copyOf(conditions),
                List.copyOf(choices),
                List.copyOf(sleeps),
                List.copyOf(globalTags),
                code.finishSourceMap(),
                new byte[0]);
    }
}
