package dev.dormouse.cli.play.local;

import static dev.dormouse.cli.play.CommandInterpreter.quote;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Duration;

/** Reads the values that are typed after commands. */
final class LiteralParser {
    /** Some 30,000 years, which is well short of the end of world time. */
    private static final long LAST_SECOND = 1_000_000_000_000L;

    /** Longer numbers add no precision, and take quadratic time to parse. */
    private static final int MAX_NUMBER_LENGTH = 100;

    private LiteralParser() {}

    /** Reads an ink literal. */
    static Value value(String text, Program program) {
        if (text.equals("true") || text.equals("false")) {
            return Value.of(text.equals("true"));
        } else if (isNumber(text)) {
            return text.contains(".") ? decimal(text) : Value.of(integer(text));
        } else if (text.startsWith("\"")) {
            return Value.of(string(text));
        } else if (text.startsWith("->")) {
            return Value.divert(text.substring(2).strip());
        } else if (text.startsWith("(") && text.endsWith(")")) {
            return list(text.substring(1, text.length() - 1), program);
        }
        try {
            return program.list(text);
        } catch (IllegalArgumentException notAnItem) {
            throw badValue(
                    quote(text) + " is neither an item of just one list nor a value such as 3, 2.5, true, \"text\","
                            + " (rope, lamp) or -> knot");
        }
    }

    /** The start of a text, up to the first white space that is outside quotes and brackets. */
    static String firstLiteral(String text) {
        boolean quoted = false;
        boolean bracketed = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (quoted && c == '\\') {
                i++;
            } else if (c == '"') {
                quoted = !quoted;
            } else if (!quoted && (c == '(' || c == ')')) {
                bracketed = c == '(';
            } else if (!quoted && !bracketed && Character.isWhitespace(c)) {
                return text.substring(0, i);
            }
        }
        return text;
    }

    static int integer(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw badValue(
                    quote(text) + " is not a whole number from " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE);
        }
    }

    /** Parses a file name. There is no shell here, but people type quotes and {@code ~} from habit, so both work. */
    static Path file(String text) {
        boolean quoted = text.length() > 2 && text.startsWith("\"") && text.endsWith("\"");
        String name = quoted ? text.substring(1, text.length() - 1) : text;
        return UserFiles.path(name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
    }

    /** Reads how far to move a clock that stands at {@code now}. */
    static Duration seconds(String text, Duration now) {
        if (!isNumber(text) || text.startsWith("-")) {
            throw badValue(quote(text) + " is not a number of seconds, such as 0, 10 or 0.5");
        }
        BigDecimal seconds = new BigDecimal(text);
        if (seconds.compareTo(BigDecimal.valueOf(LAST_SECOND - now.toSeconds())) > 0) {
            throw badValue("the clock cannot be moved past " + LAST_SECOND + " seconds");
        }
        BigDecimal nanos = seconds.remainder(BigDecimal.ONE).movePointRight(9).setScale(0, RoundingMode.HALF_UP);
        return Duration.ofSeconds(seconds.longValue(), nanos.longValue());
    }

    private static boolean isNumber(String text) {
        int digits = 0;
        int points = 0;
        for (int i = text.startsWith("-") ? 1 : 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '.') {
                points++;
            } else if (c >= '0' && c <= '9') {
                digits++;
            } else {
                return false;
            }
        }
        return digits > 0 && digits <= MAX_NUMBER_LENGTH && points <= 1;
    }

    private static Value decimal(String text) {
        float number = Float.parseFloat(text);
        if (Float.isInfinite(number)) {
            throw badValue(quote(text) + " is too large for ink's decimal numbers");
        }
        return new Value.FloatValue(number);
    }

    private static String string(String text) {
        StringBuilder content = new StringBuilder();
        int i = 1;
        for (; i < text.length() && text.charAt(i) != '"'; i++) {
            if (text.charAt(i) == '\\' && i + 1 < text.length()) {
                i++;
            }
            content.append(text.charAt(i));
        }
        if (i != text.length() - 1) {
            throw badValue(quote(text) + " must end with its closing quote; write \\\" for a quote inside it");
        }
        return content.toString();
    }

    private static Value list(String inside, Program program) {
        String[] items = inside.isBlank() ? new String[0] : inside.split(",", -1);
        for (int i = 0; i < items.length; i++) {
            items[i] = items[i].strip();
        }
        try {
            return program.list(items);
        } catch (IllegalArgumentException e) {
            throw badValue(String.valueOf(e.getMessage()));
        }
    }

    private static CommandFailure badValue(String message) {
        return CommandFailure.badRequest(CliCode.BAD_VALUE.error(message));
    }
}
