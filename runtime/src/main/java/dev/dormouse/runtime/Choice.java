package dev.dormouse.runtime;

import java.util.List;

/**
 * A choice that a flow has offered. It stays the same object for as long as that offer lasts.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Choice {
    /** {@return the text to show} */
    String text();

    /** {@return the tags, without their {@code #}} */
    List<String> tags();

    /** {@return where it is written} */
    Location location();
}
