package dev.dormouse.cli.server;

import dev.dormouse.cli.server.store.DataFolder;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.text.JsonObject;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer to {@code /health}. Anyone may ask, so the details of a problem go only to the log. */
final class Health {
    private static final long PROBE_TIMEOUT_MILLIS = 5_000;
    private static final long NEVER = Long.MAX_VALUE;

    record Report(int status, String json) {}

    private final Rooms rooms;
    private final RoomRegistry local;
    private final ClientLimits clients;
    private final @Nullable Storage storage;
    private final ServerLog log;
    private volatile boolean probeFailed;
    private volatile long probeOverdueMillis = NEVER;

    Health(Rooms rooms, RoomRegistry local, ClientLimits clients, @Nullable Storage storage, ServerLog log) {
        this.rooms = rooms;
        this.local = local;
        this.clients = clients;
        this.storage = storage;
        this.log = log;
    }

    /** Tries the storage, which may take any time. */
    void probe() {
        if (storage == null) {
            return;
        }
        probeOverdueMillis = Rooms.nowMillis() + PROBE_TIMEOUT_MILLIS;
        try {
            storage.checkHealth();
            if (probeFailed) {
                log.write("rooms can be stored again");
            }
            probeFailed = false;
        } catch (IOException e) {
            if (!probeFailed) {
                log.write(ServerLog.Event.UNHEALTHY, "rooms cannot be stored: " + e.getMessage());
            }
            probeFailed = true;
        }
        probeOverdueMillis = NEVER;
    }

    Optional<String> problem() {
        if (probeFailed || Rooms.nowMillis() > probeOverdueMillis || local.hasWriteFailedLately()) {
            return Optional.of(
                    "rooms cannot be stored in the " + (storage instanceof DataFolder ? "data folder" : "database"));
        }
        return rooms.problem();
    }

    Report report() {
        Optional<String> problem = problem();
        JsonObject json = new JsonObject()
                .with("status", problem.isEmpty() ? "ok" : "unavailable")
                .with("rooms", local.count())
                .with("connections", clients.connections());
        problem.ifPresent(text -> json.with("problem", text));
        return new Report(problem.isEmpty() ? 200 : 503, json.line());
    }
}
