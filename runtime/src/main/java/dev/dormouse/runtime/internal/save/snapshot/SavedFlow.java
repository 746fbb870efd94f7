package dev.dormouse.runtime.internal.save.snapshot;

import dev.dormouse.runtime.internal.vm.OutputImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One flow. Its phase says which of the fields have a meaning, and the rest keep their defaults. */
public final class SavedFlow {
    public static final int ABSENT = -1;

    public String name = "";

    /** The path of the place that it was started at, or empty. */
    public String origin = "";

    public String player = "";
    public SavedPhase phase = SavedPhase.DONE;

    /** While starting: the path of the place that it is about to enter. */
    public String entering = "";

    /** While running or at a sleep. */
    public @Nullable SavedPosition at;

    /** While starting, running or at a sleep. */
    public List<SavedFrame> stack = List.of();

    public long deadlineMillis = ABSENT;

    /** The suspended threads that resume when the current one is done, oldest first. */
    public List<SavedThread> threads = List.of();

    /** In the order gathered. */
    public List<SavedChoice> choices = List.of();

    /** An index into the choices. */
    public int picked = ABSENT;

    /** Its own copies of the {@code #@local} variables that it has written. */
    public List<SavedVariable> variables = List.of();

    public List<SavedVisits> visits = List.of();
    public @Nullable SavedPolicy policy;

    public @Nullable SavedExtras extras;

    /** Set if it was waiting for an external. It stands just after that call, with the arguments still on its stack. */
    public @Nullable OutputImage unfinishedLine;

    /** Whether it has ended, and is kept only to run its {@code ON_STOP} function. */
    public boolean isStopping() {
        return phase.isFinished() && extras != null && !extras.onStop.isEmpty();
    }
}
