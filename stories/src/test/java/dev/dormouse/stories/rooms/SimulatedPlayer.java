package dev.dormouse.stories.rooms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A real client on a simulated network, with a record of all that reached it. It reconnects as {@code join} does. */
final class SimulatedPlayer implements RoomClient.Listener {
    final String name;
    final byte[] token;
    final RoomClient client;
    final List<RoomEvent> events = new ArrayList<>();
    final List<Boolean> verdicts = new ArrayList<>();
    final List<RoomClient.Welcome> welcomes = new ArrayList<>();
    final List<String> markupNames = new ArrayList<>();
    final List<String> restarts = new ArrayList<>();
    final List<String> languages = new ArrayList<>();
    final List<Link.Reason> closures = new ArrayList<>();

    /** Every patch that the room sent, whether or not it arrived. */
    final List<byte[]> patches = new ArrayList<>();

    int patchBytes = 1200;
    boolean partitioned;

    /** Whether the hello's offer of version 2 is lost, as it is on a room that speaks only version 1. */
    boolean versionOne;

    Runnable afterEachValue = () -> {};
    Room.Connection connection;

    private final SimulatedServer server;
    private final SimulatedNetwork network;
    private Object currentLink;

    SimulatedPlayer(SimulatedServer server, String name) {
        this(server, name, newToken(server.network));
    }

    /** The player's clock starts anywhere, and runs up to 100 parts in a million fast or slow. */
    SimulatedPlayer(SimulatedServer server, String name, byte[] token) {
        this.server = server;
        this.network = server.network;
        this.name = name;
        this.token = token;
        double start = network.random.nextDouble(-1e9, 1e9);
        double rate = 1 + network.random.nextDouble(-1e-4, 1e-4);
        client = RoomClient.create(name, token, RoomClock.synchronised(() -> start + rate * network.now()), this);
        network.after(network.random.nextDouble(50), () -> network.every(50, client::tick));
    }

    private static byte[] newToken(SimulatedNetwork network) {
        byte[] token = new byte[RoomClient.TOKEN_BYTES];
        network.random.nextBytes(token);
        return token;
    }

    /** Opens a new link. The room is not told of the end of the old one. */
    void connect() {
        Object link = new Object();
        currentLink = link;
        Room.Connection opened = server.room.accept(
                new End(
                        patch -> {
                            patches.add(patch);
                            deliver(link, () -> client.receive(patch));
                        },
                        reason -> deliver(link, () -> lose(reason))),
                server.now());
        connection = opened;
        client.connect(new End(frame -> deliver(() -> opened.receive(asHeard(frame), server.now())), reason -> {
            deliver(() -> opened.closed(reason));
            lose(reason);
        }));
    }

    private byte[] asHeard(byte[] frame) {
        return versionOne && ClientFrame.decode(frame) instanceof ClientFrame.Hello hello
                ? new ClientFrame.Hello(
                                hello.sequence(), token, hello.run(), hello.attempt(), hello.seen(), name, 1, false)
                        .encode()
                : frame;
    }

    /** Breaks the link so that both ends know, and stays away. */
    void hangUp() {
        currentLink = null;
        client.disconnect();
        connection.closed(Link.Reason.LOST);
    }

    private void lose(Link.Reason reason) {
        closures.add(reason);
        currentLink = null;
        client.disconnect();
        network.after(300, () -> {
            if (reason.isWorthRetrying() && currentLink == null) {
                connect();
            }
        });
    }

    private void deliver(Object link, Runnable delivery) {
        deliver(() -> {
            if (link.equals(currentLink)) {
                delivery.run();
            }
        });
    }

    private void deliver(Runnable delivery) {
        if (!partitioned) {
            network.deliver(delivery);
        }
    }

    RoomClient.Offer offer(String text) {
        return client.prompt().choices().stream()
                .filter(offer -> offer.text().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " has no `" + text + "` among " + choices()));
    }

    void pick(String text) {
        assertTrue(client.pick(offer(text)));
        server.settle();
    }

    List<String> choices() {
        return client.prompt().choices().stream().map(RoomClient.Offer::text).toList();
    }

    List<String> lines() {
        return events.stream()
                .filter(RoomEvent.Said.class::isInstance)
                .map(event -> ((RoomEvent.Said) event).text())
                .toList();
    }

    Value get(String variable) {
        return client.get(variable).orElse(Value.none());
    }

    boolean wasSent(String text) {
        String bytes = new String(text.getBytes(UTF_8), ISO_8859_1);
        return patches.stream().anyMatch(patch -> new String(patch, ISO_8859_1).contains(bytes));
    }

    @Override
    public void onWelcome(RoomClient.Welcome welcome) {
        welcomes.add(welcome);
    }

    @Override
    public void onEvent(RoomEvent event) {
        events.add(event);
    }

    @Override
    public void onLanguage(String language, boolean found) {
        languages.add(found ? language : "still " + language);
    }

    @Override
    public void onMarkupNames(List<String> names) {
        markupNames.addAll(names);
    }

    @Override
    public void onResend() {
        events.clear();
    }

    @Override
    public void onRestart(String player) {
        restarts.add(player);
    }

    @Override
    public void onVerdict(boolean taken) {
        verdicts.add(taken);
    }

    @Override
    public void onValue(String variable, Value value) {
        afterEachValue.run();
    }

    private final class End implements Link {
        private final Consumer<byte[]> send;
        private final Consumer<Reason> close;
        private final boolean reliable = network.conditions.equals(NetworkConditions.CALM);

        End(Consumer<byte[]> send, Consumer<Reason> close) {
            this.send = send;
            this.close = close;
        }

        @Override
        public void send(byte[] frame) {
            send.accept(frame);
        }

        @Override
        public void close(Reason reason, String detail) {
            close.accept(reason);
        }

        @Override
        public boolean isReliable() {
            return reliable;
        }

        @Override
        public int patchBytes() {
            return patchBytes;
        }
    }
}
