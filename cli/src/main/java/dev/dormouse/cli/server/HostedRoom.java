package dev.dormouse.cli.server;

import static dev.dormouse.cli.server.Rooms.nowMillis;

import dev.dormouse.cli.server.ServerLog.Event;
import dev.dormouse.cli.server.store.RoomMovedException;
import dev.dormouse.cli.server.store.RoomStore;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.internal.sync.room.AuthoritativeRoom;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One room in a server. Any thread may post to it; only {@link #tick} and {@link #stop} touch the room itself. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only the ticking thread updates the volatile fields.
final class HostedRoom {
    static final String STOPPING = "the server is stopping";
    private static final String OUT_OF_MEMORY = "the server is full: it has run out of memory";

    /** The time of the last write tells when players were last here, which frees seats and expires rooms. */
    private static final long MAX_UNWRITTEN_MILLIS = 60_000;

    private static final long MEASURE_MEMORY_MILLIS = 500;

    /** What a room asks of, and tells, the server that holds it. */
    interface Host {
        /** Unloads some empty rooms soon. Returns false if there are none. */
        boolean freeMemory();

        /** May abort a room, this one included. */
        void checkMemory();

        void onEvicted();

        void onTick(long workNanos);

        void onWrite(long nanos);

        void onWriteFailed();
    }

    private record Release(Link.Reason reason, String detail, CompletableFuture<Boolean> done) {}

    private final RoomStore store;
    private final long idleMillis;
    private final Host host;
    private final CpuScheduler.Share cpu;
    private final BusyMonitor busy;
    private final ServerLog log;
    private final RoomInbox inbox = new RoomInbox();
    private final Queue<Release> releases = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean inUse = new AtomicBoolean();
    private @Nullable AuthoritativeRoom loaded;
    private boolean played;
    private long lastConnectedMillis;
    private long lastWrittenMillis;
    private long lastMeasuredMillis = nowMillis();

    private volatile boolean occupied = true;
    private volatile boolean evicting;
    private volatile boolean aborting;
    private volatile long occupiedTicks;
    private volatile long memoryBytes;

    HostedRoom(RoomStore store, Duration idle, Host host, CpuScheduler.Share cpu, ServerLog log) {
        this.store = store;
        this.idleMillis = idle.toMillis();
        this.host = host;
        this.cpu = cpu;
        this.busy = new BusyMonitor(log);
        this.log = log;
    }

    Room.Connection accept(Link link) {
        return inbox.accept(link);
    }

    /** Asks the next tick to store and unload the room. The result says whether it could be stored. */
    CompletableFuture<Boolean> requestRelease(Link.Reason reason, String detail) {
        Release release = new Release(reason, detail, new CompletableFuture<>());
        releases.add(release);
        return release.done;
    }

    /** Asks the next tick to store and unload the room, unless somebody has come by then. */
    void requestEviction() {
        evicting = true;
    }

    /** Drops the room as soon as can be, even within a tick, and without the memory that a snapshot would take. */
    void abort() {
        aborting = true;
    }

    boolean isLeaving() {
        return evicting || aborting;
    }

    boolean isEmpty() {
        return !occupied && inbox.isEmpty();
    }

    long occupiedTicks() {
        return occupiedTicks;
    }

    long memoryBytes() {
        return memoryBytes;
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
            } else if (loaded != null) {
                play(loaded);
            } else if (inbox.awaitsRoom()) {
                load();
            }
        } catch (IOException | RuntimeException | Error failure) {
            fail(failure);
        } finally {
            cpu.endTick();
            inUse.set(false);
        }
    }

    private void load() throws IOException {
        cpu.startWork();
        try {
            loaded = store.load(log, this::checkpoint);
        } catch (HeapGuard.FullException full) {
            store.release();
            if (aborting || !host.freeMemory()) {
                throw full;
            }
            return;
        }
        cpu.stopWork();
        play(loaded);
    }

    private void checkpoint() {
        long sliceNanos = cpu.checkpoint();
        if (aborting) {
            throw new HeapGuard.FullException(OUT_OF_MEMORY);
        } else if (sliceNanos > 0 && loaded != null) {
            busy.worked(sliceNanos);
        }
    }

    private void play(AuthoritativeRoom room) throws IOException {
        cpu.startWork();
        busy.startTick();
        checkpoint();
        occupied |= !inbox.isEmpty();
        inbox.deliverTo(room);
        Optional<Room.Step> tickRecord = room.tick(nowMillis());
        if (tickRecord.isPresent() && nowMillis() - lastMeasuredMillis >= MEASURE_MEMORY_MILLIS) {
            memoryBytes = room.memoryBytes();
            lastMeasuredMillis = nowMillis();
        }
        long workNanos = cpu.stopWork();
        host.onTick(workNanos);
        if (workNanos >= CpuScheduler.SHORT_TICK_NANOS) {
            // A room that grows fast must not outrun the periodic check.
            host.checkMemory();
        }
        if (tickRecord.isPresent()) {
            played = true;
            write(() -> store.append(room, tickRecord.get(), workNanos));
        } else if (played && occupied && nowMillis() - lastWrittenMillis >= MAX_UNWRITTEN_MILLIS) {
            write(() -> store.writeSnapshot(room));
        }
        long now = nowMillis();
        room.flush(now);
        occupied = room.connections() > 0;
        if (occupied) {
            occupiedTicks++;
            lastConnectedMillis = now;
            evicting = false;
        } else if (!played) {
            unload(Link.Reason.LOST, "nobody has joined");
        } else if (now - lastConnectedMillis >= idleMillis) {
            unloadEmpty(room, "nobody is here");
        } else if (evicting && inbox.isEmpty()) {
            unloadEmpty(room, "nobody is here, and the server needs the space");
            host.onEvicted();
        }
    }

    private void unloadEmpty(Room room, String why) throws IOException {
        write(() -> store.writeSnapshot(room));
        unload(Link.Reason.LOST, "the room is idle");
        log.write(Event.UNLOADED, "unloaded: " + why);
    }

    private interface Write {
        void run() throws IOException;
    }

    private void write(Write write) throws IOException {
        long start = System.nanoTime();
        try {
            write.run();
        } catch (IOException e) {
            if (!(e instanceof RoomMovedException)) {
                host.onWriteFailed();
            }
            throw e;
        }
        host.onWrite(System.nanoTime() - start);
        lastWrittenMillis = nowMillis();
    }

    /** Returns whether the room could be stored. It never ticks again. */
    boolean stop() {
        if (!inUse.compareAndSet(false, true)) {
            log.write("still busy, so its journal is left as it is");
            releases.forEach(release -> release.done.complete(false));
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
        closeAll(reason, detail);
        return true;
    }

    /** Drops the room from memory. That is safe, because nothing is sent to players before it is stored. */
    private void fail(Throwable failure) {
        if (aborting || failure instanceof OutOfMemoryError) {
            closeAll(Link.Reason.SERVER_FULL, OUT_OF_MEMORY);
            log.write(Event.FAILED, "failed: " + OUT_OF_MEMORY);
            return;
        } else if (failure instanceof HeapGuard.FullException) {
            closeAll(Link.Reason.SERVER_FULL, HeapGuard.FULL);
            return;
        }
        boolean explainsItself = failure instanceof IOException || failure instanceof IllegalStateException;
        log.write(Event.FAILED, "failed: " + (explainsItself ? failure.getMessage() : failure));
        if (failure instanceof RoomMovedException) {
            closeAll(Link.Reason.LOST, "the room has moved");
        } else {
            closeAll(Link.Reason.ROOM_FAILED, "the server cannot run this room; its log says why");
        }
    }

    private void closeAll(Link.Reason reason, String detail) {
        unload(reason, detail);
        inbox.closeQueuedLinks(reason, detail);
    }

    private void unload(Link.Reason reason, String detail) {
        if (loaded != null) {
            loaded.closeLinks(reason, detail);
        }
        loaded = null;
        played = false;
        evicting = false;
        aborting = false;
        inbox.forgetConnections();
        store.release();
    }
}
