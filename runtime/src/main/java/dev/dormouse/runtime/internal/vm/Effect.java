package dev.dormouse.runtime.internal.vm;

/** Something that a flow does to others. It waits until no look-ahead can take it back. */
public sealed interface Effect {
    record Spawn(int place, StackImage stack) implements Effect {}

    record StopAll(int place) implements Effect {}

    record Warning(Mishap mishap) implements Effect {}
}
