package dev.dormouse.cli.play.remote;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.protocol.RoomName;
import java.net.IDN;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
        boolean secure = scheme.equals("https") || scheme.equals("wss");
        String authority = uri.getHost() == null ? asciiAuthority(uri.getRawAuthority()) : uri.getRawAuthority();
        if (!scheme.matches("(http|ws)s?") || authority == null || uri.getPort() > MAX_PORT) {
            throw invalid(text, "write it as http://HOST:PORT/ROOM");
        } else if (secure && uri.getHost() == null && authority.contains("_")) {
            throw invalid(text, "a certificate cannot name a host that has `_` in it");
        }
        String path = uri.getRawPath().replaceFirst("/$", "");
        if (path.isEmpty()) {
            throw invalid(text, "it names no room; add any name, as in http://" + uri.getRawAuthority() + "/attic");
        } else if (RoomName.parse(path.substring(path.lastIndexOf('/') + 1)).isEmpty()) {
            throw invalid(text, RoomName.RULE);
        }
        String rest = (secure ? "s://" : "://") + authority + path;
        return new RoomAddress("http" + rest, URI.create("ws" + rest));
    }

    /** For a host name that {@link URI} does not take as one: with an underscore, or letters beyond ASCII. */
    private static @Nullable String asciiAuthority(@Nullable String authority) {
        Matcher parts = Pattern.compile("([\\p{L}\\p{M}\\p{N}_.-]+)(?::(\\d{1,5}))?")
                .matcher(authority == null ? "" : authority);
        if (!parts.matches() || (parts.group(2) != null && Integer.parseInt(parts.group(2)) > MAX_PORT)) {
            return null;
        }
        try {
            return IDN.toASCII(parts.group(1)) + (parts.group(2) == null ? "" : ":" + parts.group(2));
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    private static CommandFailure invalid(String text, String reason) {
        return RoomCode.BAD_ADDRESS.failure("`" + text + "` is not the address of a room: " + reason);
    }
}
