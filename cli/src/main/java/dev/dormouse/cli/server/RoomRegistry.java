package dev.dormouse.cli.server;

import dev.dormouse.cli.server.store.RoomStore;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * The rooms in memory, and the threads that tick them. These are not the sockets' threads, and outnumber the cores, so
 * that a room that is busy or waits for the disk holds up no other.
 */
public final class RoomRegistry implements Rooms {
    private static final long INTERVAL_NANOS =
            TimeUnit.MILLISECONDS.toNanos(Room.Settings.DEFAULT.patchIntervalMillis());
    private static final int STOP_SECONDS = 5;

    private final Function<String, RoomStore> stores;
    private final ServerLimits limits;
    private final ServerLog log;
    private final Map<String, HostedRoom> open = new HashMap<>();
    private final ScheduledThreadPoolExecutor tickExecutor;

    RoomRegistry(Function<String, RoomStore> stores, int threads, ServerLimits limits, ServerLog log) {
        this.stores = stores;
        this.limits = limits;
        this.log = log;
        tickExecutor = new ScheduledThreadPoolExecutor(threads, new DefaultThreadFactory("room"));
        tickExecutor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    synchronized int count() {
        return open.size();
    }

    @Override
    public synchronized Room.Connection connect(String name, Link link) {
        if (tickExecutor.isShutdown()) {
            return Rooms.refuse(link, Link.Reason.SHUTTING_DOWN, HostedRoom.STOPPING);
        } else if (open.size() >= limits.rooms() && !open.containsKey(name)) {
            return Rooms.refuse(
                    link, Link.Reason.SERVER_FULL, "the server is full: it holds " + limits.rooms() + " rooms");
        }
        HostedRoom room = open.get(name);
        if (room == null) {
            room = new HostedRoom(stores.apply(name), limits.idle(), log.about(name));
            open.put(name, room);
            schedule(name, room, System.nanoTime());
        }
        return room.accept(link);
    }

    /**
     * Stores a room, closes its links and drops it from memory, so that another node can open it. The result says
     * whether it could be stored.
     */
    public synchronized CompletableFuture<Boolean> release(String name, Link.Reason reason, String detail) {
        HostedRoom room = open.get(name);
        return room == null || tickExecutor.isShutdown()
                ? CompletableFuture.completedFuture(room == null)
                : room.requestRelease(reason, detail);
    }

    /** Whether the room is in memory, or about to be. */
    public synchronized boolean isOpen(String name) {
        return open.containsKey(name);
    }

    @Override
    public Optional<String> problem() {
        return tickExecutor.isShutdown() ? Optional.of(HostedRoom.STOPPING) : Optional.empty();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private synchronized void schedule(String name, HostedRoom room, long dueNanos) {
        if (!tickExecutor.isShutdown()) {
            tickExecutor.schedule(() -> tick(name, room, dueNanos), dueNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
        }
    }

    /** A late room skips the ticks that it missed, so that catching up cannot starve other rooms. */
    private void tick(String name, HostedRoom room, long dueNanos) {
        room.tick();
        long intervals = 1 + (System.nanoTime() - dueNanos) / INTERVAL_NANOS;
        synchronized (this) {
            if (room.isUnused()) {
                open.remove(name);
            } else {
                schedule(name, room, dueNanos + intervals * INTERVAL_NANOS);
            }
        }
    }

    @Override
    public boolean stop() throws InterruptedException {
        synchronized (this) {
            tickExecutor.shutdown();
        }
        // A room that is still busy after this is logged by its stop(), and does not delay the others.
        boolean unused = tickExecutor.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
        List<HostedRoom> stopping;
        synchronized (this) {
            stopping = List.copyOf(open.values());
        }
        return stopping.stream().filter(HostedRoom::stop).count() == stopping.size();
    }
}
