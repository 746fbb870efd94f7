package dev.dormouse.runtime.internal.sync.room.state;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.internal.sync.wire.WireReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecipientsTest {
    @Test
    void versionOneHasOneSeatOrEveryone() {
        assertEquals(Recipients.EVERYONE, Recipients.read(new WireReader(new byte[] {0}), 1));
        assertEquals(new Recipients(false, List.of(3)), Recipients.read(new WireReader(new byte[] {3}), 1));
    }
}
