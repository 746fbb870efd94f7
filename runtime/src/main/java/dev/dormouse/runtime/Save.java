package dev.dormouse.runtime;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A story's state at one moment, which has yet to be written out. Immutable, so any thread may use it while the story
 * goes on.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Save {
    /** {@return the text that {@link Story#save()} would have given} */
    String text();

    /**
     * Writes it as {@link Story#save(Path)} does: the file holds either all of the old content or all of the new.
     *
     * @param file where to write
     * @throws IOException if that fails
     */
    void write(Path file) throws IOException;
}
