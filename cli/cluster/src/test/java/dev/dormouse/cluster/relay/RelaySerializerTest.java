package dev.dormouse.cluster.relay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.cluster.relay.LinkEvent.Close;
import dev.dormouse.cluster.relay.LinkEvent.Frame;
import dev.dormouse.cluster.relay.LinkEvent.Opened;
import dev.dormouse.cluster.relay.RelayMessage.Batch;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.runtime.Link;
import java.io.NotSerializableException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** These bytes pass between releases during an upgrade, so they must not change. */
class RelaySerializerTest {
    private static final String NONE = "00000000";
    private static final String ONE_FOR_LINK_7 = "00000001" + "0000000000000007";

    private final RelaySerializer serializer = new RelaySerializer();

    static Stream<Arguments> messages() {
        return Stream.of(
                Arguments.of(new Open("a", 7, 4096), "O", "000161" + "0000000000000007" + "00001000"),
                Arguments.of(new Batch(List.of(), List.of(new Opened(7))), "B", NONE + ONE_FOR_LINK_7 + "41"),
                Arguments.of(
                        new Batch(List.of(new Close(7, Link.Reason.LEFT, "é")), List.of()),
                        "B",
                        ONE_FOR_LINK_7 + "43" + "00000fa3" + "0002c3a9" + NONE),
                Arguments.of(
                        new Batch(List.of(), List.of(new Frame(7, 2, new byte[] {-1}))),
                        "B",
                        NONE + ONE_FOR_LINK_7 + "46" + "00000002" + "00000001ff"));
    }

    @ParameterizedTest
    @MethodSource("messages")
    void keepsItsBytesAndIgnoresFieldsAddedLater(RelayMessage message, String kind, String hex) throws Exception {
        byte[] bytes = serializer.toBinary(message);
        assertEquals(kind + hex, serializer.manifest(message) + HexFormat.of().formatHex(bytes));
        Object read = serializer.fromBinary(Arrays.copyOf(bytes, bytes.length + 3), kind);
        assertEquals(hex, HexFormat.of().formatHex(serializer.toBinary(read)));
        assertThrows(
                NotSerializableException.class,
                () -> serializer.fromBinary(Arrays.copyOf(bytes, bytes.length - 1), kind));
    }

    @Test
    void anUnknownKindIsDroppedAndNotFatal() {
        assertThrows(NotSerializableException.class, () -> serializer.fromBinary(new byte[0], "Z"));
    }
}
