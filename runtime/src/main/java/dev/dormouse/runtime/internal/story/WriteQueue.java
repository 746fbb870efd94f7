package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.TableKey;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host's writes for the next tick. Any thread may add to it. A later write replaces an earlier one. */
final class WriteQueue {
    private Map<Integer, Value> variables = new LinkedHashMap<>();

    /** By table. These hold every key that was queued, whatever its value. */
    private Map<Integer, Table> keys = new LinkedHashMap<>();

    /** Read without the lock, so that a tick with nothing queued takes none. */
    private volatile boolean hasVariables;

    private volatile boolean hasKeys;

    synchronized void add(int global, Value value) {
        variables.put(global, value);
        hasVariables = true;
    }

    synchronized void add(int table, TableKey key, long value, @Nullable Object object) {
        keys.put(table, keys.getOrDefault(table, Table.EMPTY).with(key, value, object));
        hasKeys = true;
    }

    boolean hasVariables() {
        return hasVariables;
    }

    boolean hasKeys() {
        return hasKeys;
    }

    /** In the order in which they were first queued. */
    synchronized Map<Integer, Value> takeVariables() {
        Map<Integer, Value> taken = variables;
        variables = new LinkedHashMap<>();
        hasVariables = false;
        return taken;
    }

    synchronized Map<Integer, Table> takeKeys() {
        Map<Integer, Table> taken = keys;
        keys = new LinkedHashMap<>();
        hasKeys = false;
        return taken;
    }

    synchronized Map<Integer, Value> variables() {
        return new LinkedHashMap<>(variables);
    }

    synchronized Map<Integer, Table> keys() {
        return new LinkedHashMap<>(keys);
    }

    synchronized void replace(Map<Integer, Value> newVariables, Map<Integer, Table> newKeys) {
        variables.clear();
        variables.putAll(newVariables);
        keys.clear();
        keys.putAll(newKeys);
        hasVariables = !variables.isEmpty();
        hasKeys = !keys.isEmpty();
    }
}
