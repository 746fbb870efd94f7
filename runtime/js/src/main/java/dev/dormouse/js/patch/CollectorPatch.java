package dev.dormouse.js.patch;

import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/** One of fastutil's sets makes a collector as it loads. Nothing uses it, and it brings in reflection on every enum. */
public final class CollectorPatch {
    private CollectorPatch() {}

    public static <T, R> @Nullable Collector<T, R, R> of(
            Supplier<R> supplier,
            BiConsumer<R, T> accumulator,
            BinaryOperator<R> combiner,
            Collector.Characteristics... characteristics) {
        return null;
    }
}
