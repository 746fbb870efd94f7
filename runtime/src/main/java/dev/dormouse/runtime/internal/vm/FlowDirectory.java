package dev.dormouse.runtime.internal.vm;

import org.jspecify.annotations.Nullable;

/** What the machine needs to know of the story's living flows. */
public interface FlowDirectory {
    /** A story with no flows, for a machine that runs apart from one. */
    FlowDirectory EMPTY = new FlowDirectory() {
        @Override
        public int lastOrdinal(int place) {
            return 0;
        }

        @Override
        public int countStartedAt(int place) {
            return 0;
        }

        @Override
        public @Nullable Fiber find(String name) {
            return null;
        }
    };

    /** How many flows have been named after a place. */
    int lastOrdinal(int place);

    int countStartedAt(int place);

    @Nullable
    Fiber find(String name);
}
