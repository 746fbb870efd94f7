package dev.dormouse.runtime.internal.save;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.OutputImage;
import dev.dormouse.runtime.internal.vm.Reading;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A resolved {@link Fiber}, with what the scheduler needs to put it back in its phase. */
public final class RestoredFlow extends Fiber {
    public final String name;
    public SavedPhase phase;

    /** Its number among the flows that are named after its origin; 0 if its name does not come from its origin. */
    public int ordinal;

    /** While starting: the place that it is about to enter. */
    public int entering = Bytecode.NONE;

    /** Set if it must call an external again. It stands just after that call, with the arguments on its stack. */
    public @Nullable OutputImage unfinishedLine;

    public long deadlineMillis = SavedFlow.ABSENT;
    public List<Choice> shown = List.of();
    public @Nullable GatheredChoice picked;

    /** Its function, knot and arguments have not been checked against the program yet. */
    public @Nullable Policy policy;

    public boolean latched;
    public @Nullable Set<Reading> lastReadings;

    /** Whether it has ended, and is kept only to run its {@code ON_STOP} function. */
    public final boolean stopping;

    RestoredFlow(SavedFlow saved) {
        stopping = saved.isStopping();
        name = saved.name;
        phase = saved.phase;
    }

    public boolean isMain() {
        return name.equals(Snapshot.MAIN) && !stopping;
    }
}
