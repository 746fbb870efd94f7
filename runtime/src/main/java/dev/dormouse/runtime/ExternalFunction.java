package dev.dormouse.runtime;

import java.util.List;

/**
 * The host's side of an {@code EXTERNAL}.
 *
 * @param <R> a {@link Value}, or the promise of one
 */
@FunctionalInterface
public interface ExternalFunction<R> {
    /**
     * Answers a call. An exception faults the calling flow, and becomes the fault's cause.
     *
     * @param arguments one for each parameter
     * @return the result; {@link Value#none()} if there is none
     */
    R call(List<Value> arguments);
}
