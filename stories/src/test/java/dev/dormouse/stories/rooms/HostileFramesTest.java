package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Link.Reason;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damaged frames either mean something or close their own link with a reason. */
@StatisticsReport(onFailureOnly = true)
class HostileFramesTest {
    private static final Program VAULT = InkCompiler.compileText(
                    "LIST kit = (rope), lamp\nVAR price = 1.5\nVAR tale = \"" + "long ".repeat(40) + "\"\n"
                            + RoomTest.VAULT)
            .program();

    private static final class Recorder implements Link {
        final List<Reason> closures = new ArrayList<>();

        @Override
        public void send(byte[] frame) {}

        @Override
        public void close(Reason reason, String detail) {
            assertTrue(detail.length() > 10);
            closures.add(reason);
        }
    }

    private static SimulatedServer server(long seed) {
        return new SimulatedServer(VAULT, Room.Settings.DEFAULT, new SimulatedNetwork(seed, NetworkConditions.CALM));
    }

    static byte[] mutate(byte[] frame, Random random) {
        byte[] bytes = Arrays.copyOf(frame, random.nextInt(4) == 0 ? random.nextInt(frame.length + 8) : frame.length);
        for (int edits = random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
            int start = random.nextInt(bytes.length);
            if (random.nextInt(4) == 0) {
                Arrays.fill(bytes, start, Math.min(bytes.length, start + random.nextInt(8)), (byte) 0xFF);
            } else {
                bytes[start] = (byte) random.nextInt();
            }
        }
        return bytes;
    }

    @Property(tries = 1_000, seed = "7")
    void roomSurvivesAnyFrameAndOthersDoNotNotice(@ForAll long seed) {
        SimulatedServer server = server(seed);
        Random random = server.network.random;
        SimulatedPlayer ann = server.join("Ann");
        Recorder link = new Recorder();
        Room.Connection connection = server.room.accept(link, server.now());
        byte[] hello = new ClientFrame.Hello(0, new byte[RoomClient.TOKEN_BYTES], 1, 1, 0, "Eve", 2, false).encode();
        connection.receive(random.nextBoolean() ? hello : mutate(hello, random), server.now());
        for (int frame = 1; frame < 4; frame++) {
            server.network.run(50);
            byte[] update = new ClientFrame.Update(
                            frame,
                            1,
                            0,
                            1,
                            frame,
                            random.nextInt(8),
                            true,
                            frame % 2 == 0 ? null : new ClientFrame.Options(frame, "pseudo", true, frame))
                    .encode();
            connection.receive(frame == 2 ? mutate(update, random) : update, server.now());
        }
        server.settle();
        ann.pick("Steal");

        assertEquals(List.of(true), ann.verdicts);
        assertEquals(Value.of(1), ann.get("loot"));
        assertEquals(List.of(), ann.closures);
        assertTrue(
                Set.of(Reason.NONSENSE, Reason.WRONG_VERSION, Reason.BAD_NAME).containsAll(link.closures));
        coverBothOutcomes(link);
    }

    @Property(tries = 1_000, seed = "7")
    void clientSurvivesAnyPatch(@ForAll long seed) {
        SimulatedServer server = server(seed);
        Random random = server.network.random;
        SimulatedPlayer ann = new SimulatedPlayer(server, "Ann");
        ann.patchBytes = 100;
        ann.connect();
        server.settle();
        ann.pick("Break the case");
        Recorder link = new Recorder();
        RoomClient client =
                RoomClient.create("Ann", ann.token, RoomClock.synchronised(() -> 0), new RoomClient.Listener() {});
        client.connect(link);
        int victim = random.nextInt(ann.patches.size());
        for (int i = 0; i < ann.patches.size(); i++) {
            client.receive(i == victim ? mutate(ann.patches.get(i), random) : ann.patches.get(i));
        }

        assertTrue(Set.of(Reason.NONSENSE).containsAll(link.closures));
        coverBothOutcomes(link);
    }

    private static void coverBothOutcomes(Recorder link) {
        assertTrue(link.closures.size() <= 1);
        Statistics.label("closed").collect(!link.closures.isEmpty()).coverage(checker -> {
            checker.check(true).percentage(percent -> percent > 5);
            checker.check(false).percentage(percent -> percent > 5);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "'', NONSENSE",
        "09, NONSENSE",
        "0002, WRONG_VERSION",
        "000100, NONSENSE",
        "010000000000000000, NONSENSE",
        "00010000000000000000000000000000000000010100ffffffff7f41, NONSENSE",
        "0001000000000000000000000000000000000001010001ff, NONSENSE"
    })
    void firstFrameThatIsNoHelloClosesTheLink(String hex, Reason reason) {
        SimulatedServer server = server(1);
        Recorder link = new Recorder();
        server.room.accept(link, server.now()).receive(HexFormat.of().parseHex(hex), server.now());

        assertEquals(List.of(reason), link.closures);
        assertEquals(0, server.room.connections());
    }
}
