package dev.dormouse.js.json;

import dev.dormouse.runtime.internal.save.json.JsonReader;
import dev.dormouse.runtime.internal.save.json.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * Follows the brackets and commas, and leaves each string to {@code JSON.parse}. Given the whole text, that would reorder
 * keys, round large numbers and read {@code 1.0} as {@code 1}.
 */
public final class TextReader implements JsonReader {
    /** Jackson's limit on nesting, and on the digits of a number. */
    private static final int LIMIT = 1000;

    private static final String SPACES = " \t\r\n";

    private final String json;
    private final List<Level> open = new ArrayList<>();
    private int at;
    private @Nullable JsonToken token;
    private String key = "";
    private String text = "";

    /** An object or array that has not ended. */
    private static final class Level {
        final boolean isObject;
        int index = -1;
        String key = "";

        Level(boolean isObject) {
            this.isObject = isObject;
        }
    }

    public TextReader(String json) {
        this.json = json;
    }

    @Override
    public @Nullable JsonToken next() throws IOException {
        token = read();
        return token;
    }

    private @Nullable JsonToken read() throws IOException {
        if (open.isEmpty()) {
            skipSpaces();
            return at == json.length() ? null : value();
        } else if (token == JsonToken.FIELD_NAME) {
            require(take(':'));
            return value();
        }
        Level level = open.get(open.size() - 1);
        if (take(level.isObject ? '}' : ']')) {
            open.remove(open.size() - 1);
            return level.isObject ? JsonToken.END_OBJECT : JsonToken.END_ARRAY;
        }
        require(level.index++ < 0 || take(','));
        if (!level.isObject) {
            return value();
        }
        require(take('"'));
        key = string();
        level.key = key;
        return JsonToken.FIELD_NAME;
    }

    private JsonToken value() throws IOException {
        boolean isObject = take('{');
        if (isObject || take('[')) {
            open.add(new Level(isObject));
            require(open.size() <= LIMIT);
            return isObject ? JsonToken.START_OBJECT : JsonToken.START_ARRAY;
        } else if (take('"')) {
            text = string();
            return JsonToken.VALUE_STRING;
        }
        text = numberOrWord(json, at);
        require(!text.isEmpty());
        at += text.length();
        if (text.charAt(0) > '9' ? parse(text) == null : text.length() > LIMIT) {
            throw new IOException();
        }
        require(!open.isEmpty() || at == json.length() || SPACES.indexOf(json.charAt(at)) >= 0);
        return switch (text.charAt(0)) {
            case 't' -> JsonToken.VALUE_TRUE;
            case 'f' -> JsonToken.VALUE_FALSE;
            case 'n' -> JsonToken.VALUE_NULL;
            default -> isWhole(text) ? JsonToken.VALUE_NUMBER_INT : JsonToken.VALUE_NUMBER_FLOAT;
        };
    }

    /** Reads on from an opening quote. */
    private String string() throws IOException {
        int start = at - 1;
        while (at < json.length() && json.charAt(at) != '"') {
            at += json.charAt(at) == '\\' ? 2 : 1;
        }
        require(at < json.length());
        String string = parse(json.substring(start, ++at));
        if (string == null) {
            throw new IOException();
        }
        return string;
    }

    private boolean take(char wanted) {
        skipSpaces();
        boolean found = at < json.length() && json.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpaces() {
        while (at < json.length() && SPACES.indexOf(json.charAt(at)) >= 0) {
            at++;
        }
    }

    /** As in Jackson, an error's position is just past the char that was not expected. */
    private void require(boolean valid) throws IOException {
        if (!valid) {
            at++;
            throw new IOException();
        }
    }

    @Override
    public @Nullable JsonToken token() {
        return token;
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public boolean fitsLong() {
        return fitsLong(text);
    }

    @Override
    public long longValue() {
        return toLong(text);
    }

    @Override
    public int depth() {
        return open.size();
    }

    @Override
    public String path() {
        StringBuilder path = new StringBuilder();
        for (Level level : open) {
            if (level.index >= 0) {
                path.append("/")
                        .append(
                                level.isObject
                                        ? level.key.replace("~", "~0").replace("/", "~1")
                                        : Integer.toString(level.index));
            }
        }
        return path.toString();
    }

    @Override
    public int line() {
        int line = 1;
        for (int end = json.indexOf('\n'); end >= 0 && end < at; end = json.indexOf('\n', end + 1)) {
            line++;
        }
        return line;
    }

    @Override
    public int column() {
        return at - json.lastIndexOf('\n', at - 1);
    }

    @Override
    public boolean isSyntaxError(IOException thrown) {
        return true;
    }

    @Override
    public boolean isCutShort(IOException thrown) {
        return at >= json.length();
    }

    @Override
    public void close() {}

    @JSBody(
            params = {"json", "at"},
            script = """
            var token = new RegExp('-?(0|[1-9][0-9]*)([.][0-9]+)?([eE][+-]?[0-9]+)?|[a-zA-Z][a-zA-Z0-9]*|', 'y');
            token.lastIndex = at;
            return token.exec(json)[0];""")
    private static native String numberOrWord(String json, int at);

    /** Gives null for what is not JSON. */
    @JSBody(params = "value", script = "try { return String(JSON.parse(value)); } catch (e) { return null; }")
    private static native @Nullable String parse(String value);

    @JSBody(params = "number", script = "return !/[.e]/i.test(number);")
    private static native boolean isWhole(String number);

    @JSBody(params = "number", script = "return BigInt.asIntN(64, BigInt(number)) == BigInt(number);")
    private static native boolean fitsLong(String number);

    @JSBody(params = "number", script = "return BigInt(number);")
    private static native long toLong(String number);
}
