package dev.dormouse.runtime;

/** Is notified when a variable changes. */
@FunctionalInterface
public interface Observer {
    /**
     * Called once a change is certain: with the line or the turn that made it, or at once for the host's own write.
     * Writes in between that cancel out are no change. An exception faults the flow that wrote.
     *
     * @param name the variable
     * @param before its value when this observer was last notified
     * @param after its value now
     */
    void changed(String name, Value before, Value after);
}
