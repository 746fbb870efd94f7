package dev.dormouse.runtime.internal.vm;

/** Something that a flow does to others. It waits until no look-ahead can take it back. */
public sealed interface DeferredEffect {
    record Spawn(int place, StackImage stack) implements DeferredEffect {}

    record StopAll(int place) implements DeferredEffect {}

    record Warning(TracedError error) implements DeferredEffect {}
}
