package dev.dormouse.runtime.internal.sync.client;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.Message;
import dev.dormouse.runtime.internal.sync.wire.Patch;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@link RoomClient}: a player's state, which is kept across reconnections. Each link has its own {@link Uplink}.
 */
public final class ClientStateMachine implements RoomClient {
    private final String requestedName;
    private final byte[] token;
    private final long run;
    private final RoomClock clock;
    private final RoomClock nullClock;
    private final Listener listener;
    private final Replica replica = new Replica();
    private final LanguageRequest language = new LanguageRequest();

    private @Nullable Uplink uplink;
    private boolean welcomed;
    private boolean seated;
    private boolean whole;
    private boolean onlyWholeStates;
    private boolean wantsStats;
    private long attempt;
    private long seen;
    private long lastPick;
    private @Nullable Offer pendingPick;
    private Message.@Nullable Choices choices;
    private boolean promptDue;
    private long restart;

    /** Null in a version 1 room. */
    private Message.@Nullable StoryInfo story;

    private List<Player> players = List.of();

    public ClientStateMachine(String name, byte[] token, RoomClock clock, Listener listener) {
        if (token.length != TOKEN_BYTES) {
            throw new IllegalArgumentException("a token has " + TOKEN_BYTES + " bytes, not " + token.length);
        }
        this.requestedName = name;
        this.token = token.clone();
        this.run = Integer.toUnsignedLong(Double.hashCode(clock.now()));
        this.clock = clock;
        this.nullClock = RoomClock.none(clock::now);
        this.listener = listener;
    }

    @Override
    public void connect(Link link) {
        disconnect();
        clock.reset();
        attempt++;
        uplink = new Uplink(link, clock.now());
        send(uplink);
    }

    @Override
    public void disconnect() {
        uplink = null;
        welcomed = false;
    }

    @Override
    public void leave() {
        close(Link.Reason.LEFT, "the player has left");
    }

    private void close(Link.Reason reason, String detail) {
        Uplink closing = uplink;
        disconnect();
        if (closing != null) {
            closing.link.close(reason, detail);
        }
    }

    @Override
    public void tick() {
        if (uplink == null) {
            return;
        }
        double now = clock.now();
        if (uplink.isSilent(now)) {
            close(Link.Reason.LOST, "the server has been silent for " + Uplink.SILENCE_MILLIS / 1000 + " seconds");
        } else if (uplink.isFrameDue(now, pendingPick != null || wantsStats || restart != 0 || language.isPending())) {
            send(uplink);
        }
    }

    private void send(Uplink to) {
        int sequence = to.nextSequence();
        if (!to.isAnswered()) {
            to.send(
                    new ClientFrame.Hello(
                            sequence,
                            token,
                            run,
                            attempt,
                            seen,
                            requestedName,
                            ClientFrame.VERSION,
                            !language.isSource()),
                    clock.now());
            return;
        }
        // Pick and event numbers from an earlier link are valid only once the welcome confirms the same seat.
        Offer pick = welcomed ? pendingPick : null;
        to.send(
                new ClientFrame.Update(
                        sequence,
                        to.window.next(),
                        to.window.arrived(),
                        welcomed ? seen : 0,
                        pick == null ? 0 : lastPick,
                        pick == null ? 0 : pick.id(),
                        wantsStats,
                        welcomed && story != null ? language.toOptions(restart) : null),
                clock.now());
    }

    private void sendIfConnected() {
        if (uplink != null && welcomed) {
            send(uplink);
        }
    }

    @Override
    public void receive(byte[] frame) {
        Uplink from = uplink;
        if (from == null) {
            return;
        }
        try {
            Patch patch = Patch.decode(frame);
            clock.sample((double) patch.timeMillis(), from.onPatch(patch, clock.now()));
            for (Patch.Body body = from.window.poll(); body != null; body = from.window.poll()) {
                apply(from, body);
            }
        } catch (MalformedException e) {
            close(Link.Reason.NONSENSE, "the server sent nonsense: " + e.getMessage());
        }
    }

    private void apply(Uplink from, Patch.Body body) {
        for (Message message : from.stream.add(body.stream())) {
            // A listener may have left, or moved to another link.
            if (from == uplink) {
                handle(message);
            }
        }
        if (from == uplink) {
            replica.read(body.entries());
            whole = body.whole();
            if (whole || !onlyWholeStates) {
                replica.show(listener::onValue);
            }
        }
    }

    private void handle(Message message) {
        if (message instanceof Message.Welcome welcome) {
            welcome(welcome);
        } else if (message instanceof Message.Event event && event.number() > seen) {
            seen = event.number();
            listener.onEvent(event.event(), event.ids());
        } else if (message instanceof Message.Restarted restarted && restarted.number() > seen) {
            seen = restarted.number();
            double lastTime = clock.lastServerTime();
            clock.reset();
            clock.sample(lastTime, Uplink.NO_SAMPLE);
            listener.onRestart(restarted.player());
        } else if (message instanceof Message.Choices offered) {
            offer(offered);
        } else if (message instanceof Message.LanguageSet answer) {
            languageSet(answer);
        } else if (message instanceof Message.Verdict verdict && pendingPick != null && verdict.pick() == lastPick) {
            pendingPick = null;
            listener.onVerdict(verdict.taken());
        } else if (message instanceof Message.Players roster
                && !roster.players().equals(players)) {
            players = roster.players();
            listener.onPlayers(players);
        } else if (message instanceof Message.Names names) {
            listener.onMarkupNames(names.names());
        } else if (message instanceof Message.Counters counters && wantsStats) {
            wantsStats = false;
            listener.onStats(counters.stats());
        }
    }

    private void offer(Message.Choices offered) {
        boolean changed = choices == null || promptDue || !choices.prompt().equals(offered.prompt());
        choices = offered;
        promptDue = false;
        restart = restart == offered.restart() ? restart : 0;
        if (changed) {
            listener.onPrompt(offered.prompt());
        }
    }

    private void languageSet(Message.LanguageSet answer) {
        if (answer.resent()) {
            seen = 0;
            listener.onResend();
        }
        if (language.settle(answer)) {
            promptDue = true;
            listener.onLanguage(answer.tag(), answer.found());
        }
    }

    private void welcome(Message.Welcome welcome) {
        boolean superseded = !welcome.resumed() || welcome.lastPick() > lastPick;
        boolean pickDiscarded = pendingPick != null && superseded;
        if (superseded) {
            lastPick = welcome.lastPick();
            pendingPick = null;
        }
        if (!welcome.resumed()) {
            seen = 0;
            choices = null;
            restart = 0;
        }
        story = welcome.story();
        welcomed = true;
        seated = true;
        whole = false;
        clock.setPatchInterval(welcome.patchIntervalMillis());
        replica.restart(welcome.variables(), welcome.resumed());
        if (pendingPick != null || story != null) {
            sendIfConnected();
        }
        listener.onWelcome(new Welcome(
                welcome.name(), welcome.flow(), welcome.title(), welcome.resumed(), welcome.missedEvents()));
        if (pickDiscarded) {
            listener.onVerdict(false);
        }
        if (story == null) {
            languageSet(language.versionOneAnswer());
        }
    }

    @Override
    public boolean pick(Offer offer) {
        if (pendingPick != null || !seated) {
            return false;
        }
        pendingPick = offer;
        lastPick++;
        sendIfConnected();
        return true;
    }

    @Override
    public boolean playAgain() {
        restart = choices == null ? 0 : choices.restart();
        if (restart != 0) {
            sendIfConnected();
        }
        return restart != 0;
    }

    @Override
    public void setLanguage(String tag, boolean resend) {
        language.ask(tag, resend);
        if (welcomed && story == null) {
            languageSet(language.versionOneAnswer());
            if (choices != null) {
                offer(choices);
            }
        } else {
            sendIfConnected();
        }
    }

    @Override
    public List<String> languages() {
        return story == null ? List.of() : story.languages();
    }

    @Override
    public void requestStats() {
        wantsStats = true;
        sendIfConnected();
    }

    @Override
    public boolean isConnected() {
        return welcomed;
    }

    @Override
    public RoomClock clock() {
        return welcomed ? clock : nullClock;
    }

    @Override
    public Prompt prompt() {
        return choices == null ? Prompt.NONE : choices.prompt();
    }

    @Override
    public Optional<Duration> choiceDeadline() {
        return Optional.ofNullable(choices).map(Message.Choices::deadlineMillis).map(Duration::ofMillis);
    }

    @Override
    public List<String> ids(Offer offer) {
        int index = prompt().choices().indexOf(offer);
        return choices == null || index < 0 || index >= choices.ids().size()
                ? List.of()
                : choices.ids().get(index);
    }

    @Override
    public List<Player> players() {
        return players;
    }

    @Override
    public List<Variable> variables() {
        return replica.variables();
    }

    @Override
    public Optional<Value> get(String name) {
        return Optional.ofNullable(replica.get(name)).map(Replica.Copy::value);
    }

    @Override
    public Optional<Duration> time(String name) {
        return Optional.ofNullable(replica.get(name)).map(Replica.Copy::time);
    }

    @Override
    public boolean isWhole() {
        return whole;
    }

    @Override
    public void showOnlyWholeStates(boolean only) {
        onlyWholeStates = only;
    }
}
