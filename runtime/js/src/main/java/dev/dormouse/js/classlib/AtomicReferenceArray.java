package dev.dormouse.js.classlib;

import org.jspecify.annotations.Nullable;

/** Holds Jackson's spare buffers. */
public final class AtomicReferenceArray<E> {
    private final @Nullable Object[] elements;

    public AtomicReferenceArray(int length) {
        elements = new Object[length];
    }

    public @Nullable Object get(int index) {
        return elements[index];
    }

    public void set(int index, @Nullable E element) {
        elements[index] = element;
    }

    public @Nullable Object getAndSet(int index, @Nullable E element) {
        Object old = elements[index];
        elements[index] = element;
        return old;
    }
}
