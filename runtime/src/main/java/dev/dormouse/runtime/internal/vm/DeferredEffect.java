package dev.dormouse.runtime.internal.vm;

/** Something that a flow does outside itself. It is deferred until no look-ahead can undo it. */
public sealed interface DeferredEffect {
    record Spawn(int place, StackImage stack) implements DeferredEffect {}

    record StopAll(int place) implements DeferredEffect {}

    record Warning(TracedError error) implements DeferredEffect {}
}
