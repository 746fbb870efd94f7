package dev.dormouse.runtime.internal.save.json;

import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.save.snapshot.SaveErrors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Points at one JSON value at a time. Reads it as the expected type, or reports what is wrong with it. */
final class JsonCursor {
    private final JsonReader parser;

    JsonCursor(JsonReader parser) {
        this.parser = parser;
    }

    JsonToken token() {
        return requireNonNull(parser.token());
    }

    void beginObject() {
        expect(JsonToken.START_OBJECT, "an object");
    }

    void beginArray() {
        expect(JsonToken.START_ARRAY, "an array");
    }

    /** Moves to the value of the object's next key, if it has one. */
    boolean nextKey() throws IOException {
        return parser.nextKey();
    }

    String key() throws IOException {
        return parser.key();
    }

    /** Moves to the array's next element, if it has one. */
    boolean nextElement() throws IOException {
        return parser.next() != JsonToken.END_ARRAY;
    }

    /** Moves to an element that the array must have. */
    JsonCursor element() throws IOException {
        if (!nextElement()) {
            throw damage("has too few elements");
        }
        return this;
    }

    void endArray() throws IOException {
        if (nextElement()) {
            throw damage("is one element too many");
        }
    }

    /** Skips a value of any shape. */
    void skip() throws IOException {
        if (token() == JsonToken.START_OBJECT || token() == JsonToken.START_ARRAY) {
            for (int inside = parser.depth(); parser.depth() >= inside; ) {
                parser.next();
            }
        }
    }

    String text() throws IOException {
        expect(JsonToken.VALUE_STRING, "a string");
        return parser.text();
    }

    List<String> texts() throws IOException {
        beginArray();
        List<String> texts = new ArrayList<>();
        while (nextElement()) {
            texts.add(text());
        }
        return List.copyOf(texts);
    }

    boolean flag() {
        if (token() != JsonToken.VALUE_TRUE) {
            expect(JsonToken.VALUE_FALSE, "true or false");
        }
        return token() == JsonToken.VALUE_TRUE;
    }

    int anyInt() throws IOException {
        return (int) number(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int count() throws IOException {
        return (int) number(0, Integer.MAX_VALUE);
    }

    long number(long min, long max) throws IOException {
        expect(JsonToken.VALUE_NUMBER_INT, "a whole number");
        if (parser.fitsLong()) {
            long number = parser.longValue();
            if (number >= min && number <= max) {
                return number;
            }
        }
        throw damage("should be from " + min + " to " + max);
    }

    <E> E oneOf(E[] constants, Function<E, String> spelling) throws IOException {
        String text = text();
        for (E constant : constants) {
            if (spelling.apply(constant).equalsIgnoreCase(text)) {
                return constant;
            }
        }
        throw damage("cannot be `" + text + "`");
    }

    /** Call this at the end of an object, to check that it had a key. */
    <T> T required(@Nullable T value, String key) {
        if (value == null) {
            throw damage("has no `" + key + "`");
        }
        return value;
    }

    /** An unknown key is an error, because skipping a damaged key would silently lose its value. */
    SaveException unknownKey() {
        return damage("is not a part of a save");
    }

    SaveException damage(String problem) {
        String path = parser.path();
        return SaveErrors.of((path.isEmpty() ? "it" : "`" + path + "`") + " " + problem);
    }

    private void expect(JsonToken token, String what) {
        if (token() != token) {
            throw damage("should be " + what);
        }
    }
}
