package dev.dormouse.stories.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The frames of version 1 clients, which hold every kind of message and value, are sent again to today's room. Each
 * line of the recording is a time, what happened, the link, and a frame or a close code.
 */
class ReleasedProtocolTest {
    private static final Fixtures FIXTURES = Fixtures.versionOne("wire");

    /** A client's end of a link, which writes down what it is told. */
    private record Client(String name, VersionOneReader reader, List<String> told) implements Link {
        @Override
        public void send(byte[] frame) {
            reader.read(frame).forEach(line -> told.add(name + ": " + line));
        }

        @Override
        public void close(Reason reason, String detail) {
            closed(reason.code());
        }

        void closed(int code) {
            told.add(name + ": closed with " + code);
        }

        @Override
        public boolean isReliable() {
            return true;
        }
    }

    @Test
    void clientsAreToldWhatTheReleaseToldThem() throws IOException {
        Room room = Room.open(FIXTURES.compiledByTheRelease().start(7), Room.Settings.DEFAULT, new Room.Listener() {});
        List<String> then = new ArrayList<>();
        List<String> today = new ArrayList<>();
        Map<String, Client> recorded = new HashMap<>();
        Map<String, Room.Connection> connections = new HashMap<>();
        for (String line : FIXTURES.lines("frames.txt")) {
            String[] words = line.split(" ", -1);
            long now = Long.parseLong(words[0]);
            String link = words.length > 2 ? words[2] : "";
            String last = words[words.length - 1];
            switch (words[1]) {
                case "open" -> {
                    recorded.put(link, new Client(link, new VersionOneReader(), then));
                    connections.put(link, room.accept(new Client(link, new VersionOneReader(), today), now));
                }
                case "tick" -> {
                    room.tick(now);
                    room.flush(now);
                }
                case "client-sends" ->
                    connections.get(link).receive(HexFormat.of().parseHex(last), now);
                case "client-closes" -> connections.get(link).closed(Link.Reason.ofCode(Integer.parseInt(last)));
                case "room-sends" -> recorded.get(link).send(HexFormat.of().parseHex(last));
                case "room-closes" -> recorded.get(link).closed(Integer.parseInt(last));
                default -> throw new IllegalArgumentException("cannot replay: " + line);
            }
        }

        assertEquals(String.join("\n", then), String.join("\n", today));
    }

    @Test
    void closeCodesKeepTheirMeaning() {
        List<Link.Reason> fromFourThousand = List.of(
                Link.Reason.LOST,
                Link.Reason.SHUTTING_DOWN,
                Link.Reason.TOO_SLOW,
                Link.Reason.LEFT,
                Link.Reason.REPLACED,
                Link.Reason.NONSENSE,
                Link.Reason.WRONG_VERSION,
                Link.Reason.BAD_NAME,
                Link.Reason.ROOM_FULL,
                Link.Reason.SERVER_FULL,
                Link.Reason.TOO_LARGE,
                Link.Reason.TOO_FAST,
                Link.Reason.ROOM_FAILED);
        for (int i = 0; i < fromFourThousand.size(); i++) {
            assertEquals(4000 + i, fromFourThousand.get(i).code());
        }
    }
}
