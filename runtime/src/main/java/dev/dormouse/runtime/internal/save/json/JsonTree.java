package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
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
    static Map<String, @Nullable Object> restOfObject(JsonParser parser) throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        do {
            members.put(parser.currentName(), value(parser));
        } while (nextMember(parser));
        return members;
    }

    private static boolean nextMember(JsonParser parser) throws IOException {
        return parser.nextFieldName() != null && parser.nextToken() != null;
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            return nextMember(parser) ? restOfObject(parser) : new LinkedHashMap<String, Object>();
        } else if (token == JsonToken.START_ARRAY) {
            List<@Nullable Object> elements = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                elements.add(value(parser));
            }
            return elements;
        } else if (token == JsonToken.VALUE_NUMBER_INT && parser.getNumberType() == JsonParser.NumberType.INT) {
            return parser.getIntValue();
        } else if (token.isNumeric()) {
            return parser.getFloatValue();
        } else if (token.isBoolean()) {
            return parser.getBooleanValue();
        }
        return token == JsonToken.VALUE_NULL ? null : parser.getText();
    }
}
