package dev.dormouse.runtime.internal.host;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.internal.value.StoryError;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls the game's listener. What it throws is deferred until the story has finished running. */
public final class ListenerDispatcher implements Consumer<Line> {
    /** A batch of a million faults must not keep a million exceptions. */
    private static final int MAX_SUPPRESSED = 20;

    private enum Kind {
        OFFERED,
        CHOICES_CHANGED,
        PICK_REFUSED,
        ENDED,
        FAULTED,
        WARNED
    }

    /** The last line that a flow said, whoever received it. */
    public @Nullable Line lastLine;

    public @Nullable WakeObserver wakeObserver;

    /** Runs whenever a call that ran the story is about to return. */
    public volatile @Nullable Runnable atRest;

    private StoryListener listener = new StoryListener() {};

    private @Nullable Throwable deferred;
    private final ReentrancyGuard guard;

    public ListenerDispatcher(ReentrancyGuard guard) {
        this.guard = guard;
    }

    public StoryListener get() {
        return listener;
    }

    public void set(StoryListener newListener) {
        listener = Objects.requireNonNull(newListener);
    }

    @Override
    public void accept(Line line) {
        deliver(line, this);
    }

    /** Gives a line to a reader; this one stands for the listener. What that throws faults the flow. */
    @SuppressWarnings("ReferenceEquality")
    public void deliver(Line line, Consumer<? super Line> reader) {
        try {
            if (reader == this) {
                listener.onLine(line);
            } else {
                reader.accept(line);
            }
        } catch (Throwable e) {
            deferIfError(e);
            throw StoryError.hostFailed("the host's reader of lines", e);
        }
    }

    /** A flow whose live choices are all hidden offers none yet. */
    public void offered(Flow flow) {
        if (!flow.choices().isEmpty()) {
            dispatch(Kind.OFFERED, flow, flow);
        }
    }

    public void choicesChanged(Flow flow) {
        dispatch(Kind.CHOICES_CHANGED, flow, flow);
    }

    public void pickRefused(Flow flow, Choice choice) {
        dispatch(Kind.PICK_REFUSED, flow, choice);
    }

    public void ended(Flow flow) {
        dispatch(Kind.ENDED, flow, flow);
    }

    public void faulted(Fault fault) {
        dispatch(Kind.FAULTED, fault, fault);
    }

    public void warned(Fault warning) {
        dispatch(Kind.WARNED, warning, warning);
    }

    /** A switch, not lambdas: the first lambda costs a cold JVM tens of milliseconds. */
    private void dispatch(Kind kind, Object subject, Object detail) {
        try {
            switch (kind) {
                case OFFERED -> listener.onChoices((Flow) subject);
                case CHOICES_CHANGED -> listener.onChoicesChanged((Flow) subject);
                case PICK_REFUSED -> listener.onPickRefused((Flow) subject, (Choice) detail);
                case ENDED -> listener.onEnd((Flow) subject);
                case FAULTED -> listener.onFault((Fault) subject);
                case WARNED -> listener.onWarning((Fault) subject);
            }
        } catch (Throwable thrown) {
            defer(thrown);
        }
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    public void defer(Throwable thrown) {
        if (deferred == null) {
            deferred = thrown;
        } else if (deferred != thrown && deferred.getSuppressed().length < MAX_SUPPRESSED) {
            deferred.addSuppressed(thrown);
        }
    }

    /** Ends a call of the host's. It does nothing while the story is running, as the call that runs it ends later. */
    public void throwDeferred() {
        if (guard.isBusy()) {
            return;
        }
        Runnable task = atRest;
        if (task != null) {
            task.run();
        }
        Throwable thrown = deferred;
        deferred = null;
        if (thrown != null) {
            ListenerDispatcher.<RuntimeException>rethrow(thrown);
        }
    }

    public Consumer<Error> errorSink() {
        return new Consumer<>() {
            @Override
            public void accept(Error error) {
                defer(error);
            }
        };
    }

    /** An exception from game code becomes a fault of the flow. An {@link Error} does too, but also reaches the game. */
    public void deferIfError(Throwable thrown) {
        if (thrown instanceof Error) {
            defer(thrown);
        }
    }

    /** A listener in another JVM language can throw a checked exception. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
