package dev.dormouse.cli.play.local;

import java.util.List;

/**
 * What {@code play} keeps beside a story's own save.
 *
 * @param promptOrder the flows that have offered choices, the latest last; empty if loading gives this order anyway
 */
public record HostState(List<String> promptOrder, Players players) {
    static final HostState DEFAULT = new HostState(List.of(), Players.ONE);
}
