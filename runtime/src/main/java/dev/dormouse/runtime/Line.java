package dev.dormouse.runtime;

import java.util.List;

/**
 * One line of a story. Immutable.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Line {
    /** {@return the text, with no line end; empty for a blank line or one that has only tags} */
    String text();

    /** {@return the tags, without their {@code #}} */
    List<String> tags();

    /** {@return false for text that was cut short by choices, a sleep or the end, where ink gives no newline} */
    boolean endsWithNewline();

    /** {@return the flow that said it} */
    Flow flow();

    /** {@return where its first words are written} */
    Location location();
}
