package dev.dormouse.cli.play.remote;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.PlayerCommand;
import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.play.View;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.Stats;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Plays in a room. From a pipe, each line is answered before the next is read, however long a reconnection takes. At a
 * terminal, the prompt comes back after a short wait, and the answer is shown when it arrives.
 */
@SuppressWarnings("NullAway.Init")
public final class RoomSession implements Session {
    private static final long POLL_MILLIS = 50;
    private static final double SHORT_WAIT_MILLIS = 1_000;
    private static final Duration PIPE_RETRY_LIMIT = Duration.ofMinutes(1);
    private static final Duration TERMINAL_RETRY_LIMIT = Duration.ofDays(1);

    private final RoomAddress address;
    private final HttpClient http;
    private final String name;
    private final boolean interactive;
    private View view;
    private RoomEventView events;
    private RemoteRoom room;
    private RoomClient client;

    public RoomSession(RoomAddress address, HttpClient http, String name, boolean interactive) {
        this.http = http;
        this.address = address;
        this.name = name;
        this.interactive = interactive;
    }

    @Override
    public void start(View view, Runnable wakeUp) {
        this.view = view;
        events = new RoomEventView(view, address, interactive);
        room = new RemoteRoom(
                address, http, name, interactive ? TERMINAL_RETRY_LIMIT : PIPE_RETRY_LIMIT, events, wakeUp);
        client = room.client();
        await(() -> events.prompted, false);
    }

    @Override
    public OfferedChoices offer() {
        RoomClient.Prompt prompt = client.prompt();
        return new OfferedChoices(
                events.shownAs(prompt.flow()),
                prompt.choices().stream()
                        .map(offer -> new OfferedChoices.Option(offer, offer.text(), offer.tags()))
                        .toList());
    }

    @Override
    public void pick(OfferedChoices.Option option) {
        if (!client.pick((RoomClient.Offer) option.id())) {
            throw CommandFailure.badRequest(CliCode.STALE_PICK.error("the room has yet to answer your last pick"));
        }
        await(() -> events.verdict != null, interactive);
        showAnswers();
    }

    @Override
    public Set<PlayerCommand> commands() {
        return EnumSet.of(PlayerCommand.GET, PlayerCommand.STATS);
    }

    @Override
    public void perform(PlayerCommand command, String argument) {
        if (command == PlayerCommand.STATS) {
            client.requestStats();
            await(() -> events.stats != null, interactive);
            showAnswers();
        } else if (names(command).contains(argument)) {
            await(() -> client.get(argument).isPresent(), false);
            // A room that always has more to send than fits is never whole.
            await(client::isWhole, true);
            client.get(argument).ifPresent(value -> view.answer(Answer.value(argument, value)));
        } else {
            throw CommandFailure.badRequest(CliCode.NO_SUCH_NAME.error(
                    "the room shares no variable named " + CommandInterpreter.quote(argument)));
        }
    }

    private void await(BooleanSupplier answered, boolean shortWait) {
        double deadline = shortWait ? RemoteRoom.nowMillis() + SHORT_WAIT_MILLIS : Double.POSITIVE_INFINITY;
        while (!answered.getAsBoolean() && RemoteRoom.nowMillis() < deadline) {
            room.pump(POLL_MILLIS);
        }
    }

    private void showAnswers() {
        if (Boolean.FALSE.equals(events.verdict)) {
            view.problem(CliCode.STALE_PICK.error("that choice had just gone, so nothing was picked"));
        }
        if (events.stats != null) {
            view.answer(Answer.stats(counters(events.stats)));
        }
        events.verdict = null;
        events.stats = null;
    }

    private Map<String, Number> counters(Stats stats) {
        Map<String, Number> counters = Answer.counters(stats);
        counters.put("rttMillis", Math.round(client.clock().smoothedRtt()));
        counters.put("jitterMillis", Math.round(client.clock().jitter()));
        return counters;
    }

    @Override
    public long poll() {
        room.pump(0);
        showAnswers();
        return POLL_MILLIS;
    }

    @Override
    public boolean isOver() {
        return client.prompt().over();
    }

    @Override
    public int exitStatus() {
        return events != null && events.faulted ? ExitStatus.STORY_FAULT : ExitStatus.OK;
    }

    @Override
    public String status() {
        return StatusLine.of(client);
    }

    @Override
    public List<String> names(PlayerCommand command) {
        return command == PlayerCommand.GET
                ? client.variables().stream().map(RoomClient.Variable::name).toList()
                : List.of();
    }

    @Override
    public void close() {
        if (room != null) {
            room.close();
        }
    }
}
