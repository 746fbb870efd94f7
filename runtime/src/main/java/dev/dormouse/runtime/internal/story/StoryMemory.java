package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.host.Readers;
import dev.dormouse.runtime.internal.vm.MemoryCensus;
import dev.dormouse.runtime.internal.vm.MemoryMeter;
import dev.dormouse.runtime.internal.vm.Reading;
import java.util.List;

/** Counts the memory of what a story keeps outside the machine. */
final class StoryMemory implements MemoryMeter.Flows {
    /** A timer, a menu, a policy or one of its readings. */
    private static final int SMALL_OBJECT = 40;

    private final FlowRegistry registry;
    private final Readers readers;

    StoryMemory(FlowRegistry registry, Readers readers) {
        this.readers = readers;
        this.registry = registry;
    }

    @Override
    public int size() {
        return registry.size();
    }

    @Override
    public void countInto(MemoryCensus census) {
        for (List<String> channels : readers.listening.values()) {
            census.texts(channels);
        }
        for (FlowState flow : registry.unordered()) {
            census.add(MemoryCensus.FLOW + (flow.detail == null ? 0 : SMALL_OBJECT));
            census.fiber(flow);
            if (flow.detail instanceof PendingCall call) {
                census.output(call.unfinished);
            }
            if (flow.policy != null) {
                count(flow.policy, census);
            }
        }
    }

    private static void count(PolicyState policy, MemoryCensus census) {
        census.add(SMALL_OBJECT);
        census.image(policy.call);
        if (policy.lastReadings != null) {
            for (Reading reading : policy.lastReadings) {
                census.add(SMALL_OBJECT);
                census.value(reading.value(), reading.object());
            }
        }
    }
}
