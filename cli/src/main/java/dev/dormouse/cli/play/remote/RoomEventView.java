package dev.dormouse.cli.play.remote;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.play.View;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Stats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows what a room tells the player, and holds its answers until the session takes them. */
final class RoomEventView implements RoomClient.Listener {
    boolean prompted;
    boolean faulted;

    @Nullable
    Boolean verdict;

    @Nullable
    Stats stats;

    @Nullable
    Boolean languageFound;

    private final View view;
    private final RoomAddress address;
    private final boolean interactive;
    private @Nullable String ownName;
    private String ownFlow = "";
    private List<String> present = List.of();

    RoomEventView(View view, RoomAddress address, boolean interactive) {
        this.interactive = interactive;
        this.view = view;
        this.address = address;
    }

    @Override
    public void onWelcome(RoomClient.Welcome welcome) {
        if (ownName == null) {
            view.note("You are " + welcome.name() + ". Others can join you at " + address.page());
        } else if (!welcome.resumed()) {
            view.problem(RoomCode.STORY_MISSED.warning("the room no longer had your place, so you have joined afresh"));
        } else if (welcome.missedEvents()) {
            view.problem(RoomCode.STORY_MISSED.warning("you were away so long that some of the story is missing here"));
        }
        ownName = welcome.name();
        ownFlow = welcome.flow();
    }

    /**
     * The terminal labels every flow except {@code main} with its name. The player's own flow is shown as {@code main},
     * so that it has no label.
     */
    String shownAs(String flow) {
        return interactive && flow.equals(ownFlow) ? "main" : flow;
    }

    @Override
    public void onEvent(RoomEvent event, List<String> ids) {
        if (event instanceof RoomEvent.Said line) {
            view.line(shownAs(line.flow()), line.text(), line.tags(), ids);
        } else if (event instanceof RoomEvent.Picked pick && !pick.player().equals(ownName)) {
            view.note(pick.player() + " picks: " + pick.text());
        } else if (event instanceof RoomEvent.Ended end) {
            view.end(end.flow());
        } else if (event instanceof RoomEvent.Faulted fault) {
            faulted = true;
            view.problem(Problem.error(
                    new Fault(fault.code(), fault.message(), fault.flow(), List.of(fault.location()), null)));
        }
    }

    @Override
    public void onLanguage(String language, boolean found) {
        languageFound = found;
        prompted = false;
    }

    @Override
    public void onResend() {
        view.note("The story so far:");
    }

    @Override
    public void onRestart(String player) {
        view.note(player + " has started the story again.");
    }

    @Override
    public void onMarkupNames(List<String> names) {
        names.forEach(view::playerNamed);
    }

    @Override
    public void onPlayers(List<RoomClient.Player> players) {
        // A version 1 room tells of no other names.
        players.forEach(player -> view.playerNamed(player.name()));
        List<String> before = present;
        present = players.stream()
                .filter(player -> player.connected() && !player.name().equals(ownName))
                .map(RoomClient.Player::name)
                .toList();
        present.stream().filter(name -> !before.contains(name)).forEach(name -> view.note(name + " is here."));
        before.stream().filter(name -> !present.contains(name)).forEach(name -> view.note(name + " has gone."));
    }

    @Override
    public void onPrompt(RoomClient.Prompt prompt) {
        prompted = true;
    }

    @Override
    public void onVerdict(boolean taken) {
        verdict = taken;
    }

    @Override
    public void onStats(Stats counters) {
        stats = counters;
    }
}
