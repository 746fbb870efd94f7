package dev.dormouse.cli.play.remote;

import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.Value;
import java.util.StringJoiner;

/** What the terminal keeps beside the prompt: the connection, who is here, and the countdowns that are running. */
final class StatusLine {
    private StatusLine() {}

    static String of(RoomClient client) {
        if (!client.isConnected()) {
            return "connection lost, trying again...";
        }
        StringJoiner parts = new StringJoiner("  |  ");
        parts.add("connected, " + Math.round(client.clock().smoothedRtt()) + " ms");
        parts.add(client.players().stream().filter(RoomClient.Player::connected).count() + " here");
        double nowSeconds = client.clock().renderNow() / 1000;
        for (RoomClient.Variable variable : client.variables()) {
            Value value = variable.countdown() ? client.get(variable.name()).orElse(null) : null;
            if (value instanceof Value.IntValue || value instanceof Value.FloatValue) {
                double seconds = client.time(variable.name())
                        .map(time -> time.toMillis() / 1000.0)
                        .orElse((double) value.asFloat());
                long left = (long) Math.ceil(seconds - nowSeconds);
                if (left > 0) {
                    parts.add(variable.name().replace('_', ' ') + " " + left / 60 + ":" + left % 60 / 10 + left % 10);
                }
            }
        }
        return parts.toString();
    }
}
