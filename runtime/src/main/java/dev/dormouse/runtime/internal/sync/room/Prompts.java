package dev.dormouse.runtime.internal.sync.room;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.RoomClient.Offer;
import dev.dormouse.runtime.RoomClient.Prompt;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import it.unimi.dsi.fastutil.objects.Object2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives each choice on offer an id, and knows which flow holds each owner's prompt: the last to offer choices. */
final class Prompts {
    record Target(Flow flow, Choice choice) {}

    /** {@code choices} and the prompt's offers are in step. */
    private record Offering(List<Choice> choices, Prompt prompt) {
        static final Offering EMPTY = new Offering(List.of(), Prompt.NONE);
    }

    /** In the order in which the flows offered. */
    private final Object2ObjectLinkedOpenHashMap<Flow, Offering> offerings = new Object2ObjectLinkedOpenHashMap<>();

    private final Map<String, Prompt> byOwner = new HashMap<>();
    private final Set<Flow> stale = new LinkedHashSet<>();
    private long lastId;

    Prompt of(String owner) {
        return byOwner.getOrDefault(owner, Prompt.NONE);
    }

    boolean isAnyOpen() {
        return !byOwner.isEmpty();
    }

    /** Finds a choice only among those of the owner's flows. */
    Optional<Target> find(String owner, long id) {
        for (Map.Entry<Flow, Offering> entry : offerings.entrySet()) {
            Offering offering = entry.getValue();
            for (int i = 0; i < offering.choices.size(); i++) {
                if (offering.prompt.choices().get(i).id() == id
                        && entry.getKey().player().equals(owner)) {
                    return Optional.of(new Target(entry.getKey(), offering.choices.get(i)));
                }
            }
        }
        return Optional.empty();
    }

    void offered(Flow flow) {
        offerings.putAndMoveToLast(flow, Offering.EMPTY);
        stale.add(flow);
    }

    /** A flow whose choices were all hidden when it stopped has made no offer, so it waits behind those that have. */
    void changed(Flow flow) {
        if (flow.status() != Flow.Status.CHOOSING) {
            left(flow);
        } else if (offerings.containsKey(flow)) {
            stale.add(flow);
        } else if (!flow.choices().isEmpty()) {
            offerings.putAndMoveToFirst(flow, Offering.EMPTY);
            stale.add(flow);
        }
    }

    void left(Flow flow) {
        if (offerings.remove(flow) != null) {
            stale.add(flow);
        }
    }

    /** Catches up with the flows that were reported, and returns whether there were any. */
    boolean refresh() {
        if (stale.isEmpty()) {
            return false;
        }
        for (Flow flow : stale) {
            if (flow.status() == Flow.Status.CHOOSING) {
                offerings.computeIfPresent(flow, this::renew);
            } else {
                offerings.remove(flow);
            }
        }
        stale.clear();
        byOwner.clear();
        offerings.forEach((flow, offering) -> {
            if (!offering.choices.isEmpty()) {
                byOwner.put(flow.player(), offering.prompt);
            }
        });
        return true;
    }

    private Offering renew(Flow flow, Offering old) {
        List<Choice> choices = List.copyOf(flow.choices());
        List<Offer> offers = new ArrayList<>();
        for (Choice choice : choices) {
            int index = old.choices.indexOf(choice);
            offers.add(
                    index < 0 ? offerOf(++lastId, choice) : old.prompt.choices().get(index));
        }
        return new Offering(choices, new Prompt(flow.name(), List.copyOf(offers), false));
    }

    private static Offer offerOf(long id, Choice choice) {
        return new Offer(id, choice.text(), choice.tags());
    }

    void write(WireWriter out) {
        out.varint(lastId).list(offerings.entrySet(), entry -> {
            out.text(entry.getKey().name());
            out.list(
                    entry.getValue().prompt.choices(),
                    offer -> out.varint(offer.id()).text(offer.text()));
        });
    }

    /** A choice keeps its id if it has kept its place and text, which an edit to the story may have changed. */
    void read(WireReader in, Story story) {
        lastId = in.varint();
        for (int count = in.smallVarint(); count > 0; count--) {
            Optional<Flow> flow = story.flow(in.text());
            List<Offer> saved = in.list(() -> new Offer(in.varint(), in.text(), List.of()));
            flow.ifPresent(living -> offerings.put(living, match(living, saved)));
        }
        story.flows().forEach(this::changed);
        refresh();
    }

    private static Offering match(Flow flow, List<Offer> saved) {
        List<Choice> present = flow.choices();
        List<Choice> choices = new ArrayList<>();
        List<Offer> offers = new ArrayList<>();
        for (int i = 0; i < Math.min(saved.size(), present.size()); i++) {
            if (saved.get(i).text().equals(present.get(i).text())) {
                choices.add(present.get(i));
                offers.add(offerOf(saved.get(i).id(), present.get(i)));
            }
        }
        return new Offering(choices, new Prompt(flow.name(), offers, false));
    }
}
