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

    /**
     * Gives the text in another language, such as for a second player.
     *
     * @param language as for {@link Story#setLanguage}
     * @return the text as it would have been in that language
     * @throws IllegalArgumentException if the story has no such language
     */
    String text(String language);

    /** {@return the ids of the source lines that gave its words, in order, by which a game can find a recording} */
    List<String> ids();

    /** {@return the tags, without their {@code #}} */
    List<String> tags();

    /** {@return false for text that was cut short by choices, a sleep or the end, where ink gives no newline} */
    boolean endsWithNewline();

    /** {@return the flow that said it} */
    Flow flow();

    /**
     * {@return whether a player hears it} That was settled when the line ended. A story with no {@code #@player} knot has
     * one reader, and any name stands for that reader.
     *
     * @param player as given to {@link Story#addPlayer}
     */
    boolean isHeardBy(String player);

    /** {@return the channels that {@code SPEAK_TO} or {@code #@to} sent it to; empty for the default audience} */
    List<String> channels();

    /** {@return where its first words are written} */
    Location location();
}
