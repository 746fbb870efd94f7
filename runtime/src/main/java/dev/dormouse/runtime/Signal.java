package dev.dormouse.runtime;

/**
 * Tells a story that the answers of some queries may have changed. Get one from {@link Story#newSignal}.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Signal {
    /** Makes the next wake pass check the conditions that use those queries. Call it on the story's own thread. */
    void raise();
}
