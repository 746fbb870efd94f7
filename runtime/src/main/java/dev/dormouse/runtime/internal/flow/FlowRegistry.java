package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowDirectory;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.ObjectOpenCustomHashSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The flows that have not finished, by name and by the place that they were started at. */
public final class FlowRegistry implements FlowDirectory {
    /** The flows that were started at one place. */
    private static final class SameOrigin {
        /** A set takes half the room of a map from their numbers. */
        final ObjectOpenCustomHashSet<FlowState> numbered = new ObjectOpenCustomHashSet<>(new ByOrdinal());

        final Set<FlowState> named = new HashSet<>();
    }

    private static final class ByOrdinal implements Hash.Strategy<FlowState> {
        @Override
        public int hashCode(FlowState flow) {
            return flow.ordinal;
        }

        @Override
        public boolean equals(FlowState a, @Nullable FlowState b) {
            return b != null && a.ordinal == b.ordinal;
        }
    }

    private static final int[] NO_ORDINALS = {};

    private final Executable program;
    private final FlowOwner owner;
    private final int limit;
    private final Map<String, FlowState> named = new HashMap<>();
    private final Map<Integer, SameOrigin> byOrigin = new HashMap<>();

    /** For each place, how many names have been made from it. Empty until the first name is made. */
    private int[] lastOrdinals = NO_ORDINALS;

    private int size;

    public FlowRegistry(Executable program, FlowOwner owner, int limit) {
        this.program = program;
        this.owner = owner;
        this.limit = limit;
    }

    public int size() {
        return size;
    }

    public int limit() {
        return limit;
    }

    /** How many more flows the limit allows. */
    public int freeSlots() {
        return limit - size;
    }

    /** Makes a finished flow. It is added when the scheduler gives it an unfinished phase. */
    public FlowState create(@Nullable String givenName, int origin, int ordinal) {
        return new FlowState(owner, givenName, origin, ordinal);
    }

    @Override
    public int lastOrdinal(int place) {
        return place < lastOrdinals.length ? lastOrdinals[place] : 0;
    }

    /** Uses up the names of a place as far as this number. */
    public void takeOrdinal(int place, int ordinal) {
        if (ordinal > lastOrdinal(place)) {
            if (lastOrdinals.length == 0) {
                lastOrdinals = new int[program.bytecode().places().size()];
            }
            lastOrdinals[place] = ordinal;
        }
    }

    public void forgetOrdinals() {
        lastOrdinals = NO_ORDINALS;
    }

    @Override
    public int countStartedAt(int place) {
        SameOrigin origin = byOrigin.get(place);
        return origin == null ? 0 : origin.numbered.size() + origin.named.size();
    }

    public void add(FlowState flow) {
        size++;
        if (flow.givenName == null) {
            flowsFrom(flow.origin).numbered.add(flow);
            return;
        }
        named.put(flow.givenName, flow);
        if (flow.origin != Bytecode.NONE) {
            flowsFrom(flow.origin).named.add(flow);
        }
        // A flow that is spawned later at a knot of this name must get another name.
        int namesake = program.names().place(flow.givenName);
        if (namesake != Bytecode.NONE) {
            takeOrdinal(namesake, 1);
        }
    }

    public void remove(FlowState flow) {
        size--;
        if (flow.givenName == null) {
            flowsFrom(flow.origin).numbered.remove(flow);
            return;
        }
        named.remove(flow.givenName);
        if (flow.origin != Bytecode.NONE) {
            flowsFrom(flow.origin).named.remove(flow);
        }
    }

    private SameOrigin flowsFrom(int place) {
        SameOrigin origin = byOrigin.get(place);
        if (origin == null) {
            origin = new SameOrigin();
            byOrigin.put(place, origin);
        }
        return origin;
    }

    @Override
    public @Nullable FlowState find(String name) {
        FlowState flow = named.get(name);
        if (flow != null) {
            return flow;
        }
        int hash = name.indexOf('#');
        SameOrigin origin = byOrigin.get(program.names().place(hash < 0 ? name : name.substring(0, hash)));
        try {
            flow = origin == null
                    ? null
                    : origin.numbered.get(
                            create(null, Bytecode.NONE, hash < 0 ? 1 : Integer.parseInt(name.substring(hash + 1))));
        } catch (NumberFormatException notANumber) {
            return null;
        }
        return flow != null && flow.name().equals(name) ? flow : null;
    }

    /** In turn order. */
    public List<FlowState> startedAt(int place) {
        SameOrigin origin = byOrigin.get(place);
        if (origin == null) {
            return List.of();
        }
        List<FlowState> flows = new ArrayList<>(origin.numbered);
        flows.addAll(origin.named);
        return TurnOrder.sorted(flows);
    }

    /** In turn order. */
    public List<FlowState> all() {
        return TurnOrder.sorted(unordered());
    }

    public List<FlowState> unordered() {
        List<FlowState> flows = new ArrayList<>(size);
        flows.addAll(named.values());
        for (SameOrigin origin : byOrigin.values()) {
            flows.addAll(origin.numbered);
        }
        return flows;
    }
}
