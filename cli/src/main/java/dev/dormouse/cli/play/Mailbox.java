package dev.dormouse.cli.play;

import org.jspecify.annotations.Nullable;

/**
 * Passes input, one item at a time, from the thread that reads it to the thread that plays. {@link #run} wakes the
 * playing thread without an item.
 */
public final class Mailbox<T> implements Runnable {
    private @Nullable T item;
    private boolean woken;

    /** Blocks until the previous item has been taken. */
    public synchronized void post(T next) throws InterruptedException {
        while (item != null) {
            wait();
        }
        item = next;
        notifyAll();
    }

    @Override
    public synchronized void run() {
        woken = true;
        notifyAll();
    }

    /** The next piece of input, or null if a wake-up or the timeout came first. */
    public synchronized @Nullable T take(long timeoutMillis) throws InterruptedException {
        long start = System.nanoTime();
        long leftMillis = timeoutMillis;
        while (item == null && !woken && leftMillis > 0) {
            wait(leftMillis);
            leftMillis = timeoutMillis - (System.nanoTime() - start) / 1_000_000;
        }
        T taken = item;
        item = null;
        woken = false;
        notifyAll();
        return taken;
    }
}
