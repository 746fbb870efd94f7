package dev.dormouse.cli.server;

import dev.dormouse.cli.server.store.Storage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Deletes stored rooms that nobody has visited for a time, if asked to, and the stories that no room uses. */
record RoomExpiry(Storage storage, @Nullable Duration after, RoomRegistry local, ServerLog log) {
    void sweep() {
        try {
            if (after != null) {
                expireBefore(Instant.now().minus(after));
            }
            storage.deleteUnusedStories();
        } catch (IOException e) {
            log.onWarning("cannot delete old rooms and stories: " + e.getMessage());
        }
    }

    private void expireBefore(Instant cutoff) throws IOException {
        for (Storage.Entry entry : storage.list()) {
            if (entry.written().isBefore(cutoff)
                    && !local.isOpen(entry.room())
                    && storage.expire(entry.room(), cutoff)) {
                log.about(entry.room()).write(ServerLog.Event.EXPIRED, "expired: last played at " + entry.written());
            }
        }
    }
}
