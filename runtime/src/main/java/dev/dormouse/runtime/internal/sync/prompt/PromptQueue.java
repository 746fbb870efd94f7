package dev.dormouse.runtime.internal.sync.prompt;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Story;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides whose choices a player sees. Of the flows with open choices, the last to offer them holds the prompt.
 * Replaying a room's journal depends on this rule.
 */
public final class PromptQueue {
    /** fastutil's linked set would be simpler, but loading it creates lambdas, which slow every start. */
    private final TreeMap<Long, Flow> flowsByRank = new TreeMap<>();

    private final Map<Flow, Long> ranks = new HashMap<>();
    private long lastRank;

    /** Rebuilds the queue of a loaded story from its {@link #names}. Flows that are not named count as the oldest. */
    public static PromptQueue restore(Story story, List<String> names) {
        PromptQueue queue = new PromptQueue();
        for (Flow flow : story.flows()) {
            if (!flow.choices().isEmpty()) {
                queue.offered(flow);
            }
        }
        for (String name : names) {
            Flow flow = story.flow(name).orElse(null);
            if (flow != null && flow.status() == Flow.Status.CHOOSING) {
                queue.offered(flow);
            }
        }
        return queue;
    }

    /** Records that a flow has stopped at choices, and so takes the prompt. */
    public void offered(Flow flow) {
        enqueue(flow, ++lastRank);
    }

    /**
     * Records that a flow's live choices have changed, which never takes the prompt from another flow. If all its
     * choices were hidden until now, it queues behind the flows that have offered theirs.
     */
    public void changed(Flow flow) {
        if (flow.status() != Flow.Status.CHOOSING) {
            remove(flow);
        } else if (!contains(flow) && !flow.choices().isEmpty()) {
            lastRank++;
            enqueue(flow, -lastRank);
        }
    }

    private void enqueue(Flow flow, long rank) {
        remove(flow);
        ranks.put(flow, rank);
        flowsByRank.put(rank, flow);
    }

    public void remove(Flow flow) {
        Long rank = ranks.remove(flow);
        if (rank != null) {
            flowsByRank.remove(rank);
        }
    }

    public boolean contains(Flow flow) {
        return ranks.containsKey(flow);
    }

    /** Returns the flow that holds the prompt when one player controls every flow. */
    public @Nullable Flow holder() {
        for (Flow flow : flowsByRank.descendingMap().values()) {
            if (!flow.choices().isEmpty()) {
                return flow;
            }
        }
        return null;
    }

    /** Returns the flow that holds the prompt among those of one player. */
    public @Nullable Flow holderOf(String player) {
        for (Flow flow : flowsByRank.descendingMap().values()) {
            if (flow.player().equals(player) && !flow.choices().isEmpty()) {
                return flow;
            }
        }
        return null;
    }

    /** Returns the flow that holds the prompt for each {@link Flow#player} that has one. */
    public Map<String, Flow> holdersByPlayer(Predicate<Flow> hasOpenChoices) {
        Map<String, Flow> holders = new HashMap<>();
        for (Flow flow : flowsByRank.values()) {
            if (hasOpenChoices.test(flow)) {
                holders.put(flow.player(), flow);
            }
        }
        return holders;
    }

    /** Returns the queued flows, with the latest offer last. */
    public List<Flow> flows() {
        return new ArrayList<>(flowsByRank.values());
    }

    /** Returns the names of the {@link #flows}. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (Flow flow : flowsByRank.values()) {
            names.add(flow.name());
        }
        return names;
    }
}
