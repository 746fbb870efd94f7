package dev.dormouse.runtime.internal.sync.room.replication;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.sync.wire.ValueCodec;
import dev.dormouse.runtime.internal.world.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Tracks the variables that a room may send, and which shared ones have changed. It checks only the cells in the
 * ledger's delta, and encodes each value once for all clients. Secrets have no id, so no later code can send one.
 */
public final class Replicator {
    private static final int NOT_SHARED = -1;

    public final List<RoomClient.Variable> variables = new ArrayList<>();
    final double[] priorities;
    final int[] localIds;

    /** Whether any variable is kept from clients: a secret, a table, or one that is not shown. */
    public final boolean hasSecrets;

    private final RunningStory story;
    private final Ledger ledger;
    private final int[] idOfCell;
    private final byte[][] encoded;
    private long localWrites;

    /** Whether the story marks any variable {@code #@shown}. */
    private final boolean onlyShown;

    public Replicator(RunningStory story) {
        this.story = story;
        this.ledger = story.openLedger();
        List<Global> globals = story.program().bytecode().globals();
        onlyShown = Global.anyShown(globals);
        idOfCell = new int[globals.size()];
        for (int cell = 0; cell < idOfCell.length; cell++) {
            Global.Marks marks = globals.get(cell).marks();
            idOfCell[cell] = !isSent(marks) || marks.local() ? NOT_SHARED : variables.size();
            if (isSent(marks)) {
                variables.add(new RoomClient.Variable(globals.get(cell).name(), marks.countdown(), marks.local()));
            }
        }
        hasSecrets = variables.size() < globals.size();
        priorities = globals.stream()
                .filter(global -> isSent(global.marks()))
                .mapToDouble(global -> global.marks().priority())
                .toArray();
        localIds = IntStream.range(0, variables.size())
                .filter(id -> variables.get(id).local())
                .toArray();
        encoded = new byte[variables.size()][];
        compareAll(id -> {});
    }

    private boolean isSent(Global.Marks marks) {
        return marks.isSent(onlyShown);
    }

    /** A variable's value as a flow sees it, in the latest version of the protocol. */
    byte[] encode(Flow flow, int id) {
        String name = variables.get(id).name();
        OptionalLong time = story.time(flow, name);
        return time.isPresent() ? ValueCodec.encodeTime(time.getAsLong()) : ValueCodec.encode(flow.get(name));
    }

    /** Null for a local variable. */
    byte[] encoded(int id) {
        return encoded[id];
    }

    /**
     * Reports the shared variables that have changed. Returns false if local variables must be compared too, because
     * the delta is incomplete or a local variable was written.
     */
    public boolean poll(IntConsumer changed) {
        if (ledger.drain(story.stamp()) == Ledger.DeltaStatus.INCOMPLETE) {
            compareAll(changed);
            return false;
        }
        CellSet delta = ledger.delta();
        for (int i = 0; i < delta.size(); i++) {
            compare(delta.get(i), changed);
        }
        long earlier = localWrites;
        localWrites = story.localWrites();
        return localWrites == earlier;
    }

    private void compareAll(IntConsumer changed) {
        for (int cell = 0; cell < idOfCell.length; cell++) {
            compare(cell, changed);
        }
    }

    private void compare(int cell, IntConsumer changed) {
        int id = cell < idOfCell.length ? idOfCell[cell] : NOT_SHARED;
        if (id != NOT_SHARED) {
            byte[] value = encode(story.main(), id);
            if (!Arrays.equals(value, encoded[id])) {
                encoded[id] = value;
                changed.accept(id);
            }
        }
    }
}
