package dev.dormouse.runtime;

import java.util.List;

/**
 * A choice that a flow has offered. It stays the same object for as long as that offer lasts.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Choice {
    /** {@return the text to show, in the story's language as it is now} */
    String text();

    /**
     * Gives the text in another language, such as for a second player.
     *
     * @param language as for {@link Story#setLanguage}
     * @return the text in that language
     * @throws IllegalArgumentException if the story has no such language
     */
    String text(String language);

    /** {@return the ids of the choice and of any function's lines that gave its words, in order} */
    List<String> ids();

    /** {@return the tags, without their {@code #}} */
    List<String> tags();

    /** {@return where it is written} */
    Location location();
}
