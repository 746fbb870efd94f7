package dev.dormouse.cli.play.local;

import dev.dormouse.cli.storyfile.WatchedFolder;

/** Says when a story's files have been edited. It looks, since notifications miss network drives and renames. */
final class SourceWatch {
    static final long PERIOD_MILLIS = 150;

    private WatchedFolder sources;
    private String handled;
    private String lastSeen;
    private long lastPollNanos = System.nanoTime();

    SourceWatch(WatchedFolder sources) {
        this.sources = sources;
        this.handled = sources.fingerprintWhenRead();
        this.lastSeen = handled;
    }

    /** Goes on with the files of a new reading. */
    void follow(WatchedFolder reread) {
        sources = reread;
        handled = reread.fingerprintWhenRead();
    }

    /** True once for each edit, when it has stood for a period: editors empty a file before they fill it. */
    boolean pollForEdit() {
        long now = System.nanoTime();
        if (now - lastPollNanos < PERIOD_MILLIS * 1_000_000) {
            return false;
        }
        lastPollNanos = now;
        String fingerprint = sources.fingerprint();
        boolean edited = fingerprint.equals(lastSeen) && !fingerprint.equals(handled);
        lastSeen = fingerprint;
        if (edited) {
            handled = fingerprint;
        }
        return edited;
    }
}
