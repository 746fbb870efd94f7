package dev.dormouse.runtime.internal.host;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who hears a line. Immutable.
 *
 * @param everyone whether it is for all players, later arrivals too
 * @param players those who hear it otherwise. The one reader of a story with no player knot is {@code ""}.
 * @param except a player who does not hear it in any case
 * @param channels where the story sent it; empty for the default audience
 */
public record Audience(
        boolean everyone, Set<String> players, @Nullable String except, List<String> channels) {
    public static final Audience EVERYONE = new Audience(true, Set.of(), null, List.of());

    public boolean includes(String reader) {
        return !reader.equals(except) && (everyone || players.contains(reader));
    }
}
