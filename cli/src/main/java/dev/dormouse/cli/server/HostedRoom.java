package dev.dormouse.cli.server;

import static dev.dormouse.cli.server.Rooms.nowMillis;

import dev.dormouse.cli.server.store.RoomMovedException;
import dev.dormouse.cli.server.store.RoomStore;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One room in a server. Any thread may post to it; only {@link #tick} and {@link #stop} touch the room itself. */
final class HostedRoom {
    static final String STOPPING = "the server is stopping";

    private record Task(Link link, Consumer<Room> action) {}

    private record Release(Link.Reason reason, String detail, CompletableFuture<Boolean> done) {}

    private final Queue<Release> releases = new ConcurrentLinkedQueue<>();
    private final RoomStore store;
    private final long idleMillis;
    private final ServerLog log;
    private final Queue<Task> inbox = new ConcurrentLinkedQueue<>();
    private final Map<Link, Room.Connection> connections = new HashMap<>();
    private final AtomicBoolean inUse = new AtomicBoolean();
    private @Nullable Room loaded;
    private boolean played;
    private long lastConnectedMillis;

    HostedRoom(RoomStore store, Duration idle, ServerLog log) {
        this.store = store;
        this.idleMillis = idle.toMillis();
        this.log = log;
    }

    Room.Connection accept(Link link) {
        inbox.add(new Task(link, room -> connections.put(link, room.accept(link, nowMillis()))));
        return new Room.Connection() {
            @Override
            public void receive(byte[] frame, long arrivalMillis) {
                inbox.add(new Task(link, room -> {
                    Room.Connection connection = connections.get(link);
                    if (connection != null) {
                        connection.receive(frame, arrivalMillis);
                    }
                }));
            }

            @Override
            public void closed(Link.Reason reason) {
                inbox.add(new Task(link, room -> {
                    Room.Connection connection = connections.remove(link);
                    if (connection != null) {
                        connection.closed(reason);
                    }
                }));
            }
        };
    }

    /** Asks the next tick to store and unload the room. The result says whether it could be stored. */
    CompletableFuture<Boolean> requestRelease(Link.Reason reason, String detail) {
        Release release = new Release(reason, detail, new CompletableFuture<>());
        releases.add(release);
        return release.done;
    }

    /** Whether the room is unloaded and has no queued work. */
    boolean isUnused() {
        return loaded == null && inbox.isEmpty() && releases.isEmpty();
    }

    void tick() {
        if (!inUse.compareAndSet(false, true)) {
            return;
        }
        try {
            Release release = releases.poll();
            if (release != null) {
                release.done.complete(storeAndUnload(release.reason, release.detail));
                return;
            }
            if (loaded == null) {
                loaded = store.load(log);
            }
            play(loaded);
        } catch (IOException | RuntimeException | Error failure) {
            fail(failure);
        } finally {
            inUse.set(false);
        }
    }

    private void play(Room room) throws IOException {
        for (Task task = inbox.poll(); task != null; task = inbox.poll()) {
            task.action.accept(room);
        }
        Optional<Room.Step> tickRecord = room.tick(nowMillis());
        if (tickRecord.isPresent()) {
            played = true;
            store.append(room, tickRecord.get());
        }
        long now = nowMillis();
        room.flush(now);
        if (room.connections() > 0) {
            lastConnectedMillis = now;
        } else if (!played) {
            unload(Link.Reason.LOST, "nobody has joined");
        } else if (now - lastConnectedMillis >= idleMillis) {
            store.writeSnapshot(room);
            unload(Link.Reason.LOST, "the room is idle");
            log.write("unloaded: nobody is here");
        }
    }

    /** Returns whether the room could be stored. It never ticks again. */
    boolean stop() {
        if (!inUse.compareAndSet(false, true)) {
            log.write("still busy, so its journal is left as it is");
            return false;
        }
        boolean stored = storeAndUnload(Link.Reason.SHUTTING_DOWN, STOPPING);
        releases.forEach(release -> release.done.complete(stored));
        return stored;
    }

    private boolean storeAndUnload(Link.Reason reason, String detail) {
        try {
            if (loaded != null && played) {
                store.writeSnapshot(loaded);
            }
        } catch (IOException | RuntimeException | Error failure) {
            fail(failure);
            return false;
        }
        unload(reason, detail);
        closeQueuedLinks(reason, detail);
        return true;
    }

    /** Drops the room from memory. That is safe, because nothing is sent to players before it is stored. */
    private void fail(Throwable failure) {
        boolean explainsItself = failure instanceof IOException || failure instanceof IllegalStateException;
        log.write("failed: " + (explainsItself ? failure.getMessage() : failure));
        boolean moved = failure instanceof RoomMovedException;
        Link.Reason reason = moved ? Link.Reason.LOST : Link.Reason.ROOM_FAILED;
        String detail = moved ? "the room has moved" : "the server cannot run this room; its log says why";
        unload(reason, detail);
        closeQueuedLinks(reason, detail);
    }

    private void unload(Link.Reason reason, String detail) {
        if (loaded != null) {
            loaded.closeLinks(reason, detail);
        }
        loaded = null;
        played = false;
        connections.clear();
        store.release();
    }

    private void closeQueuedLinks(Link.Reason reason, String detail) {
        for (Task task = inbox.poll(); task != null; task = inbox.poll()) {
            task.link.close(reason, detail);
        }
    }
}
