package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import org.jspecify.annotations.Nullable;

/**
 * Enforces the limit on memory. Allocating only subtracts from an allowance. When that is used up, a {@link
 * MemoryCensus} finds how much is still held, and sets the next allowance.
 */
public final class MemoryMeter {
    /** The part of a story that is outside the machine. */
    public interface Flows {
        int size();

        void countInto(MemoryCensus census);
    }

    /** At least an eighth of the limit is allocated between two censuses, which keeps their cost in proportion. */
    private static final int MIN_ALLOWANCE_SHARE = 8;

    /** After this many flows have faulted in a row, the memory is spread over many, and no single fault will free it. */
    private static final int FAULTS_COUNTED_SINGLY = 8;

    /** Then there is no census until this share of the flows has gone. */
    private static final int FLOWS_GONE_SHARE = 16;

    private final Machine machine;
    private long limit;
    private long allowance;
    private @Nullable Flows flows;
    private int flowsAtCensus;
    private int faultsInARow;

    MemoryMeter(Machine machine, long limit) {
        this.machine = machine;
        this.limit = limit;
        reset();
    }

    public void setFlows(Flows storyFlows) {
        flows = storyFlows;
    }

    /** Call this when the whole state is replaced, so that what follows does not depend on what came before. */
    public void reset() {
        allowance = limit / MIN_ALLOWANCE_SHARE;
        faultsInARow = 0;
    }

    void disable() {
        limit = Long.MAX_VALUE;
        reset();
    }

    /** Call this in a turn, for memory that the running flow takes and may keep. Too high a figure does no harm. */
    public void allocate(long bytes) {
        allowance -= bytes;
        if (allowance < 0 && bytes > 0) {
            check(bytes);
        }
    }

    /** The same where the flow cannot fault. The next {@link #allocate} makes up for it. */
    void note(long bytes) {
        allowance -= bytes;
    }

    private void check(long wanted) {
        int living = flows == null ? 0 : flows.size();
        boolean stillFull = faultsInARow >= FAULTS_COUNTED_SINGLY
                && living > flowsAtCensus - flowsAtCensus / FLOWS_GONE_SHARE
                && flowsAtCensus >= FLOWS_GONE_SHARE;
        if (!stillFull) {
            long free = limit - census() - wanted;
            if (free >= 0) {
                allowance = Math.max(free, limit / MIN_ALLOWANCE_SHARE);
                faultsInARow = 0;
                return;
            }
            // A fault in a look-ahead recurs, and is the same flow's.
            faultsInARow += living == flowsAtCensus && faultsInARow > 0 ? 0 : 1;
            flowsAtCensus = living;
        }
        allowance = 0;
        throw new StoryError(FaultCode.MEMORY_LIMIT, "the story needs more than " + limit + " bytes of memory");
    }

    /** Counts what the story holds now, with the flow that is in the machine. */
    private long census() {
        MemoryCensus census = new MemoryCensus();
        countStored(census);
        census.slots(machine.stack.slots, machine.stack.objects, machine.stack.size);
        census.stacks(null, machine.threads, machine.lastChoice);
        for (DeferredEffect effect : machine.effects) {
            if (effect instanceof DeferredEffect.Spawn spawn) {
                census.add(MemoryCensus.FLOW);
                census.image(spawn.stack);
            }
        }
        return census.total();
    }

    /** Counts the globals, and each flow as it was last stored. */
    public void countStored(MemoryCensus census) {
        for (int global = 0; global < machine.program.layout().globals(); global++) {
            census.value(machine.world.value(global), machine.world.object(global));
        }
        if (flows != null) {
            flows.countInto(census);
        }
    }
}
