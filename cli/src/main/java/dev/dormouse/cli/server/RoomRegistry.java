package dev.dormouse.cli.server;

import static java.util.Comparator.comparingLong;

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
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;

/**
 * The rooms in memory, and the threads that tick them. These are not the sockets' threads, and outnumber the cores, so
 * that a room that waits for the disk holds up no other.
 */
public final class RoomRegistry implements Rooms {
    private static final int STOP_SECONDS = 5;
    private static final long STALL_MILLIS = 5_000;
    private static final long WRITE_FAILURE_MILLIS = 5_000;
    private static final int MAX_SPARE_THREADS = 64;

    /** Memory is measured by collecting garbage, which is too slow to do after each room. */
    private static final int ROOMS_PER_EVICTION = 10;

    private final Function<String, RoomStore> stores;
    private final ServerLimits limits;
    private final TickPhases phases;
    private final HeapGuard heap;
    private final ServerLog log;
    private final Map<String, HostedRoom> open = new HashMap<>();
    private final ScheduledThreadPoolExecutor tickExecutor;
    private final CpuScheduler cpu;
    private final HostedRoom.Host host = new Host();

    private int threadsNeeded;
    private volatile LongConsumer tickMeter = nanos -> {};
    private volatile LongConsumer writeMeter = nanos -> {};
    private volatile long writesFailingUntilMillis = Long.MIN_VALUE;
    private volatile long lastTickMillis;

    RoomRegistry(Function<String, RoomStore> stores, int threads, HeapGuard heap, ServerLimits limits, ServerLog log) {
        this.stores = stores;
        this.heap = heap;
        this.limits = limits;
        this.log = log;
        phases = new TickPhases(TimeUnit.MILLISECONDS.toNanos(limits.room().patchIntervalMillis()));
        threadsNeeded = threads;
        tickExecutor = new ScheduledThreadPoolExecutor(threads, new DefaultThreadFactory("room"));
        tickExecutor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        tickExecutor.setKeepAliveTime(1, TimeUnit.MINUTES);
        cpu = new CpuScheduler(Runtime.getRuntime().availableProcessors(), this::addThreads, System::nanoTime);
    }

    /** Shrinking the pool wakes all its threads, so it keeps some to spare. On a loaded machine any tick can be long. */
    private synchronized void addThreads(int count) {
        threadsNeeded += count;
        int spare = tickExecutor.getCorePoolSize() - threadsNeeded;
        if (spare < 0 || spare > MAX_SPARE_THREADS) {
            tickExecutor.setCorePoolSize(threadsNeeded);
        }
    }

    synchronized int count() {
        return open.size();
    }

    int waitingForCore() {
        return cpu.waiting();
    }

    /** Reports how long each tick worked, and how long each write took, in nanoseconds. */
    void meter(LongConsumer ticks, LongConsumer writes) {
        tickMeter = ticks;
        writeMeter = writes;
    }

    @Override
    public synchronized Room.Connection connect(String name, Link link) {
        if (tickExecutor.isShutdown()) {
            return Rooms.refuse(link, Link.Reason.SHUTTING_DOWN, HostedRoom.STOPPING);
        }
        HostedRoom room = open.get(name);
        if (room == null) {
            if (open.size() >= limits.rooms() && open.size() - leaving() >= limits.rooms() && !evictEmpty(1)) {
                return Rooms.refuse(
                        link, Link.Reason.SERVER_FULL, "the server is full: it holds " + limits.rooms() + " rooms");
            }
            if (open.isEmpty()) {
                lastTickMillis = Rooms.nowMillis();
            }
            room = new HostedRoom(stores.apply(name), limits.idle(), host, cpu.new Share(), log.about(name));
            open.put(name, room);
            schedule(name, room, phases.add(), 0);
        }
        return room.accept(link);
    }

    private long leaving() {
        return open.values().stream().filter(HostedRoom::isLeaving).count();
    }

    /** The least played rooms go first, so that someone who opens many cannot push out a real game. */
    private boolean evictEmpty(int most) {
        List<HostedRoom> empty = best(most, true, HostedRoom::occupiedTicks);
        empty.forEach(HostedRoom::requestEviction);
        return !empty.isEmpty();
    }

    /** Reads each room's score once, since other threads change it. */
    private List<HostedRoom> best(int most, boolean onlyEmpty, ToLongFunction<HostedRoom> lowestFirst) {
        return open.values().stream()
                .filter(room -> !room.isLeaving() && (!onlyEmpty || room.isEmpty()))
                .map(room -> Map.entry(room, lowestFirst.applyAsLong(room)))
                .sorted(comparingLong(Map.Entry::getValue))
                .limit(most)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** If memory is nearly gone, drops empty rooms, or else the largest room. */
    void relieveMemory() {
        if (heap.isExhausted()) {
            synchronized (this) {
                if (leaving() == 0 && !evictEmpty(ROOMS_PER_EVICTION)) {
                    best(1, false, room -> -room.memoryBytes()).forEach(HostedRoom::abort);
                }
            }
        }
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
        if (tickExecutor.isShutdown()) {
            return Optional.of(HostedRoom.STOPPING);
        }
        // A due tick that no thread has taken means that all the threads are stuck.
        boolean stalled = Rooms.nowMillis() - lastTickMillis > STALL_MILLIS
                && !tickExecutor.getQueue().isEmpty()
                && tickExecutor.getActiveCount() >= tickExecutor.getCorePoolSize();
        return stalled ? Optional.of("rooms have stopped ticking") : Optional.empty();
    }

    boolean hasWriteFailedLately() {
        return Rooms.nowMillis() < writesFailingUntilMillis;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private synchronized void schedule(String name, HostedRoom room, int phase, long delayNanos) {
        if (!tickExecutor.isShutdown()) {
            tickExecutor.schedule(() -> tick(name, room, phase), delayNanos, TimeUnit.NANOSECONDS);
        }
    }

    private void tick(String name, HostedRoom room, int phase) {
        lastTickMillis = Rooms.nowMillis();
        try {
            room.tick();
        } finally {
            synchronized (this) {
                if (room.isUnused()) {
                    open.remove(name);
                    phases.remove(phase);
                } else {
                    schedule(name, room, phase, phases.nanosUntilTick(phase, System.nanoTime()));
                }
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

    private final class Host implements HostedRoom.Host {
        @Override
        public boolean freeMemory() {
            synchronized (RoomRegistry.this) {
                return leaving() > 0 || evictEmpty(Math.max(1, open.size() / ROOMS_PER_EVICTION));
            }
        }

        @Override
        public void checkMemory() {
            relieveMemory();
        }

        @Override
        public void onEvicted() {
            heap.onEviction();
        }

        @Override
        public void onTick(long workNanos) {
            tickMeter.accept(workNanos);
        }

        @Override
        public void onWrite(long nanos) {
            writeMeter.accept(nanos);
        }

        @Override
        public void onWriteFailed() {
            writesFailingUntilMillis = Rooms.nowMillis() + WRITE_FAILURE_MILLIS;
        }
    }
}
