package dev.dormouse.cli.play.local;

import dev.dormouse.cli.storyfile.WatchedFolder;

/** Says when a story's files have been edited. It looks, since notifications miss network drives and renames. */
final class SourceWatch {
    static final long PERIOD_MILLIS = 150;

    private WatchedFolder sources;
    private String handled;
    private String lastSeen;
    private long lastLookNanos = System.nanoTime();

    SourceWatch(WatchedFolder sources) {
        this.sources = sources;
        this.handled = sources.stampsWhenRead();
        this.lastSeen = handled;
    }

    /** Goes on with the files of a new reading. */
    void follow(WatchedFolder reread) {
        sources = reread;
        handled = reread.stampsWhenRead();
    }

    /** True once for each edit, when it has stood for a period: editors empty a file before they fill it. */
    boolean sawEdit() {
        long now = System.nanoTime();
        if (now - lastLookNanos < PERIOD_MILLIS * 1_000_000) {
            return false;
        }
        lastLookNanos = now;
        String stamps = sources.stamps();
        boolean edited = stamps.equals(lastSeen) && !stamps.equals(handled);
        lastSeen = stamps;
        if (edited) {
            handled = stamps;
        }
        return edited;
    }
}
