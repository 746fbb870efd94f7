package dev.dormouse.runtime.internal.watch;

/** An element of a {@link MinHeap}. It knows its own index, so it can be removed from the middle. */
public class HeapEntry {
    /** Must not change while it is in a heap. */
    public long key;

    /** Negative while it is in no heap. */
    int heapIndex = -1;
}
