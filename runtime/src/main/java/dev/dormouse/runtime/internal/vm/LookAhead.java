package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.world.World;
import org.jspecify.annotations.Nullable;

/** Checkpoints the machine at the end of a line, so that it can run on in search of glue and then undo that. */
final class LookAhead {
    private final Machine machine;
    private final World world;
    private boolean active;
    private int address;
    private int effects;
    private int spawns;
    private FlowExtras extras = FlowExtras.NONE;
    private @Nullable FlowExtras extrasAtLineEnd;
    private @Nullable SuspendedThread threads;
    private @Nullable GatheredChoice lastChoice;

    LookAhead(Machine machine, World world) {
        this.machine = machine;
        this.world = world;
    }

    boolean isActive() {
        return active;
    }

    void begin() {
        active = true;
        address = machine.address;
        threads = machine.threads;
        lastChoice = machine.lastChoice;
        effects = machine.effects.size();
        spawns = machine.spawns;
        extras = machine.fiber.extras;
        extrasAtLineEnd = machine.channels.atLineEnd;
        machine.cells.checkpointLocals();
        machine.stack.checkpoint();
        world.checkpoint();
    }

    /** Keeps everything done since the checkpoint. */
    void commit() {
        if (active) {
            active = false;
            machine.cells.releaseLocals();
            machine.stack.release();
            world.release();
        }
    }

    /** Goes back to the end of the line, and seals it. */
    void rewind() {
        active = false;
        machine.address = address;
        machine.threads = threads;
        machine.lastChoice = lastChoice;
        if (machine.effects.size() > effects) {
            machine.effects.subList(effects, machine.effects.size()).clear();
            machine.effectsTruncated();
        }
        machine.spawns = spawns;
        machine.channels.atLineEnd = extrasAtLineEnd;
        machine.fiber.extras = extras;
        machine.cells.undoLocals();
        machine.stack.undo();
        machine.output.keepFirstLine();
        world.undo();
    }
}
