package dev.dormouse.runtime.internal.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * From a cell to the watches whose row has it. Watches with equal rows share a bucket, so one more of them costs two
 * links, however long the row is.
 */
public final class WatchIndex {
    /** The watches that have one row. */
    static final class Bucket {
        private final int[] row;
        private final int hash;
        private @Nullable Watch first;
        private long queuedInPass = -1;

        private Bucket(int[] row) {
            this.row = row;
            hash = Arrays.hashCode(row);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Bucket bucket && Arrays.equals(row, bucket.row);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Map<Bucket, Bucket> buckets = new LinkedHashMap<>();
    private final int cellCount;

    /** Empty until something waits, as in most plain stories nothing ever does. */
    private List<@Nullable Set<Bucket>> byCell = List.of();

    private List<Watch> queued = new ArrayList<>();
    private List<Watch> spare = new ArrayList<>();
    private long pass;

    public WatchIndex(int cellCount) {
        this.cellCount = cellCount;
    }

    /** Adds a watch under its row, whose cells are ascending. */
    void add(Watch watch, int[] row) {
        Bucket bucket = new Bucket(row);
        Bucket known = buckets.putIfAbsent(bucket, bucket);
        if (known == null) {
            for (int cell : row) {
                bucketsOf(cell).add(bucket);
            }
        } else {
            bucket = known;
        }
        watch.bucket = bucket;
        watch.nextWatch = bucket.first;
        if (bucket.first != null) {
            bucket.first.previousWatch = watch;
        }
        bucket.first = watch;
    }

    private Set<Bucket> bucketsOf(int cell) {
        if (byCell.isEmpty()) {
            byCell = new ArrayList<>(Collections.nCopies(cellCount, null));
        }
        Set<Bucket> found = byCell.get(cell);
        if (found == null) {
            found = new LinkedHashSet<>();
            byCell.set(cell, found);
        }
        return found;
    }

    void remove(Watch watch) {
        Bucket bucket = Objects.requireNonNull(watch.bucket);
        if (watch.previousWatch == null) {
            bucket.first = watch.nextWatch;
        } else {
            watch.previousWatch.nextWatch = watch.nextWatch;
        }
        if (watch.nextWatch != null) {
            watch.nextWatch.previousWatch = watch.previousWatch;
        }
        if (bucket.first == null) {
            buckets.remove(bucket);
            for (int cell : bucket.row) {
                bucketsOf(cell).remove(bucket);
            }
        }
    }

    public boolean isWatched(int cell) {
        return !byCell.isEmpty() && byCell.get(cell) != null && !bucketsOf(cell).isEmpty();
    }

    /** Queues a watch for the next wake pass. */
    public void enqueue(Watch watch) {
        if (!watch.queued) {
            watch.queued = true;
            queued.add(watch);
        }
    }

    public void enqueueReadersOf(int cell) {
        if (isWatched(cell)) {
            enqueue(bucketsOf(cell));
        }
    }

    public void enqueueAll() {
        enqueue(buckets.keySet());
    }

    private void enqueue(Set<Bucket> concerned) {
        for (Bucket bucket : concerned) {
            if (bucket.queuedInPass != pass) {
                bucket.queuedInPass = pass;
                for (Watch watch = bucket.first; watch != null; watch = watch.nextWatch) {
                    enqueue(watch);
                }
            }
        }
    }

    /** The queued watches, each once. Some may have no flows left. The list is valid until the next call. */
    public List<Watch> takeQueued() {
        List<Watch> taken = queued;
        queued = spare;
        spare = taken;
        queued.clear();
        pass++;
        for (int i = 0; i < taken.size(); i++) {
            taken.get(i).queued = false;
        }
        return taken;
    }
}
