package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.Output;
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

    private final Queue<PendingCall> answered;
    private @Nullable Object answer;
    private @Nullable Throwable failure;
    private volatile boolean done;

    public PendingCall(FlowState flow, int external, Output unfinished, Queue<PendingCall> answered) {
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
        answered.add(this);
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
