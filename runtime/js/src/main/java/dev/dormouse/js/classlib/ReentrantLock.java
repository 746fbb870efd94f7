package dev.dormouse.js.classlib;

/** JavaScript has one thread, so a lock is always free. */
public final class ReentrantLock {
    public boolean tryLock() {
        return true;
    }

    public void lock() {}

    public void unlock() {}
}
