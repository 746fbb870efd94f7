package dev.dormouse.runtime.internal.sync.room.replication;

import dev.dormouse.runtime.internal.sync.wire.ValueCodec;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.function.IntFunction;

/**
 * Chooses which changed variables go into one client's next patch.
 *
 * <p>The highest-ranked entry always gets bytes, and then drops to the lowest rank. So an entry of priority p ranks
 * highest within 2 × Σ(1 + q/p) patches, summed over the priorities q of all entries.
 */
public final class VariablePacker {
    /** Enough bytes for the longest id and head, and part of the value. */
    static final int MIN_SPACE = 12;

    /**
     * A value being sent in fragments. It is finished even if the variable changes; otherwise it might never arrive.
     */
    private static final class Transfer {
        final byte[] value;
        int sent;

        Transfer(byte[] value) {
            this.value = value;
        }
    }

    private final PriorityAccumulator accumulator;
    private final IntFunction<byte[]> encodedValues;
    private final Int2ObjectMap<Transfer> transfers = new Int2ObjectOpenHashMap<>();
    private final int[] order;

    /** {@code encodedValues} must give the same array for as long as a variable keeps its value. */
    VariablePacker(double[] priorities, IntFunction<byte[]> encodedValues) {
        this.accumulator = new PriorityAccumulator(priorities.length);
        this.encodedValues = encodedValues;
        this.order = new int[priorities.length];
        for (int id = 0; id < priorities.length; id++) {
            accumulator.setPriority(id, priorities[id]);
        }
    }

    /** Drops unfinished transfers and queues every variable, for a client that has no values yet. */
    void restart() {
        accumulator.clear();
        transfers.clear();
        for (int id = 0; id < order.length; id++) {
            accumulator.add(id);
        }
    }

    public void setDirty(int id) {
        accumulator.add(id);
    }

    boolean isEmpty() {
        return accumulator.isEmpty();
    }

    /** Returns entries of at most {@code space} bytes, which is at least {@link #MIN_SPACE}. */
    byte[] pack(int space, double elapsed) {
        accumulator.tick(elapsed);
        WireWriter out = new WireWriter();
        int count = accumulator.sortedDescending(order);
        for (int rank = 0; rank < count && out.size() < space; rank++) {
            int id = order[rank];
            int left = space - out.size();
            byte[] value = encodedValues.apply(id);
            int size = WireWriter.varintBytes(id) + value.length;
            if (transfers.containsKey(id) || size > space) {
                if (left >= MIN_SPACE) {
                    packFragment(id, value, out, left, rank == 0);
                }
            } else if (size <= left) {
                out.varint(id).raw(value);
                accumulator.reset(id);
            }
        }
        return out.toBytes();
    }

    private void packFragment(int id, byte[] latest, WireWriter out, int left, boolean leads) {
        Transfer transfer = transfers.computeIfAbsent(id, unused -> new Transfer(latest));
        int overhead = WireWriter.varintBytes(id) + WireWriter.varintBytes(ValueCodec.fragmentHead(left, true));
        int length = Math.min(left - overhead, transfer.value.length - transfer.sent);
        boolean last = transfer.sent + length == transfer.value.length;
        out.varint(id).varint(ValueCodec.fragmentHead(length, last)).raw(transfer.value, transfer.sent, length);
        transfer.sent += length;
        if (last) {
            transfers.remove(id);
            accumulator.reset(id);
            if (transfer.value != latest) {
                accumulator.add(id);
            }
        } else if (leads) {
            // Only the highest-ranked entry loses its rank. A fragment that fills leftover space does not.
            accumulator.consume(id, accumulator.value(id));
        }
    }
}
