package dev.dormouse.runtime.internal.ledger;

import dev.dormouse.runtime.internal.world.CellSet;
import dev.dormouse.runtime.internal.world.World;
import java.util.ArrayList;
import java.util.List;

/** Records in every ledger the cells written between {@link #begin} and {@link #end}. Those calls may nest. */
public final class WriteRecorder {
    private final World world;
    private final List<Ledger> ledgers = new ArrayList<>();
    private int depth;
    private long stampBefore;

    public WriteRecorder(World world) {
        this.world = world;
    }

    public Ledger openLedger() {
        Ledger ledger = new Ledger(world.size(), world.stamp());
        ledgers.add(ledger);
        return ledger;
    }

    public void begin() {
        if (depth++ == 0) {
            stampBefore = world.stamp();
            world.beginCollecting();
        }
    }

    public void end() {
        if (--depth == 0) {
            CellSet written = world.endCollecting();
            for (int i = 0; i < ledgers.size(); i++) {
                ledgers.get(i).record(stampBefore, written, world.stamp());
            }
        }
    }
}
