package dev.dormouse.js.classlib;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The one method that the runtime calls. */
public interface CompletionStage<T> {
    CompletionStage<T> whenComplete(BiConsumer<? super @Nullable T, ? super @Nullable Throwable> action);
}
