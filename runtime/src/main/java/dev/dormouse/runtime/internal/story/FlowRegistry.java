package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.vm.Executable;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The flows that have not finished, by name and by the place that they were started at. */
final class FlowRegistry {
    /** The flows that were started at one place. */
    private static final class Brood {
        final Int2ObjectOpenHashMap<FlowState> numbered = new Int2ObjectOpenHashMap<>();
        final Set<FlowState> named = new HashSet<>();
    }

    private final Executable program;
    private final Map<String, FlowState> named = new HashMap<>();
    private final Map<Integer, Brood> broods = new HashMap<>();

    /** For each place, how many names have been made from it. */
    final int[] lastOrdinals;

    private int size;

    FlowRegistry(Executable program) {
        this.program = program;
        lastOrdinals = new int[program.bytecode().places().size()];
    }

    int size() {
        return size;
    }

    int nextOrdinal(int place) {
        return ++lastOrdinals[place];
    }

    void add(FlowState flow) {
        size++;
        if (flow.givenName == null) {
            brood(flow.origin).numbered.put(flow.ordinal, flow);
            return;
        }
        named.put(flow.givenName, flow);
        if (flow.origin != Bytecode.NONE) {
            brood(flow.origin).named.add(flow);
        }
        // A knot of the same name must not use it again.
        int namesake = program.names().place(flow.givenName);
        if (namesake != Bytecode.NONE) {
            lastOrdinals[namesake] = Math.max(1, lastOrdinals[namesake]);
        }
    }

    void remove(FlowState flow) {
        size--;
        if (flow.givenName == null) {
            brood(flow.origin).numbered.remove(flow.ordinal);
            return;
        }
        named.remove(flow.givenName);
        if (flow.origin != Bytecode.NONE) {
            brood(flow.origin).named.remove(flow);
        }
    }

    private Brood brood(int place) {
        Brood brood = broods.get(place);
        if (brood == null) {
            brood = new Brood();
            broods.put(place, brood);
        }
        return brood;
    }

    @Nullable
    FlowState find(String name) {
        FlowState flow = named.get(name);
        if (flow != null) {
            return flow;
        }
        int mark = name.indexOf('#');
        Brood brood = broods.get(program.names().place(mark < 0 ? name : name.substring(0, mark)));
        try {
            flow = brood == null ? null : brood.numbered.get(mark < 0 ? 1 : Integer.parseInt(name.substring(mark + 1)));
        } catch (NumberFormatException notANumber) {
            return null;
        }
        return flow != null && flow.name().equals(name) ? flow : null;
    }

    /** In the order of their tickets. */
    List<FlowState> startedAt(int place) {
        Brood brood = broods.get(place);
        if (brood == null) {
            return List.of();
        }
        List<FlowState> flows = new ArrayList<>(brood.numbered.values());
        flows.addAll(brood.named);
        flows.sort(TurnOrder.INSTANCE);
        return flows;
    }

    /** In the order of their tickets. */
    List<FlowState> all() {
        List<FlowState> flows = new ArrayList<>(size);
        flows.addAll(named.values());
        for (Brood brood : broods.values()) {
            flows.addAll(brood.numbered.values());
        }
        flows.sort(TurnOrder.INSTANCE);
        return flows;
    }
}
