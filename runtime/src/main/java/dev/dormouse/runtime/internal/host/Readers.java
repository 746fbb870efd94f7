package dev.dormouse.runtime.internal.host;

import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Machine;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each reader listens to, and so who hears a line. A reader is a player, or the one reader of {@code main}. */
public final class Readers {
    private static final String EVERYONE = "everyone";

    /** By reader, in the order in which they first listened. */
    public final Map<String, List<String>> listening = new LinkedHashMap<>();

    private final Executable program;
    private final Machine machine;
    private final FlowRegistry registry;

    public Readers(Executable program, Machine machine, FlowRegistry registry) {
        this.program = program;
        this.machine = machine;
        this.registry = registry;
    }

    /** Returns null for a flow that nobody owns. */
    private @Nullable String readerOf(Fiber flow) {
        if (program.hasPlayerKnots()) {
            return flow.player.isEmpty() ? null : flow.player;
        }
        return flow.name().equals(Snapshot.MAIN) ? "" : null;
    }

    /** Passes on a flow's latest {@code LISTEN}. */
    public void update(Fiber flow) {
        if (flow.extras.listen != null) {
            listen(flow, flow.extras);
            flow.editExtras().listen = null;
        }
    }

    private void listen(Fiber flow, FlowExtras extras) {
        String reader = readerOf(flow);
        if (reader != null && extras.listen != null) {
            listening.put(reader, extras.listen);
        }
    }

    /** The audience of a line, given its flow's extras as they were when it ended. */
    public Audience audienceOf(Fiber flow, FlowExtras extras) {
        if (extras.listen != null) {
            listen(flow, extras);
        }
        if (extras.lineTo == null && extras.speakTo.isEmpty() && !extras.lineToOthers) {
            return flow.player.isEmpty()
                    ? Audience.EVERYONE
                    : new Audience(false, Set.of(flow.player), null, List.of());
        }
        List<String> channels =
                extras.lineTo != null ? extras.lineTo : extras.speakTo.isEmpty() ? List.of(EVERYONE) : extras.speakTo;
        Set<String> players = new HashSet<>();
        for (Map.Entry<String, List<String>> reader : listening.entrySet()) {
            if (!Collections.disjoint(reader.getValue(), channels)) {
                players.add(reader.getKey());
            }
        }
        for (String channel : channels) {
            String owner = ownerOf(channel, flow);
            if (owner != null) {
                players.add(owner);
            }
        }
        return new Audience(
                channels.contains(EVERYONE), players, extras.lineToOthers ? readerOf(flow) : null, channels);
    }

    /** The speaker may have ended already, and a flow that it has spawned may not have been started yet. */
    private @Nullable String ownerOf(String channel, Fiber speaker) {
        boolean wasFlow = machine.wasFlowOfLine(channel);
        Fiber named = wasFlow ? registry.find(channel) : null;
        if (channel.equals(speaker.name()) || (wasFlow && named == null && program.hasPlayerKnots())) {
            return readerOf(speaker);
        }
        return named == null ? null : readerOf(named);
    }
}
