package dev.dormouse.runtime.internal.sync.room.replication;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.sync.room.state.Seat;
import dev.dormouse.runtime.internal.sync.wire.ValueCodec;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;

/** The variables as one player sees them: the shared ones, and that player's own copies of the local ones. */
public final class VariableFeed {
    public final VariablePacker packer;

    private final Replicator replicator;
    private final Seat seat;
    private final Int2ObjectMap<byte[]> locals = new Int2ObjectOpenHashMap<>();
    private int version;

    public VariableFeed(Replicator replicator, Seat seat) {
        this.replicator = replicator;
        this.seat = seat;
        this.packer = new VariablePacker(replicator.priorities, this::encoded);
    }

    private byte[] encoded(int id) {
        byte[] value = locals.getOrDefault(id, replicator.encoded(id));
        return version == 1 ? ValueCodec.forVersionOne(value) : value;
    }

    public void restart(int version) {
        this.version = version;
        packer.restart();
        compareLocals();
    }

    /** Deltas do not cover local variables, so they are compared whenever the story has run. */
    public void compareLocals() {
        Flow flow = seat.flow;
        for (int id : replicator.localIds) {
            byte[] value = flow == null ? ValueCodec.encode(Value.none()) : replicator.encode(flow, id);
            if (!Arrays.equals(value, locals.get(id))) {
                locals.put(id, value);
                packer.setDirty(id);
            }
        }
    }
}
