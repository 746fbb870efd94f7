package dev.dormouse.js.classlib;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Carries a promise's result to one action. A promise never settles before the runtime has set that action. */
public final class CompletableFuture<T> implements CompletionStage<T> {
    private BiConsumer<? super @Nullable T, ? super @Nullable Throwable> action = (result, failure) -> {};

    @Override
    public CompletionStage<T> whenComplete(BiConsumer<? super @Nullable T, ? super @Nullable Throwable> action) {
        this.action = action;
        return this;
    }

    public boolean complete(T result) {
        action.accept(result, null);
        return true;
    }

    public boolean completeExceptionally(Throwable failure) {
        action.accept(null, failure);
        return true;
    }
}
