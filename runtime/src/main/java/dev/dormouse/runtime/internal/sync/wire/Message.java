package dev.dormouse.runtime.internal.sync.wire;

import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Stats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a room tells a client reliably and in order. Patches carry these as one stream of bytes, cut anywhere. */
public sealed interface Message {
    /**
     * The first message of a connection.
     *
     * @param resumed whether the token already had a seat
     * @param missedEvents whether some that the client lacks are no longer kept
     * @param flow the player's first flow, or {@code main} if they share it; empty if it is gone
     * @param lastPick the number of the seat's last pick
     * @param variables a variable's id is its index here
     * @param story null in version 1
     */
    record Welcome(
            boolean resumed,
            boolean missedEvents,
            String name,
            String flow,
            String title,
            int patchIntervalMillis,
            long lastPick,
            List<RoomClient.Variable> variables,
            @Nullable StoryInfo story)
            implements Message {}

    /**
     * What version 2 adds to the welcome.
     *
     * @param file the name of the story's main file, without its folder
     * @param tags its global tags
     * @param languages the tags of its translations
     * @param listsVariables false for plain ink, whose writer never meant readers to see its variables
     */
    record StoryInfo(String file, List<String> tags, List<String> languages, boolean listsVariables) {}

    /** An entry of the room's event log. Numbers rise, and skip the entries that are for other players. */
    record Event(long number, RoomEvent event, List<String> ids) implements Message {}

    /** An event that says that a player has started the story again, and with it the room's clock. */
    record Restarted(long number, String player) implements Message {}

    /**
     * The choices that the player has now, in place of any earlier ones.
     *
     * @param ids the ids of each choice's units; empty in version 1
     * @param deadlineMillis when they are withdrawn, in world time
     * @param restart what to send in order to play again, or 0 while that is not allowed
     */
    record Choices(
            RoomClient.Prompt prompt,
            List<List<String>> ids,
            @Nullable Long deadlineMillis,
            long restart) implements Message {}

    /**
     * The answer to a request for a language. Later messages are in the language that it names.
     *
     * @param found false if the story lacks the language, so that nothing has changed
     * @param resent whether the history follows again
     */
    record LanguageSet(long request, boolean found, String tag, boolean rightToLeft, boolean resent)
            implements Message {}

    /** The answer to a pick. It follows the events and choices that the pick brought about. */
    record Verdict(long pick, boolean taken) implements Message {}

    record Players(List<RoomClient.Player> players) implements Message {}

    /** More names that must stay text. Each comes before any event that can hold it. */
    record Names(List<String> names) implements Message {}

    record Counters(Stats stats) implements Message {}
}
