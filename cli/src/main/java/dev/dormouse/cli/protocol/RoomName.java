package dev.dormouse.cli.protocol;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The names of rooms, which are safe in addresses, logs and file names. Letter case does not count. */
public final class RoomName {
    public static final String RULE =
            "a room's name is 1 to 64 of a-z, 0-9, - and _, starts with a letter or a digit, and is not `health`";

    private static final Pattern ALLOWED =
            Pattern.compile("(?!health$)[a-z0-9][a-z0-9_-]{0,63}", Pattern.CASE_INSENSITIVE);

    private RoomName() {}

    public static Optional<String> parse(String text) {
        return ALLOWED.matcher(text).matches() ? Optional.of(text.toLowerCase(Locale.ROOT)) : Optional.empty();
    }
}
