package dev.dormouse.cluster;

import dev.dormouse.cli.play.remote.RemoteRoom;
import dev.dormouse.cli.play.remote.RoomAddress;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomEvent;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The client of {@code join} in a room of counter.ink. One thread pumps it, and any may read what it has been told. */
final class CountingPlayer implements RoomClient.Listener {
    /** The line that a pick caused: the story's edition, and the numbers of this player's and the room's picks. */
    record Line(String edition, int mine, int total) {}

    final String room;
    final int port;
    final List<Line> lines = new CopyOnWriteArrayList<>();
    final List<Boolean> verdicts = new CopyOnWriteArrayList<>();
    final List<Boolean> resumptions = new CopyOnWriteArrayList<>();
    volatile int picks;

    private final RemoteRoom remote;

    CountingPlayer(int port, String room, String name) {
        this.room = room;
        this.port = port;
        RoomAddress address = RoomAddress.parse("http://127.0.0.1:" + port + "/" + room);
        remote = new RemoteRoom(address, name, Eventually.PATIENCE, this, () -> {});
    }

    void pump(boolean mayPick) {
        remote.pump(0);
        RoomClient client = remote.client();
        if (mayPick
                && !isWaiting()
                && !client.prompt().choices().isEmpty()
                && client.pick(client.prompt().choices().get(0))) {
            picks = verdicts.size() + 1;
        }
    }

    boolean isWaiting() {
        return picks > verdicts.size();
    }

    @Override
    public void onWelcome(RoomClient.Welcome welcome) {
        resumptions.add(welcome.resumed());
    }

    @Override
    public void onEvent(RoomEvent event) {
        if (event instanceof RoomEvent.Said said && !said.text().isBlank()) {
            String[] words = said.text().strip().split(" ", 3);
            lines.add(new Line(words[0], Integer.parseInt(words[1]), Integer.parseInt(words[2])));
        }
    }

    @Override
    public void onVerdict(boolean taken) {
        verdicts.add(taken);
    }

    @Override
    public String toString() {
        return room + " through " + port + ": " + verdicts.size() + " of " + picks;
    }
}
