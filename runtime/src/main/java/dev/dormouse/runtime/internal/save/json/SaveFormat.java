package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.Policy;

/** What the writer and the reader agree on. */
final class SaveFormat {
    /** Raise it when the layout changes, and go on reading the earlier ones. */
    static final int VERSION = 2;

    static final String VERSION_KEY = "dormouseSave";

    private SaveFormat() {}

    static String spell(Policy.Kind kind) {
        return switch (kind) {
            case ONCE -> "once";
            case PERSISTENT -> "persistent";
            case LATCH -> "latch";
        };
    }
}
