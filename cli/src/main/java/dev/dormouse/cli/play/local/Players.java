package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Who is playing. Immutable.
 *
 * @param names those who have not left, in the order in which they joined
 * @param current the one who has the keyboard; empty once all have left
 * @param named false for the one player of a game without {@code --players}, who picks for every flow
 */
public record Players(List<String> names, String current, boolean named) {
    public static final Players ONE = new Players(List.of("player"), "player", false);

    /**
     * Reads names that are separated by commas.
     *
     * @throws CommandFailure if one is empty or comes twice
     */
    public static Players parse(String list) {
        Set<String> names = new LinkedHashSet<>();
        for (String part : list.split(",", -1)) {
            if (part.isBlank()) {
                throw CommandFailure.badRequest(CliCode.BAD_VALUE.error(
                        CommandInterpreter.quote(list) + " has an empty name; write the players as Ann,Bob"));
            } else if (!names.add(part.strip())) {
                throw CommandFailure.badRequest(
                        CliCode.BAD_VALUE.error("two players are named " + CommandInterpreter.quote(part.strip())));
            }
        }
        return of(List.copyOf(names));
    }

    /** The first has the keyboard. */
    public static Players of(List<String> names) {
        return new Players(names, names.isEmpty() ? "" : names.get(0), true);
    }

    /** Adds them to a story that has not run yet, and returns it. */
    public Story join(Story story) {
        for (String name : names) {
            story.addPlayer(name);
        }
        story.setPlayerCount(names.size());
        return story;
    }

    /** The players to go on with after loading a save that does not list any. */
    Players afterLoading(Story story) {
        Set<String> owners = new LinkedHashSet<>();
        for (Flow flow : named ? story.flows() : List.<Flow>of()) {
            owners.add(flow.player());
        }
        owners.remove("");
        if (named && !names.isEmpty() && names.containsAll(owners)) {
            return this;
        }
        return ONE.names.containsAll(owners) ? ONE : of(List.copyOf(owners));
    }

    Players switchTo(String name) {
        if (!names.contains(name)) {
            throw CommandFailure.badRequest(CliCode.NO_SUCH_NAME.error("no player is named "
                    + CommandInterpreter.quote(name)
                    + (names.isEmpty() ? "; all have left" : "; the players are " + String.join(", ", names))));
        }
        return new Players(names, name, named);
    }

    Players withoutCurrent() {
        if (names.isEmpty()) {
            throw CommandFailure.badRequest(CliCode.NO_SUCH_NAME.error("every player has left already"));
        }
        List<String> rest = new ArrayList<>(names);
        rest.remove(current);
        return new Players(List.copyOf(rest), rest.isEmpty() ? "" : rest.get(0), named);
    }

    /** Those who hear a line. The one unnamed player also stands in for the players of a game's save. */
    List<String> audienceOf(Line line) {
        List<String> audience = new ArrayList<>();
        for (String name : names) {
            if (line.isHeardBy(name) || (!named && line.channels().isEmpty())) {
                audience.add(name);
            }
        }
        return audience;
    }
}
