package dev.dormouse.cli.play.remote;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.TranslateCode;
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
    private String language = "";

    /** Stands still while the connection is lost, since the client's clock is then not the room's. */
    private Duration roomTime = Duration.ZERO;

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

    /** Sets the language of the first line. If the story lacks it, play goes on in the source's, with a warning. */
    public void startIn(String tag) {
        language = tag;
    }

    @Override
    public void start(View view, Runnable wakeUp) {
        this.view = view;
        events = new RoomEventView(view, address, interactive);
        room = new RemoteRoom(
                address, http, name, interactive ? TERMINAL_RETRY_LIMIT : PIPE_RETRY_LIMIT, events, wakeUp);
        client = room.client();
        client.setLanguage(language, false);
        await(() -> events.prompted, false);
        if (Boolean.FALSE.equals(events.languageFound)) {
            view.problem(Problem.warning(TranslateCode.NO_SUCH_LANGUAGE.id(), missingLanguage()));
        }
        events.languageFound = null;
    }

    @Override
    public OfferedChoices offer() {
        RoomClient.Prompt prompt = client.prompt();
        return new OfferedChoices(
                events.shownAs(prompt.flow()),
                prompt.choices().stream()
                        .map(offer ->
                                new OfferedChoices.Option(offer.id(), offer.text(), offer.tags(), client.ids(offer)))
                        .toList(),
                client.choiceDeadline().orElse(null));
    }

    @Override
    public Duration now() {
        return roomTime;
    }

    @Override
    public void pick(OfferedChoices.Option option) {
        if (!client.pick(new RoomClient.Offer((Long) option.id(), option.text(), option.tags()))) {
            throw CommandFailure.badRequest(CliCode.STALE_PICK.error("the room has yet to answer your last pick"));
        }
        await(() -> events.verdict != null, interactive);
        showAnswers();
    }

    @Override
    public Set<PlayerCommand> commands() {
        return EnumSet.of(PlayerCommand.GET, PlayerCommand.STATS, PlayerCommand.LANGUAGE);
    }

    @Override
    public void perform(PlayerCommand command, String argument) {
        if (command == PlayerCommand.STATS) {
            client.requestStats();
            await(() -> events.stats != null, interactive);
            showAnswers();
        } else if (command == PlayerCommand.LANGUAGE) {
            language = argument;
            // A person is shown the story again. A program or a log gets each line once.
            client.setLanguage(argument, interactive);
            await(() -> events.languageFound != null && events.prompted, interactive);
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
        if (Boolean.FALSE.equals(events.languageFound)) {
            view.problem(Problem.error(TranslateCode.NO_SUCH_LANGUAGE.id(), missingLanguage()));
        }
        events.verdict = null;
        events.stats = null;
        events.languageFound = null;
    }

    private String missingLanguage() {
        List<String> known = client.languages();
        return "the room has no translation into " + CommandInterpreter.quote(language)
                + (known.isEmpty() ? "" : "; it has " + String.join(", ", known));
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
        if (client.isConnected()) {
            roomTime = Duration.ofMillis((long) client.clock().renderNow());
        }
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
        if (command == PlayerCommand.LANGUAGE) {
            return client.languages();
        }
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
