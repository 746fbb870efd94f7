package dev.dormouse.cli.play.local;

import dev.dormouse.cli.play.Offer;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Story;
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
    private long offers;

    /** For a story that has just been loaded. Flows that the order leaves out come first, as the story has them. */
    static Prompt of(Story story, List<String> order) {
        Prompt prompt = new Prompt();
        for (Flow flow : story.flows()) {
            if (!flow.choices().isEmpty()) {
                prompt.offered(flow);
            }
        }
        for (String name : order) {
            story.flow(name).filter(Prompt::isChoosing).ifPresent(prompt::offered);
        }
        return prompt;
    }

    /** By name, with the first in line for the prompt last. */
    List<String> order() {
        List<String> names = new ArrayList<>();
        for (Flow flow : flowsByRank.values()) {
            names.add(flow.name());
        }
        return names;
    }

    private static boolean isChoosing(Flow flow) {
        return flow.status() == Flow.Status.CHOOSING;
    }

    void offered(Flow flow) {
        offers++;
        rank(flow, offers);
    }

    /** A flow whose choices were all hidden when it stopped has made no offer, so it waits behind those that have. */
    void updated(Flow flow) {
        if (!isChoosing(flow)) {
            forget(flow);
        } else if (!ranks.containsKey(flow)) {
            offers++;
            rank(flow, -offers);
        }
    }

    void forget(Flow flow) {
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
        if (holder != null && option.id() instanceof Choice choice && holder.choose(choice)) {
            forget(holder);
            return true;
        }
        return false;
    }

    private void rank(Flow flow, long rank) {
        forget(flow);
        ranks.put(flow, rank);
        flowsByRank.put(rank, flow);
    }

    private @Nullable Flow holder() {
        for (Flow flow : flowsByRank.descendingMap().values()) {
            if (!flow.choices().isEmpty()) {
                return flow;
            }
        }
        return null;
    }
}
