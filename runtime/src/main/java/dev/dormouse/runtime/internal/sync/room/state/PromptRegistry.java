package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.RoomClient.Offer;
import dev.dormouse.runtime.RoomClient.Prompt;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.sync.prompt.PromptQueue;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives each offered choice an id, and keeps the prompt that each owner of flows is shown. */
final class PromptRegistry {
    record Target(Flow flow, Choice choice) {}

    private final PromptQueue queue = new PromptQueue();
    private final Map<Flow, SeatPrompt> offersByFlow = new HashMap<>();
    private final Map<String, SeatPrompt> byOwner = new HashMap<>();
    private final Set<Flow> stale = new LinkedHashSet<>();
    private long lastId;

    SeatPrompt of(String owner) {
        return byOwner.getOrDefault(owner, SeatPrompt.NONE);
    }

    boolean isAnyOpen() {
        return !byOwner.isEmpty();
    }

    /** Finds a choice only among those of the owner's flows. */
    Optional<Target> find(String owner, long id) {
        for (Map.Entry<Flow, SeatPrompt> entry : offersByFlow.entrySet()) {
            SeatPrompt offers = entry.getValue();
            for (int i = 0; i < offers.choices().size(); i++) {
                if (offers.prompt().choices().get(i).id() == id
                        && entry.getKey().player().equals(owner)) {
                    return Optional.of(
                            new Target(entry.getKey(), offers.choices().get(i)));
                }
            }
        }
        return Optional.empty();
    }

    void offered(Flow flow) {
        queue.offered(flow);
        offersByFlow.put(flow, SeatPrompt.NONE);
        stale.add(flow);
    }

    void changed(Flow flow) {
        queue.changed(flow);
        if (queue.contains(flow)) {
            offersByFlow.putIfAbsent(flow, SeatPrompt.NONE);
            stale.add(flow);
        } else {
            remove(flow);
        }
    }

    void remove(Flow flow) {
        queue.remove(flow);
        if (offersByFlow.remove(flow) != null) {
            stale.add(flow);
        }
    }

    /** Forgets every flow, but not the ids that have been used. */
    void clear() {
        queue.flows().forEach(this::remove);
        refresh();
    }

    private SeatPrompt offersOf(Flow flow) {
        return offersByFlow.getOrDefault(flow, SeatPrompt.NONE);
    }

    /** Updates the prompts of the flows that have changed, and returns whether there were any. */
    boolean refresh() {
        if (stale.isEmpty()) {
            return false;
        }
        for (Flow flow : stale) {
            if (flow.status() == Flow.Status.CHOOSING) {
                offersByFlow.computeIfPresent(flow, this::assignIds);
            } else {
                queue.remove(flow);
                offersByFlow.remove(flow);
            }
        }
        stale.clear();
        byOwner.clear();
        queue.holdersByPlayer(flow -> !offersOf(flow).choices().isEmpty())
                .forEach((owner, flow) -> byOwner.put(owner, offersOf(flow)));
        return true;
    }

    private SeatPrompt assignIds(Flow flow, SeatPrompt old) {
        List<Choice> choices = List.copyOf(flow.choices());
        List<Offer> offers = new ArrayList<>();
        for (Choice choice : choices) {
            int index = old.choices().indexOf(choice);
            offers.add(
                    index < 0
                            ? offerOf(++lastId, choice)
                            : old.prompt().choices().get(index));
        }
        return new SeatPrompt(
                choices,
                new Prompt(flow.name(), List.copyOf(offers), false),
                flow.choiceDeadline().map(Duration::toMillis).orElse(null));
    }

    private static Offer offerOf(long id, Choice choice) {
        return new Offer(id, choice.text(""), choice.tags());
    }

    void write(WireWriter out) {
        out.varint(lastId).list(queue.flows(), flow -> {
            out.text(flow.name());
            out.list(
                    offersOf(flow).prompt().choices(),
                    offer -> out.varint(offer.id()).text(offer.text()));
        });
    }

    /** A choice keeps its id only if its index and text are the same, since the story may have been edited. */
    void read(WireReader in, Story story) {
        lastId = in.varint();
        for (int count = in.smallVarint(); count > 0; count--) {
            Optional<Flow> flow = story.flow(in.text());
            List<Offer> saved = in.list(() -> new Offer(in.varint(), in.text(), List.of()));
            flow.ifPresent(living -> {
                queue.offered(living);
                offersByFlow.put(living, match(living, saved));
            });
        }
        story.flows().forEach(this::changed);
        refresh();
    }

    private static SeatPrompt match(Flow flow, List<Offer> saved) {
        List<Choice> present = flow.choices();
        List<Choice> choices = new ArrayList<>();
        List<Offer> offers = new ArrayList<>();
        for (int i = 0; i < Math.min(saved.size(), present.size()); i++) {
            if (saved.get(i).text().equals(present.get(i).text(""))) {
                choices.add(present.get(i));
                offers.add(offerOf(saved.get(i).id(), present.get(i)));
            }
        }
        return new SeatPrompt(choices, new Prompt(flow.name(), offers, false), null);
    }
}
