package dev.dormouse.runtime.internal.save;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Reading;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A saved flow as the machine needs it, checked and ready to be handed to the scheduler. */
public final class RestoredFlow extends Fiber {
    public final String name;
    public SavedPhase phase;

    /** Its number among the flows that are named after its origin; 0 if its name is its own. */
    public int ordinal;

    /** While starting: the place that it is about to enter. */
    public int entering = Bytecode.NONE;

    public long deadlineMillis = SavedFlow.ABSENT;
    public List<Choice> shown = List.of();
    public @Nullable GatheredChoice picked;

    /** Its names and arguments have yet to be checked. */
    public @Nullable Policy policy;

    public boolean latched;
    public @Nullable Set<Reading> lastReadings;

    RestoredFlow(SavedFlow saved) {
        name = saved.name;
        phase = saved.phase;
        player = saved.player;
    }

    public boolean isMain() {
        return name.equals(Snapshot.MAIN);
    }
}
