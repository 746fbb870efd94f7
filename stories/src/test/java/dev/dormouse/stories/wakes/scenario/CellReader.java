package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.world.LocalCells;
import dev.dormouse.runtime.internal.world.World;
import dev.dormouse.stories.wakes.reference.Facade;
import dev.dormouse.stories.wakes.reference.ReferenceStory;
import java.util.ArrayList;
import java.util.List;

/** Reads the cells of a real story or of the reference, those that the host API does not show included. */
public final class CellReader {
    private CellReader() {}

    public static Executable program(Story story) {
        return ((LoadedProgram) story.program()).executable();
    }

    public static World world(Story story) {
        return story instanceof RunningStory real ? real.world() : ((ReferenceStory) Facade.behind(story)).world();
    }

    public static Fiber fiber(Flow flow) {
        return flow instanceof Fiber real ? real : (Fiber) Facade.behind(flow);
    }

    /** Every shared cell, by index. */
    public static List<Reading> cells(Story story) {
        World world = world(story);
        List<Reading> cells = new ArrayList<>(world.size());
        for (int cell = 0; cell < world.size(); cell++) {
            cells.add(new Reading(cell, world.value(cell), world.object(cell)));
        }
        return cells;
    }

    /** The flow-local cells that a flow has written. */
    public static List<Reading> cells(Flow flow) {
        LocalCells locals = fiber(flow).locals;
        List<Reading> cells = new ArrayList<>(locals.size());
        for (int i = 0; i < locals.size(); i++) {
            cells.add(new Reading(locals.cell(i), locals.value(i), locals.object(i)));
        }
        return cells;
    }

    /** The cells that differ from an earlier look at the same world. */
    public static List<Reading> changedSince(List<Reading> before, Story story) {
        List<Reading> cells = cells(story);
        cells.removeIf(cell -> cell.equals(before.get(cell.cell())));
        return cells;
    }

    public static String name(Story story, int cell) {
        return CellNames.of(program(story).bytecode(), cell);
    }
}
