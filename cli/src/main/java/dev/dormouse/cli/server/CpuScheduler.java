package dev.dormouse.cli.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;

/**
 * Shares the cores between rooms. A short tick runs at once. A long tick runs in slices, on one of as many slots as
 * there are cores, and a free slot goes to the room that has worked least lately. So busy rooms slow only each other.
 */
final class CpuScheduler {
    static final long SHORT_TICK_NANOS = MILLISECONDS.toNanos(2);
    static final long SLICE_NANOS = MILLISECONDS.toNanos(10);
    private static final double DECAY_NANOS = SECONDS.toNanos(2);

    private final IntConsumer addThreads;
    private final LongSupplier clockNanos;
    private final PriorityQueue<Share> waiting = new PriorityQueue<>(Comparator.comparingDouble(share -> share.rank));
    private int freeSlots;

    /** {@code addThreads} is told 1 and later -1 for each long tick, whose thread is lost to the other rooms. */
    CpuScheduler(int slots, IntConsumer addThreads, LongSupplier clockNanos) {
        this.freeSlots = slots;
        this.addThreads = addThreads;
        this.clockNanos = clockNanos;
    }

    /** How many rooms wait for a slot. */
    synchronized int waiting() {
        return waiting.size();
    }

    private synchronized void request(Share share) {
        waiting.add(share);
        grant();
    }

    private synchronized void giveBack() {
        freeSlots++;
        grant();
    }

    /** In one step, so that the room keeps its slot if it is still the most deserving. */
    private synchronized void exchange(Share share) {
        waiting.add(share);
        giveBack();
    }

    private void grant() {
        while (freeSlots > 0 && !waiting.isEmpty()) {
            freeSlots--;
            waiting.remove().granted.release();
        }
    }

    /** One room's use of the cores. Only the thread that is ticking the room may call it. */
    final class Share {
        private final Semaphore granted = new Semaphore(0);

        /**
         * The logarithm of the room's work, with newer work weighted exponentially more. That orders rooms as a decaying
         * average would, and needs no update while a room waits.
         */
        private double rank = Double.NEGATIVE_INFINITY;

        private long sliceStart;
        private long workedNanos;
        private boolean holdsSlot;
        private boolean holdsThread;

        void startWork() {
            sliceStart = clockNanos.getAsLong();
            workedNanos = 0;
        }

        /** Waits for the room's turn, if it has used up a slice. Returns the length of that slice, or 0. */
        long checkpoint() {
            long elapsed = clockNanos.getAsLong() - sliceStart;
            if (elapsed < (holdsSlot ? SLICE_NANOS : SHORT_TICK_NANOS)) {
                return 0;
            }
            charge(elapsed);
            if (!holdsThread) {
                holdsThread = true;
                addThreads.accept(1);
            }
            if (holdsSlot) {
                exchange(this);
            } else {
                request(this);
            }
            granted.acquireUninterruptibly();
            holdsSlot = true;
            sliceStart = clockNanos.getAsLong();
            return elapsed;
        }

        /** Call this before waiting for storage. Returns the time since {@link #startWork}, less the waits. */
        long stopWork() {
            charge(clockNanos.getAsLong() - sliceStart);
            releaseSlot();
            return workedNanos;
        }

        void endTick() {
            releaseSlot();
            if (holdsThread) {
                holdsThread = false;
                addThreads.accept(-1);
            }
        }

        private void releaseSlot() {
            if (holdsSlot) {
                holdsSlot = false;
                giveBack();
            }
        }

        private void charge(long nanos) {
            workedNanos += nanos;
            // Time without a slot may have gone on waiting for storage, which must not count against the room.
            double counted = (double) Math.max(1, holdsSlot ? nanos : Math.min(nanos, SHORT_TICK_NANOS));
            double added = Math.log(counted) + (double) sliceStart / DECAY_NANOS;
            rank = Math.max(rank, added) + Math.log1p(Math.exp(-Math.abs(rank - added)));
        }
    }
}
