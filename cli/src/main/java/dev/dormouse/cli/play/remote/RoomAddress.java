package dev.dormouse.cli.play.remote;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.protocol.RoomName;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** Where a room is: its page for people, and its WebSocket. */
public record RoomAddress(String page, URI socket) {
    private static final int MAX_PORT = 65_535;

    /** Reads {@code http://HOST:PORT/ROOM}, or throws a {@link CommandFailure}. The scheme may be left out. */
    public static RoomAddress parse(String text) {
        URI uri;
        try {
            uri = new URI(text.contains("://") ? text : "http://" + text);
        } catch (URISyntaxException e) {
            throw invalid(text, e.getReason().toLowerCase(Locale.ROOT));
        }
        String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
        if (!scheme.matches("(http|ws)s?") || uri.getHost() == null || uri.getPort() > MAX_PORT) {
            throw invalid(text, "write it as http://HOST:PORT/ROOM");
        }
        String path = uri.getRawPath().replaceFirst("/$", "");
        if (path.isEmpty()) {
            throw invalid(text, "it names no room; add any name, as in http://" + uri.getRawAuthority() + "/attic");
        } else if (RoomName.parse(path.substring(path.lastIndexOf('/') + 1)).isEmpty()) {
            throw invalid(text, RoomName.RULE);
        }
        String rest = (scheme.equals("https") || scheme.equals("wss") ? "s://" : "://") + uri.getRawAuthority() + path;
        return new RoomAddress("http" + rest, URI.create("ws" + rest));
    }

    private static CommandFailure invalid(String text, String reason) {
        return RoomCode.BAD_ADDRESS.failure("`" + text + "` is not the address of a room: " + reason);
    }
}
