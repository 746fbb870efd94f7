package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import dev.dormouse.runtime.internal.sync.wire.Patch;
import dev.dormouse.runtime.internal.sync.wire.ValueCodec;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples in docs/writers/rooms.md and docs/games/protocol.md. */
class ManualTest {
    private static String page(String name) throws IOException {
        return Files.readString(Path.of(System.getProperty("dormouse.root"), "docs", name));
    }

    @Test
    void storyPlaysAsItReads() throws IOException {
        SimulatedServer server = SimulatedServer.calm(page("writers/rooms.md").split("```(ink)?\\R", -1)[2]);
        SimulatedPlayer ann = server.join("Ann");
        server.join("Bo").pick("Break the case");

        assertEquals(List.of("You are Ann, one of 1.", "The guard comes running."), ann.lines());
    }

    @Test
    void framesAreAsShown() throws IOException {
        HexFormat hex = HexFormat.of();
        byte[] hello = new ClientFrame.Hello(
                        0, hex.parseHex("00112233445566778899aabbccddeeff"), 42, 1, 0, "Ann", 1, false)
                .encode();
        byte[] entry =
                new WireWriter().varint(2).raw(ValueCodec.encode(Value.of(10))).toBytes();
        byte[] patch = new Patch(1_000, 3, 12, new Patch.Body(9, new byte[0], entry, true)).encode();
        String text = page("games/protocol.md").replace(" ", "");

        assertTrue(text.contains("`" + hex.formatHex(hello) + "`"), hex.formatHex(hello));
        assertTrue(text.contains("`" + hex.formatHex(patch) + "`"), hex.formatHex(patch));
        for (Link.Reason reason : Link.Reason.values()) {
            assertTrue(text.contains("|" + reason.code() + "|"), reason::name);
        }
    }
}
