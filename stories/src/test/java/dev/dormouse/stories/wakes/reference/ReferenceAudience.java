package dev.dormouse.stories.wakes.reference;

import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.stories.wakes.scenario.Host;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Who listens to what, and so who hears a line. */
final class ReferenceAudience {
    /** The one reader of a story that has no player's knot. */
    private static final String SOLE_READER = "the reader";

    private final ReferenceStory story;
    private final Map<String, List<String>> listening = new HashMap<>();

    ReferenceAudience(ReferenceStory story) {
        this.story = story;
    }

    /** Empty if nobody owns the flow. */
    private String readerOf(ReferenceFlow flow) {
        if (story.program.playerKnots().isEmpty()) {
            return flow.name().equals("main") ? SOLE_READER : "";
        }
        return flow.player;
    }

    void listen(ReferenceFlow flow, List<String> channels) {
        if (channels != null && !readerOf(flow).isEmpty()) {
            listening.put(readerOf(flow), channels);
        }
    }

    void forget(String player) {
        listening.remove(player);
    }

    static List<String> channels(FlowExtras atLineEnd) {
        if (atLineEnd.lineTo != null) {
            return atLineEnd.lineTo;
        }
        return atLineEnd.speakTo.isEmpty() && atLineEnd.lineToOthers ? List.of("everyone") : atLineEnd.speakTo;
    }

    /** Which of the scripts' players hear a line that ends now. */
    Set<String> hearers(ReferenceFlow speaker, FlowExtras atLineEnd) {
        List<String> flows = channels(atLineEnd).stream()
                .filter(story.machine::wasFlowOfLine)
                .toList();
        return Host.PLAYERS.stream()
                .filter(player ->
                        hears(story.program.playerKnots().isEmpty() ? SOLE_READER : player, speaker, atLineEnd, flows))
                .collect(Collectors.toSet());
    }

    private boolean hears(String reader, ReferenceFlow speaker, FlowExtras line, List<String> flows) {
        boolean own = readerOf(speaker).equals(reader);
        if (line.lineToOthers && own) {
            return false;
        }
        if (line.lineTo == null && line.speakTo.isEmpty()) {
            return own || line.lineToOthers || readerOf(speaker).isEmpty();
        }
        Set<String> heard = new HashSet<>(listening.getOrDefault(reader, List.of()));
        heard.add("everyone");
        if (own) {
            heard.add(speaker.name());
        }
        for (String name : flows) {
            // One that is not there yet was spawned in this turn, and so will be the speaker's player's.
            String owner = story.flows.stream()
                    .filter(flow -> flow.name().equals(name))
                    .map(this::readerOf)
                    .findFirst()
                    .orElse(speaker.player);
            if (owner.equals(reader)) {
                heard.add(name);
            }
        }
        return channels(line).stream().anyMatch(heard::contains);
    }
}
