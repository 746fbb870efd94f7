package dev.dormouse.runtime.internal.vm;

/** Something that a flow does outside itself. It is deferred until no look-ahead can undo it. */
public sealed interface DeferredEffect {
    /** Starts a flow. */
    final class Spawn implements DeferredEffect {
        public final int place;
        public final StackImage stack;

        /** The number in its name, once the story has had to know that; otherwise 0. */
        public int ordinal;

        Spawn(int place, StackImage stack) {
            this.place = place;
            this.stack = stack;
        }
    }

    record StopOne(String name) implements DeferredEffect {}

    record StopAll(int place) implements DeferredEffect {}

    record Warning(TracedError error) implements DeferredEffect {}
}
