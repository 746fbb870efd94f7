package dev.dormouse.cli.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordFileTest {
    private static final List<String> RECORDS = List.of("first", "", "ends in zeros\0\0\0", "last");

    private final List<Integer> ends = new ArrayList<>();
    private final byte[] file = write();

    private byte[] write() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(RecordFile.preamble().array());
        for (String record : RECORDS) {
            out.writeBytes(RecordFile.frame(record.getBytes(UTF_8)).array());
            ends.add(out.size());
        }
        return out.toByteArray();
    }

    private static List<String> read(byte[] bytes) throws IOException {
        return RecordFile.parse(bytes).records().stream()
                .map(record -> new String(record, UTF_8))
                .toList();
    }

    @Test
    void fileCutAnywhereKeepsExactlyItsWholeRecords() throws IOException {
        for (int length = RecordFile.preamble().remaining(); length <= file.length; length++) {
            int cut = length;
            List<String> whole = RECORDS.subList(
                    0, (int) ends.stream().filter(end -> end <= cut).count());
            byte[] torn = Arrays.copyOf(file, cut);

            assertEquals(whole, read(torn), "cut at " + cut);
            assertEquals(whole, read(Arrays.copyOf(torn, cut + 100)), "zeros from " + cut);
        }
    }

    @Test
    void anyFlippedBitIsDamageAndNeverATear() {
        for (int bit = 0; bit < 8 * file.length; bit++) {
            byte[] damaged = file.clone();
            damaged[bit / 8] = (byte) (damaged[bit / 8] ^ (1 << (bit % 8)));
            assertThrows(IOException.class, () -> read(damaged), "bit " + bit);
        }
    }

    @Test
    void laterVersionIsNamed() {
        file[RecordFile.preamble().remaining() - 1] = 3;

        assertTrue(
                assertThrows(IOException.class, () -> read(file)).getMessage().contains("version 3"));
    }
}
