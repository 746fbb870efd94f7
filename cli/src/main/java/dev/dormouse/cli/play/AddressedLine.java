package dev.dormouse.cli.play;

import dev.dormouse.runtime.Line;
import java.util.List;

/**
 * A line in a game of several players.
 *
 * @param to those who hear it, in the order in which they joined; never empty
 * @param reader the player who has the keyboard
 */
public record AddressedLine(Line line, List<String> to, String reader) {}
