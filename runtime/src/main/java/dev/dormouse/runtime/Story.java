package dev.dormouse.runtime;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A story being played: a world, and the flows that share it. Use it from one thread at a time.
 *
 * <p>A plain ink story needs only {@link #nextLine}, {@link #choices} and {@link #choose}. One whose flows sleep is
 * driven by {@link #tick}, and reports to a {@link StoryListener}.
 *
 * <p>An external, an observer or a listener may read from the story, write variables, and control any flow but the one
 * that is running. It may not make the story run, nor save, load or reset it. A query may only read. What is not
 * allowed throws {@link IllegalStateException} and changes nothing.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Story {
    /** {@return the program that it plays} */
    Program program();

    /** {@return the flow that started at the top of the story, even once it has finished} */
    Flow main();

    /** {@return {@link Flow#nextLine} of {@code main}} */
    default @Nullable Line nextLine() {
        return main().nextLine();
    }

    /**
     * {@link Flow#nextLines} of {@code main}.
     *
     * @param reader is given each line
     */
    default void nextLines(Consumer<? super Line> reader) {
        main().nextLines(reader);
    }

    /** {@return {@link Flow#choices} of {@code main}} */
    default List<Choice> choices() {
        return main().choices();
    }

    /**
     * {@link Flow#choose(int)} for {@code main}.
     *
     * @param index into {@link #choices}
     */
    default void choose(int index) {
        main().choose(index);
    }

    /**
     * {@return a shared variable's value}
     *
     * @param name its name
     * @throws IllegalArgumentException if there is none of that name, or it is {@code #@local}
     */
    Value get(String name);

    /**
     * Writes a shared variable at once. The write is not recorded, so the next wake pass is coarse.
     *
     * @param name its name
     * @param value its new value
     * @throws IllegalArgumentException if there is no such shared variable, or the story cannot hold that value
     */
    void set(String name, Value value);

    /**
     * Writes a shared variable at the start of the next tick. The write is recorded, so only the flows that wait on
     * that variable are checked.
     *
     * @param name its name
     * @param value its new value
     * @throws IllegalArgumentException if there is no such shared variable, or the story cannot hold that value
     */
    void queue(String name, Value value);

    /**
     * {@return the value of one key of a table; the declared value if the key was never set}
     *
     * @param table a variable that is marked {@code #@table}
     * @param key a whole number, a string or a list of one item
     * @throws IllegalArgumentException if there is no such table, or the key is none of those
     */
    Value get(String table, Value key);

    /**
     * Writes one key of a table at once, as {@link #set(String, Value)} does a variable.
     *
     * @param table a variable that is marked {@code #@table}
     * @param key a whole number, a string or a list of one item
     * @param value its new value
     * @throws IllegalStateException if the table is at its limit of keys
     */
    void set(String table, Value key, Value value);

    /**
     * Writes one key of a table at the start of the next tick, as {@link #queue(String, Value)} does a variable.
     *
     * @param table a variable that is marked {@code #@table}
     * @param key a whole number, a string or a list of one item
     * @param value its new value
     */
    void queue(String table, Value key, Value value);

    /**
     * {@return a copy of the keys of a table whose values differ from the declared one}
     *
     * @param table a variable that is marked {@code #@table}
     */
    Map<Value, Value> entries(String table);

    /**
     * Starts telling an observer of changes to a shared variable.
     *
     * @param name the variable
     * @param observer the observer
     * @throws IllegalArgumentException if there is no such shared variable
     */
    void observe(String name, Observer observer);

    /**
     * Removes an observer from every variable.
     *
     * @param observer the observer
     */
    void removeObserver(Observer observer);

    /**
     * Stops an observer from hearing of one variable, and leaves it on the others.
     *
     * @param name the variable
     * @param observer as given to {@link #observe}
     */
    void removeObserver(String name, Observer observer);

    /** {@return the externals that are not bound} Calling one faults the flow, unless it has a fallback in ink. */
    List<Program.ExternalDeclaration> unboundExternals();

    /** {@return the last line that any flow said in a turn} A save keeps it, so a game can show it again after a load. */
    Optional<Line> lastLine();

    /**
     * Sets the listener for lines, choices, ends and faults, replacing the previous one.
     *
     * @param listener the listener
     */
    void setListener(StoryListener listener);

    /**
     * Binds an external that does something. It runs exactly once for each call, after the lines before it have been
     * given, so glue does not reach back across it. It cannot be used in a sleep's condition.
     *
     * @param name as in its {@code EXTERNAL} line
     * @param function the host's code
     * @throws IllegalArgumentException if the story declares no such external
     */
    void bind(String name, ExternalFunction<Value> function);

    /**
     * Binds an external that answers later. The calling flow alone waits, until the first tick after the answer, or
     * until the host next asks it for a line. The stage may complete on any thread.
     *
     * @param name as in its {@code EXTERNAL} line
     * @param function the host's code
     * @throws IllegalArgumentException if the story declares no such external
     */
    void bindAsync(String name, ExternalFunction<? extends CompletionStage<Value>> function);

    /**
     * Binds an external that only answers a question, and may be asked any number of times. Conditions that use it
     * are checked in every wake pass.
     *
     * @param name as in its {@code EXTERNAL} line
     * @param function the host's code
     * @throws IllegalArgumentException if the story declares no such external
     */
    void bindQuery(String name, ExternalFunction<Value> function);

    /**
     * Binds a query whose answers change only when the host raises a signal.
     *
     * @param name as in its {@code EXTERNAL} line
     * @param function the host's code
     * @param signal from this story's {@link #newSignal}; several queries may share one
     * @throws IllegalArgumentException if the story declares no such external
     */
    void bindQuery(String name, ExternalFunction<Value> function, Signal signal);

    /**
     * Lets an external fall back to its ink function again.
     *
     * @param name as in its {@code EXTERNAL} line
     * @throws IllegalArgumentException if the story declares no such external
     */
    void unbind(String name);

    /** {@return a signal to tie queries to} */
    Signal newSignal();

    /** {@return the flows that have not finished, in the order in which they would take turns} */
    List<Flow> flows();

    /**
     * {@return the flow of that name, unless it has finished}
     *
     * @param name its name
     */
    Optional<Flow> flow(String name);

    /**
     * Starts a flow, as {@code SPAWN} does.
     *
     * @param path a knot, a stitch or a label
     * @param arguments one for each of its parameters
     * @return the flow, which has not run yet
     * @throws IllegalArgumentException if there is no such place, or the arguments do not fit
     * @throws IllegalStateException if there are as many flows as the limits allow
     */
    Flow spawn(String path, Value... arguments);

    /**
     * Starts a flow under a name of the host's choosing.
     *
     * @param name not empty, without {@code #}, and not that of a living flow
     * @param path a knot, a stitch or a label
     * @param arguments one for each of its parameters
     * @return the flow, which has not run yet
     * @throws IllegalArgumentException if the name is not free, there is no such place, or the arguments do not fit
     * @throws IllegalStateException if there are as many flows as the limits allow
     */
    Flow spawnNamed(String name, String path, Value... arguments);

    /**
     * Starts a flow for a player at each {@code #@player} knot.
     *
     * @param name what {@code PLAYER()} gives in those flows and the ones they spawn; not empty
     * @return the flows; none if the story has no such knot
     * @throws IllegalStateException if there are as many flows as the limits allow
     */
    List<Flow> addPlayer(String name);

    /**
     * Stops a player's flows, runs their {@code ON_STOP} functions, and forgets what the player listened to. It leaves the
     * count of players as it is.
     *
     * @param name as given to {@link #addPlayer}
     */
    void removePlayer(String name);

    /**
     * Sets what {@code PLAYERS()} gives. It starts at 0. The write is recorded, so only the flows that wait on it are
     * checked.
     *
     * @param count how many players are connected
     */
    void setPlayerCount(int count);

    /**
     * Turns on live choices, which appear and disappear as their conditions change. Those on offer now can be
     * withdrawn, but one that was already passed over cannot appear, so call this at the start. A story that spawns
     * flows or has a {@code #@player} knot needs no call.
     */
    void enableLiveChoices();

    /**
     * {@link #advance}, then {@link #runWakePass}, then {@link #runBatch} with no budget.
     *
     * @param elapsed how far to move the clock
     * @return how many turns ran
     */
    default int tick(Duration elapsed) {
        return tick(elapsed, Budget.UNLIMITED);
    }

    /**
     * {@link #advance}, then {@link #runWakePass}, then {@link #runBatch}.
     *
     * @param elapsed how far to move the clock
     * @param budget when to stop running turns
     * @return how many turns ran
     */
    int tick(Duration elapsed, Budget budget);

    /**
     * Moves the clock and applies the queued writes.
     *
     * @param elapsed not negative. The clock counts whole milliseconds, and carries the rest over.
     */
    void advance(Duration elapsed);

    /**
     * Passes time as if the story had been ticked all along. It stops at each moment when a timer or a condition on
     * {@code NOW()} falls due, and ticks there until no flow runs. Use it to skip time, or to catch up after a stall.
     *
     * @param elapsed not negative
     * @return how many turns ran
     */
    int fastForward(Duration elapsed);

    /**
     * {@return how far the clock can move before a tick has something to do; empty if time alone will change nothing} It
     * goes by the last wake pass, so tick after a write before asking.
     */
    Optional<Duration> timeUntilDue();

    /** Makes the flows runnable whose condition holds or whose time has come, and updates live choices. */
    void runWakePass();

    /**
     * Gives each runnable flow one turn, in order.
     *
     * @param budget when to stop
     * @return how many turns ran
     * @throws StoryException once the batch is over, if a flow faulted and the listener does not handle that
     */
    int runBatch(Budget budget);

    /** {@return the world time} */
    Duration now();

    /** {@return whether a flow waits on a timer or on {@code NOW()}, so that time alone may bring something new} */
    boolean isWaitingForTime();

    /** {@return the scheduler's counters} */
    Stats stats();

    /**
     * Saves everything but the host's own bindings, observers and listener, and the counters of {@link #stats}. Saving
     * changes nothing, and can be done between any two lines.
     *
     * @return JSON, all in ASCII
     * @throws IllegalStateException if a flow waits for an asynchronous external, or has not run since the answer came
     */
    String save();

    /**
     * {@return the state that {@link #save()} would write} This is the quick part of saving. Turning it into text can be
     * left to another thread.
     */
    Save snapshot();

    /**
     * Asks for a {@link #snapshot} at the next safe point. This may be called at any moment and from any thread: inside an
     * external, say, or from a timer.
     *
     * @param receiver runs on the story's thread: at once if that is this thread and the story is not running, and
     *     otherwise just before the present or the next call that runs the story returns
     */
    void requestSave(Consumer<? super Save> receiver);

    /**
     * Carries this story over into an edited program. The new story has this one's state, as a save and a load would give
     * it, and its listener, language, bindings, signals and observers. Use it in place of this one from now on.
     *
     * @param edited the story as it now stands
     * @return the new story, and what could not be carried over
     * @throws SaveException if the program is another story; this one is then left as it was
     */
    Reloaded reload(Program edited);

    /**
     * What {@link #reload} gives.
     *
     * @param story to be used in place of the old one
     * @param report what was moved or dropped
     */
    record Reloaded(Story story, LoadReport report) {}

    /**
     * Writes {@link #save()} to a file, atomically: even after a crash it holds either the old content or all of the
     * new.
     *
     * @param file made or replaced, and on the disk once this returns
     * @throws IOException if it cannot be written
     * @throws IllegalStateException if a flow waits for an asynchronous external, or has not run since the answer came
     */
    void save(Path file) throws IOException;

    /**
     * Replaces the world and all flows with those of a save, which an earlier version of the story may have made.
     * Bindings, observers, the listener and {@link #main} stay; other flows and all choices must be asked for again.
     * Observers are notified of what has changed. The listener is not called.
     *
     * @param save what {@link #save()} gave, or the JSON of a save that ink, inkjs or blade-ink made
     * @return what was moved, dropped or guessed
     * @throws SaveException if it cannot be loaded, and then nothing has changed
     */
    LoadReport load(String save);

    /**
     * {@link #load(String)} from a file.
     *
     * @param file in UTF-8 or UTF-16
     * @return what was moved, dropped or guessed
     * @throws IOException if it cannot be read, and then nothing has changed
     * @throws SaveException if it cannot be loaded, and then nothing has changed
     */
    LoadReport load(Path file) throws IOException;

    /**
     * Changes the language of later lines, and of all choices, including those on offer. Nothing else in the story
     * depends on the language. It is not saved, and stays as it is after a load or a reset.
     *
     * @param language one of {@link Program#languages}, {@code pseudo}, or empty for the source's
     * @throws IllegalArgumentException if the story has no such language
     */
    void setLanguage(String language);

    /** {@return the language that the story is read in; empty for the source's} */
    String language();

    /**
     * Goes back to the start. Bindings, observers and the listener stay; all flows but {@code main} are gone.
     *
     * @param seed decides every random draw and shuffle from here on
     */
    void reset(int seed);
}
