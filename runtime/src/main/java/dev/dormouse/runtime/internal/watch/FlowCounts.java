package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.ledger.WriteRecorder;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.world.World;

/** Tells the conditions that use {@code RUNNING} when a flow starts or ends. */
public final class FlowCounts {
    private final Executable program;
    private final World world;
    private final WriteRecorder recorder;
    private final WatchIndex index;

    public FlowCounts(Executable program, World world, WriteRecorder recorder, WatchIndex index) {
        this.program = program;
        this.world = world;
        this.recorder = recorder;
        this.index = index;
    }

    /** The counts are in no cell that a pass could compare, so their indexes are consulted at once. */
    public void changed(FlowState flow) {
        if (program.uses(Opcode.RUNNING)) {
            int cell = program.layout().flows();
            recorder.begin();
            world.touch(cell);
            recorder.end();
            index.consult(cell, flow.origin);
            index.consult(cell, flow.name());
        }
    }
}
