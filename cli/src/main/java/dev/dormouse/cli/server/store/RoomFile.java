package dev.dormouse.cli.server.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A room's {@link RecordFile}: the story, a snapshot, then tick records. Version 1 holds the whole story, and version 2
 * holds its hash.
 */
final class RoomFile {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
    private static final int BYTES_THROUGH_HASH = 128;

    private RoomFile() {}

    static RoomData read(Path file, StoryFolder stories) throws IOException {
        RecordFile content = RecordFile.parse(Files.readAllBytes(file));
        List<byte[]> records = content.records();
        if (records.size() < 2) {
            throw new IOException("it ends before its snapshot does");
        }
        CompiledStory story =
                content.version() == 1 ? CompiledStory.of(records.get(0)) : stories.get(hash(records.get(0)));
        return new RoomData(
                story,
                records.get(1),
                records.subList(2, records.size()),
                content.tornBytes(),
                Files.getLastModifiedTime(file).toInstant());
    }

    /** The hash of the story that the file refers to, or empty if the file holds its own story. */
    static Optional<String> storyHash(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            RecordFile start = RecordFile.parse(in.readNBytes(BYTES_THROUGH_HASH));
            if (start.version() == 1) {
                return Optional.empty();
            } else if (start.records().isEmpty()) {
                throw new IOException("it ends before its snapshot does");
            }
            return Optional.of(hash(start.records().get(0)));
        }
    }

    private static String hash(byte[] record) throws IOException {
        String hash = new String(record, US_ASCII);
        if (!HASH.matcher(hash).matches()) {
            throw new IOException("its first record is not the hash of a story");
        }
        return hash;
    }

    static void write(PrivateFolder folder, Path file, RoomData data) throws IOException {
        folder.replace(file, out -> {
            out.write(RecordFile.preamble().array());
            out.write(RecordFile.frame(data.story().hash().getBytes(US_ASCII)).array());
            out.write(RecordFile.frame(data.snapshot()).array());
            for (byte[] tickRecord : data.tickRecords()) {
                out.write(RecordFile.frame(tickRecord).array());
            }
        });
    }
}
