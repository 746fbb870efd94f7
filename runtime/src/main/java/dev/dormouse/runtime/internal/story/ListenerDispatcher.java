package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.StoryListener;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells the listener, and holds back what it throws until the story is in order again. */
final class ListenerDispatcher implements Consumer<Line> {
    /** A batch of a million faults must not keep a million exceptions. */
    private static final int MOST_SUPPRESSED = 20;

    private enum Kind {
        OFFERED,
        CHOICES_CHANGED,
        PICK_REFUSED,
        ENDED,
        FAULTED,
        WARNED
    }

    StoryListener listener = new StoryListener() {};

    private @Nullable RuntimeException held;

    @Override
    public void accept(Line line) {
        listener.onLine(line);
    }

    /** A flow whose live choices are all hidden offers none yet. */
    void offered(Flow flow) {
        if (!flow.choices().isEmpty()) {
            tell(Kind.OFFERED, flow, flow);
        }
    }

    void choicesChanged(Flow flow) {
        tell(Kind.CHOICES_CHANGED, flow, flow);
    }

    void pickRefused(Flow flow, Choice choice) {
        tell(Kind.PICK_REFUSED, flow, choice);
    }

    void ended(Flow flow) {
        tell(Kind.ENDED, flow, flow);
    }

    void faulted(Fault fault) {
        tell(Kind.FAULTED, fault, fault);
    }

    void warned(Fault warning) {
        tell(Kind.WARNED, warning, warning);
    }

    /** A switch, not lambdas: the first lambda costs a cold JVM tens of milliseconds. */
    private void tell(Kind kind, Object subject, Object detail) {
        try {
            switch (kind) {
                case OFFERED -> listener.onChoices((Flow) subject);
                case CHOICES_CHANGED -> listener.onChoicesChanged((Flow) subject);
                case PICK_REFUSED -> listener.onPickRefused((Flow) subject, (Choice) detail);
                case ENDED -> listener.onEnd((Flow) subject);
                case FAULTED -> listener.onFault((Fault) subject);
                case WARNED -> listener.onWarning((Fault) subject);
            }
        } catch (RuntimeException thrown) {
            hold(thrown);
        }
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    void hold(RuntimeException thrown) {
        if (held == null) {
            held = thrown;
        } else if (held != thrown && held.getSuppressed().length < MOST_SUPPRESSED) {
            held.addSuppressed(thrown);
        }
    }

    void throwHeld() {
        RuntimeException thrown = held;
        held = null;
        if (thrown != null) {
            throw thrown;
        }
    }
}
