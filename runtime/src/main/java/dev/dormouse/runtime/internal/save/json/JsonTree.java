package dev.dormouse.runtime.internal.save.json;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON into maps, lists, strings, booleans and numbers. A number is an {@link Integer} if it is written as one and
 * fits, and otherwise a {@link Float}. The parser's limit on nesting bounds the recursion.
 */
public final class JsonTree {
    private JsonTree() {}

    /** Reads the rest of an object, from the value that the parser stands on. */
    static Map<String, @Nullable Object> restOfObject(JsonReader parser) throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        do {
            members.put(parser.key(), value(parser));
        } while (nextMember(parser));
        return members;
    }

    private static boolean nextMember(JsonReader parser) throws IOException {
        return parser.next() == JsonToken.FIELD_NAME && parser.next() != null;
    }

    private static @Nullable Object value(JsonReader parser) throws IOException {
        JsonToken token = parser.token();
        if (token == JsonToken.START_OBJECT) {
            return nextMember(parser) ? restOfObject(parser) : new LinkedHashMap<String, Object>();
        } else if (token == JsonToken.START_ARRAY) {
            List<@Nullable Object> elements = new ArrayList<>();
            while (parser.next() != JsonToken.END_ARRAY) {
                elements.add(value(parser));
            }
            return elements;
        } else if (token == JsonToken.VALUE_NUMBER_INT
                && parser.fitsLong()
                && parser.longValue() == (int) parser.longValue()) {
            return (int) parser.longValue();
        } else if (token == JsonToken.VALUE_NUMBER_INT || token == JsonToken.VALUE_NUMBER_FLOAT) {
            return Float.parseFloat(parser.text());
        } else if (token == JsonToken.VALUE_TRUE || token == JsonToken.VALUE_FALSE) {
            return token == JsonToken.VALUE_TRUE;
        }
        return token == JsonToken.VALUE_NULL ? null : parser.text();
    }
}
