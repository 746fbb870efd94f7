package dev.dormouse.runtime;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One line of execution in a story, with its own position, call stack and choices. It belongs to its story's thread.
 *
 * <p>A flow runs when its story {@linkplain Story#tick ticks}, or when the host asks it for lines. The two can be
 * mixed, but what a flow writes outside a batch is not recorded, so the next wake pass is coarse.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Flow {
    /** {@return {@code main}, the host's name for it, or a name such as {@code guard} or {@code guard#2}} */
    String name();

    /** {@return what it is doing} */
    Status status();

    /** {@return the player that it belongs to, or empty} */
    String player();

    /** {@return where it stands, unless it has finished or is idle} */
    Optional<Location> location();

    /**
     * Runs to the end of the next line. Variables are then as they were when that line ended.
     *
     * @return the line, or null if the flow has nothing to say for now: see its {@link #status}
     * @throws StoryException if it faults, and the listener does not handle that
     */
    @Nullable
    Line nextLine();

    /**
     * Runs until the flow offers choices, sleeps or finishes. This is faster than asking line by line.
     *
     * @param reader is given each line. By then the story may have run on to the start of the next.
     * @throws StoryException if it faults, and the listener does not handle that
     */
    void nextLines(Consumer<? super Line> reader);

    /** {@return the choices that can be picked now, in the order of the source} */
    List<Choice> choices();

    /** {@return the world time at which {@code CHOOSE_WITHIN} withdraws the choices that it waits at} */
    Optional<Duration> choiceDeadline();

    /**
     * Picks a choice, which takes effect when the flow next runs.
     *
     * @param index into {@link #choices}
     * @throws IllegalArgumentException if there is no such choice
     */
    void choose(int index);

    /**
     * Picks a choice that was shown earlier, wherever it has moved in the list since.
     *
     * @param choice one of this flow's choices
     * @return false, changing nothing, if it is no longer on offer
     */
    boolean choose(Choice choice);

    /**
     * Sends the flow somewhere else, dropping its call stack, its choices and its sleep. A finished flow is revived.
     *
     * @param path a knot, a stitch or a label, such as {@code harbour.quay}
     * @param arguments one for each of its parameters
     * @throws IllegalArgumentException if there is no such place, or the arguments do not fit
     */
    void jumpTo(String path, Value... arguments);

    /**
     * Like {@link #jumpTo}, but keeps the call stack, as a divert in the story would: the flow stays inside its tunnels,
     * and keeps its temps.
     *
     * @param path a knot, a stitch or a label
     * @param arguments one for each parameter
     * @throws IllegalStateException if the flow has stopped between two lines of a function
     */
    void divertTo(String path, Value... arguments);

    /** {@return whether the flow can run now} {@link #nextLine} still gives null if it then says nothing more. */
    boolean canContinue();

    /**
     * Evaluates an ink function with this flow's local variables, and leaves the flow where it is.
     *
     * @param function its name
     * @param arguments one for each of its parameters
     * @return what it returned and printed
     * @throws IllegalArgumentException if there is no such function, or the arguments do not fit
     * @throws StoryException if the function faults; the flow does not
     */
    CallResult call(String function, Value... arguments);

    /**
     * {@return a variable as this flow sees it: its own copy of a {@code #@local} one}
     *
     * @param name a global variable
     * @throws IllegalArgumentException if there is none of that name
     */
    Value get(String name);

    /**
     * Writes a variable directly: this flow's own copy of a {@code #@local} one.
     *
     * @param name a global variable
     * @param value its new value
     * @throws IllegalArgumentException if there is no such variable, or the story cannot hold that value
     */
    void set(String name, Value value);

    /**
     * {@return how often a place has been visited, by this flow alone in a {@code #@local} knot}
     *
     * @param path a knot, a stitch or a label
     * @throws IllegalArgumentException if there is no such place
     */
    int visitCount(String path);

    /**
     * Sets a visit count, as this flow sees it. Like {@link Story#set(String, Value)}, it is a direct write.
     *
     * @param path a knot, a stitch or a label
     * @param count 0 for never visited
     */
    void setVisitCount(String path, int count);

    /**
     * Sets or replaces the policy, which applies whenever the flow is idle. A finished flow is revived, and is then
     * idle.
     *
     * @param policy the policy
     * @throws IllegalArgumentException if its function is not pure, or its names or arguments do not fit
     */
    void setPolicy(Policy policy);

    /** Removes the policy, if there is one. An idle flow is then done. */
    void cancelPolicy();

    /** {@return the policy, if there is one} */
    Optional<Policy> policy();

    /** {@return what the flow waits for, other than a pick or its turn} */
    List<Wait> waits();

    /** {@return the interrupts that it has armed, the first armed first} */
    List<ArmedInterrupt> interrupts();

    /** Ends the flow, unless it has finished. */
    void stop();

    /** What a flow is doing. */
    enum Status {
        /** It has a turn coming. */
        RUNNABLE,
        /** It is parked at a sleep. */
        ASLEEP,
        /** It waits at its choices, all of which may be hidden for now. */
        CHOOSING,
        /** It has nothing to do until its policy wakes it. */
        IDLE,
        /** It waits for an asynchronous external. */
        AWAITING,
        /** It reached {@code -> DONE} with no choices and no policy. */
        DONE,
        /** It reached {@code -> END}. */
        ENDED,
        /** It was ended by {@code STOP} or by the host. */
        STOPPED,
        /** It stopped with a {@link Fault}. */
        FAULTED;

        /** {@return whether the flow is over, for whatever reason} */
        public boolean isFinished() {
            return compareTo(DONE) >= 0;
        }
    }
}
