package dev.dormouse.cli.text;

import dev.dormouse.runtime.Location;
import java.util.Collection;

/**
 * Builds a JSON object on one line, with its keys in the order given. A generator from a library would add a tenth to
 * the time that {@code play --json} takes to start.
 */
public final class JsonObject {
    private static final String HEX = "0123456789abcdef";

    private final StringBuilder members = new StringBuilder();

    /** Starts an event of the protocol. */
    public static JsonObject event(String type) {
        return new JsonObject().with("type", type);
    }

    /** Adds a member: a string, a finite number, a boolean, another object, or a collection of such values. */
    public JsonObject with(String key, Object value) {
        if (members.length() > 0) {
            members.append(',');
        }
        quote(key);
        members.append(':');
        add(value);
        return this;
    }

    /** Adds {@code knot}, {@code file}, {@code line} and {@code column}. */
    public JsonObject at(Location location) {
        return with("knot", location.knot())
                .with("file", location.file())
                .with("line", location.line())
                .with("column", location.column());
    }

    private void add(Object value) {
        if (value instanceof Number || value instanceof Boolean || value instanceof JsonObject) {
            members.append(value);
        } else if (value instanceof Collection<?> items) {
            members.append('[');
            String separator = "";
            for (Object item : items) {
                members.append(separator);
                add(item);
                separator = ",";
            }
            members.append(']');
        } else {
            quote(value.toString());
        }
    }

    private void quote(String text) {
        members.append('"');
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '"' || c == '\\') {
                members.append('\\').append((char) c);
            } else if (c == '\n') {
                members.append("\\n");
            } else if (SafeText.isUnsafe(c)) {
                // More than JSON demands: some readers end a line at U+0085 or U+2028, and terminals obey U+009B.
                members.append("\\u");
                for (int shift = 12; shift >= 0; shift -= 4) {
                    members.append(HEX.charAt((c >> shift) & 0xF));
                }
            } else {
                members.appendCodePoint(c);
            }
        }
        members.append('"');
    }

    /** The object and a line end. */
    public String line() {
        return "{" + members + "}\n";
    }

    @Override
    public String toString() {
        return "{" + members + "}";
    }
}
