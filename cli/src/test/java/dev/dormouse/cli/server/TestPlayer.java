package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.play.remote.RemoteRoom;
import dev.dormouse.cli.play.remote.RoomAddress;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The client of {@code join}, driven by a test. */
final class TestPlayer implements RoomClient.Listener, AutoCloseable {
    final List<String> lines = new ArrayList<>();
    final List<RoomEvent.Faulted> faults = new ArrayList<>();
    final List<Boolean> verdicts = new ArrayList<>();
    final List<RoomClient.Welcome> welcomes = new ArrayList<>();
    final RemoteRoom room;

    /** Returns once the player has choices. */
    TestPlayer(String url, String name) {
        room = new RemoteRoom(RoomAddress.parse(url), name, Duration.ofSeconds(Await.SECONDS), this, () -> {});
        await(() -> !room.client().prompt().choices().isEmpty());
    }

    void await(BooleanSupplier condition) {
        Await.until(
                () -> {
                    room.pump(0);
                    return condition.getAsBoolean();
                },
                () -> lines + " " + verdicts + " " + room.client().prompt());
    }

    void awaitValue(String variable, Value value) {
        await(() -> value.equals(room.client().get(variable).orElse(null)));
    }

    void startPick(String text) {
        assertTrue(room.client()
                .pick(room.client().prompt().choices().stream()
                        .filter(offer -> offer.text().equals(text))
                        .findFirst()
                        .orElseThrow()));
    }

    void pick(String text) {
        int earlier = verdicts.size();
        startPick(text);
        await(() -> verdicts.size() > earlier);
        assertTrue(verdicts.get(earlier), "the pick was refused");
    }

    String lastLine() {
        return lines.get(lines.size() - 1);
    }

    @Override
    public void onWelcome(RoomClient.Welcome welcome) {
        welcomes.add(welcome);
    }

    @Override
    public void onEvent(RoomEvent event) {
        if (event instanceof RoomEvent.Said line && !line.text().isEmpty()) {
            lines.add(line.text());
        } else if (event instanceof RoomEvent.Faulted fault) {
            faults.add(fault);
        }
    }

    @Override
    public void onVerdict(boolean taken) {
        verdicts.add(taken);
    }

    @Override
    public void close() {
        room.close();
    }
}
