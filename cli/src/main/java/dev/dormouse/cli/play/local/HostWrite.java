package dev.dormouse.cli.play.local;

import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import org.jspecify.annotations.Nullable;

/**
 * A write by {@code :set} or {@code :poke}.
 *
 * @param key null unless the variable is a table
 * @param queued whether it waits for the next tick
 */
record HostWrite(String name, @Nullable Value key, Value value, boolean queued) {
    void applyTo(Story story) {
        if (key == null && queued) {
            story.queue(name, value);
        } else if (key == null) {
            story.set(name, value);
        } else if (queued) {
            story.queue(name, key, value);
        } else {
            story.set(name, key, value);
        }
    }

    /** The characters of its strings. */
    int textLength() {
        return (key instanceof Value.StringValue text ? text.value().length() : 0)
                + (value instanceof Value.StringValue text ? text.value().length() : 0);
    }
}
