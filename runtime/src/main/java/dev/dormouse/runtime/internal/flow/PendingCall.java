package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.Output;
import dev.dormouse.runtime.internal.vm.StackImage;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A call of an asynchronous external. Its answer may arrive on any thread, and the queue takes it to the story's. */
public final class PendingCall implements BiConsumer<@Nullable Object, @Nullable Throwable> {
    public final FlowState flow;
    public final int external;

    /** The line that the flow was in the middle of. */
    public final Output unfinished;

    /** The flow's stack with the call's arguments, from which the call can be made again after a load. */
    public final StackImage beforeCall;

    /** Null for a call that was loaded from a save, and has yet to be made again. */
    private final @Nullable Queue<PendingCall> answered;

    private @Nullable Object answer;
    private @Nullable Throwable failure;
    private volatile boolean done;

    public PendingCall(
            FlowState flow,
            int external,
            Output unfinished,
            StackImage beforeCall,
            @Nullable Queue<PendingCall> answered) {
        this.beforeCall = beforeCall;
        this.flow = flow;
        this.external = external;
        this.unfinished = unfinished;
        this.answered = answered;
    }

    @Override
    public void accept(@Nullable Object result, @Nullable Throwable thrown) {
        answer = result;
        failure = thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        done = true;
        Objects.requireNonNull(answered).add(this);
    }

    public boolean mustAskAgain() {
        return answered == null;
    }

    public boolean isAnswered() {
        return done;
    }

    public void pushAnswer(Externals externals, ValueStack stack) {
        if (failure != null) {
            throw StoryError.hostFailed(externals.describe(external), failure);
        }
        externals.pushAnswer(external, answer, stack);
    }
}
