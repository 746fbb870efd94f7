package dev.dormouse.cli.local;

import dev.dormouse.cli.play.Offer;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Decides whose choices the player sees: of the flows with open choices, the last to offer them. */
final class Prompt {
    private final TreeMap<Long, Flow> flowsByRank = new TreeMap<>();
    private final Map<Flow, Long> ranks = new HashMap<>();
    private long changes;

    void offered(Flow flow) {
        rank(flow, ++changes);
    }

    /** A live update takes the prompt from nobody, so a flow whose choices come back waits behind the others. */
    void updated(Flow flow) {
        if (flow.choices().isEmpty()) {
            ended(flow);
        } else if (!ranks.containsKey(flow)) {
            changes++;
            rank(flow, -changes);
        }
    }

    void ended(Flow flow) {
        Long rank = ranks.remove(flow);
        if (rank != null) {
            flowsByRank.remove(rank);
        }
    }

    boolean isHeld() {
        return holder() != null;
    }

    Offer offer() {
        Flow holder = holder();
        if (holder == null) {
            return Offer.NONE;
        }
        List<Offer.Option> options = new ArrayList<>();
        for (Choice choice : holder.choices()) {
            options.add(new Offer.Option(choice, choice.text(), choice.tags()));
        }
        return new Offer(holder.name(), options);
    }

    /** Returns false if the choice is not among those that hold the prompt now. */
    boolean choose(Offer.Option option) {
        Flow holder = holder();
        return holder != null && option.id() instanceof Choice choice && holder.choose(choice);
    }

    private void rank(Flow flow, long rank) {
        ended(flow);
        ranks.put(flow, rank);
        flowsByRank.put(rank, flow);
    }

    private @Nullable Flow holder() {
        while (!flowsByRank.isEmpty()) {
            Flow last = flowsByRank.lastEntry().getValue();
            if (!last.choices().isEmpty()) {
                return last;
            }
            ended(last);
        }
        return null;
    }
}
