package dev.dormouse.runtime.internal.ledger;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.internal.ledger.Ledger.DeltaStatus;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.world.World;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private final CellLayout layout = new CellLayout(4, 1, 0);
    private final World world = new World(layout);
    private final WriteRecorder recorder = new WriteRecorder(world);
    private final Ledger ledger = recorder.openLedger();

    private void write(int cell) {
        world.write(cell, world.value(cell) + 1, null);
    }

    private void batch(int... cells) {
        recorder.begin();
        for (int cell : cells) {
            write(cell);
        }
        recorder.end();
    }

    private void assertDrains(DeltaStatus status, int... delta) {
        assertEquals(status, ledger.peek(world.stamp()));
        assertEquals(status, ledger.drain(world.stamp()));
        assertArrayEquals(delta, ledger.delta().toArray());
    }

    @Test
    void nothingRecordedIsUnchanged() {
        assertDrains(DeltaStatus.UNCHANGED);
    }

    @Test
    void aRecordLeavesOutWhatWasWrittenBeforeIt() {
        write(1);
        ledger.drain(world.stamp());
        batch(2);
        assertDrains(DeltaStatus.COMPLETE, 2);
    }

    @Test
    void anEmptyDeltaIsComplete() {
        batch();
        assertDrains(DeltaStatus.COMPLETE);
    }

    @Test
    void batchesAddUpUntilTheDrain() {
        batch(2, 0);
        batch(0, 3);
        assertArrayEquals(new int[] {2, 0, 3}, ledger.pending().toArray());
        assertDrains(DeltaStatus.COMPLETE, 2, 0, 3);
    }

    @Test
    void aWriteBeforeABatchIsForeign() {
        write(1);
        batch(2);
        assertDrains(DeltaStatus.INCOMPLETE);
    }

    @Test
    void aWriteBetweenBatchesIsForeign() {
        batch(1);
        write(1);
        batch(1);
        assertDrains(DeltaStatus.INCOMPLETE);
    }

    @Test
    void aWriteAfterTheLastBatchMakesTheDeltaIncomplete() {
        batch(1);
        write(1);
        assertDrains(DeltaStatus.INCOMPLETE);
    }

    @Test
    void aClockTickCannotHideADirectWrite() {
        write(0);
        batch(layout.clock());
        assertDrains(DeltaStatus.INCOMPLETE);
    }

    @Test
    void aNotedForeignWriteNeedsNoStamp() {
        batch(1);
        ledger.noteDirectWrite();
        assertDrains(DeltaStatus.INCOMPLETE);
    }

    @Test
    void everyDrainStartsAfresh() {
        write(0);
        batch(1);
        assertDrains(DeltaStatus.INCOMPLETE);
        assertDrains(DeltaStatus.UNCHANGED);
        batch(1);
        assertDrains(DeltaStatus.COMPLETE, 1);
        batch(1);
        assertDrains(DeltaStatus.COMPLETE, 1);
    }

    @Test
    void aCellThatChangesAndChangesBackIsInTheDelta() {
        recorder.begin();
        world.write(1, 7, null);
        world.write(1, 0, null);
        recorder.end();
        assertDrains(DeltaStatus.COMPLETE, 1);
    }

    @Test
    void writingTheSameValueIsNoChange() {
        world.write(1, 0, null);
        assertDrains(DeltaStatus.UNCHANGED);
    }

    @Test
    void anUndoneLookAheadLeavesNoSign() {
        recorder.begin();
        write(0);
        world.checkpoint();
        write(0);
        write(2);
        world.undo();
        recorder.end();
        world.checkpoint();
        write(3);
        world.undo();
        assertDrains(DeltaStatus.COMPLETE, 0);
        assertArrayEquals(
                new long[] {1, 0, 0, 0},
                IntStream.range(0, 4).mapToLong(world::value).toArray());
    }

    @Test
    void itsSizeIsBoundedByTheCells() {
        for (int i = 0; i < 10_000; i++) {
            batch(i % 3);
        }
        assertEquals(3, ledger.pending().size());
    }

    @Test
    void ledgersAreDrainedApart() {
        Ledger other = recorder.openLedger();
        batch(1);
        assertDrains(DeltaStatus.COMPLETE, 1);
        batch(2);
        assertEquals(DeltaStatus.COMPLETE, other.drain(world.stamp()));
        assertArrayEquals(new int[] {1, 2}, other.delta().toArray());
    }
}
