package dev.dormouse.stories.wakes.reference;

import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.StoryError;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The reference's calls to the game. What one throws is kept until the game's own call is over. */
final class ReferenceCallbacks {
    StoryListener listener;

    /** The flow whose turn it is, which a callback may neither move nor stop. */
    ReferenceFlow running;

    boolean busy;

    private final Runnable beforeReturning;
    private Throwable deferred;

    private String observedName;
    private Observer observer;
    private Supplier<Value> observed;
    private Value lastObserved;
    private boolean observing;

    ReferenceCallbacks(Runnable beforeReturning) {
        this.beforeReturning = beforeReturning;
    }

    void tell(Consumer<StoryListener> event) {
        try {
            event.accept(listener);
        } catch (RuntimeException | Error thrown) {
            defer(thrown);
        }
    }

    void defer(Throwable thrown) {
        deferred = deferred == null ? thrown : deferred;
    }

    /** The fault of a flow in whose turn a callback threw. An {@link Error} reaches the game as well. */
    StoryError failure(String callback, Throwable thrown) {
        if (thrown instanceof Error) {
            defer(thrown);
        }
        return StoryError.hostFailed(callback, thrown);
    }

    /** Runs the story for the game. */
    <T> T run(Supplier<T> work) {
        return runAlone(() -> {
            T result = work.get();
            beforeReturning.run();
            return result;
        });
    }

    /** The same, but leaves the {@code ON_STOP} functions to the caller. */
    <T> T runAlone(Supplier<T> work) {
        busy = true;
        T result;
        try {
            result = work.get();
        } finally {
            busy = false;
        }
        throwDeferred();
        return result;
    }

    void throwDeferred() {
        if (!busy && deferred != null) {
            Throwable thrown = deferred;
            deferred = null;
            if (thrown instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) thrown;
        }
    }

    void checkNotRunning(ReferenceFlow flow) {
        if (flow.equals(running)) {
            throw new IllegalStateException("in the middle of its turn");
        }
    }

    /** One observer is all that the scripts need. */
    void observe(String name, Observer newObserver, Supplier<Value> value) {
        observedName = name;
        observer = newObserver;
        observed = value;
        lastObserved = value.get();
    }

    void notifyInTurn() {
        StoryError failure = notifyObserver();
        if (failure != null) {
            throw failure;
        }
    }

    void notifyOutsideTurn() {
        StoryError failure = notifyObserver();
        if (failure != null) {
            defer(failure.getCause());
        }
    }

    private StoryError notifyObserver() {
        StoryError first = null;
        while (observer != null && !observing && !observed.get().equals(lastObserved)) {
            Value before = lastObserved;
            lastObserved = observed.get();
            observing = true;
            try {
                observer.changed(observedName, before, lastObserved);
            } catch (RuntimeException | Error thrown) {
                StoryError failure = failure("an observer of `" + observedName + "`", thrown);
                first = first == null ? failure : first;
            }
            observing = false;
        }
        return first;
    }
}
