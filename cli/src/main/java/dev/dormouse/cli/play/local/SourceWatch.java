package dev.dormouse.cli.play.local;

import dev.dormouse.cli.storyfile.WatchedFolder;

/** Detects edits to a story's files. It polls, because file notifications miss network drives and renames. */
public final class SourceWatch {
    public static final long PERIOD_MILLIS = 150;

    private WatchedFolder sources;
    private String handled;
    private String lastSeen;
    private long lastPollNanos = System.nanoTime();

    public SourceWatch(WatchedFolder sources) {
        this.sources = sources;
        this.handled = sources.fingerprintWhenRead();
        this.lastSeen = handled;
    }

    /** Switches to the files of a newly read version of the story. */
    public void follow(WatchedFolder reread) {
        sources = reread;
        handled = reread.fingerprintWhenRead();
    }

    /**
     * Returns true once for each edit, after the files have been unchanged for a period. Editors empty a file before
     * they write it.
     */
    public boolean pollForEdit() {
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
