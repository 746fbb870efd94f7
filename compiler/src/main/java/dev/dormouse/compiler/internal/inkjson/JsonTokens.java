package dev.dormouse.compiler.internal.inkjson;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.base.ParserBase;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads JSON token by token, and refuses any that is not of the type asked for. */
final class JsonTokens {
    /** Each gather in a row is one level deeper, so only the limit on the size of the file bounds this. */
    private static final int MAX_DEPTH = Integer.MAX_VALUE;

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    private final ParserBase parser;
    private final boolean escapesSurrogates;

    /** Starts at the first token. */
    JsonTokens(String json) throws IOException {
        escapesSurrogates = json.contains("\\ud") || json.contains("\\uD");
        parser = (ParserBase) JSON.createParser(ScriptWrapper.unwrap(json));
        parser.nextToken();
    }

    boolean isAt(JsonToken token) {
        return parser.hasToken(token);
    }

    int offset() {
        // The same as the token's location, without an object for each token.
        return (int) parser.getTokenCharacterOffset() - 1;
    }

    void expect(JsonToken token, String wanted) {
        if (!isAt(token)) {
            throw unexpected(wanted);
        }
    }

    ImportException unexpected(String wanted) {
        return ImportCode.NOT_A_STORY.at(offset(), "a compiled ink story has " + wanted + " here");
    }

    /** Moves to an array's next element, and returns whether there is one. */
    boolean nextElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    /** Moves to the value of an object's next key, and returns that key; null at the object's end. */
    @Nullable
    String nextKey() throws IOException {
        if (parser.nextToken() != JsonToken.FIELD_NAME) {
            return null;
        }
        String key = wellFormed(parser.getText());
        parser.nextToken();
        return key;
    }

    String string() throws IOException {
        expect(JsonToken.VALUE_STRING, "a string");
        return wellFormed(parser.getText());
    }

    int integer() throws IOException {
        if (!isAt(JsonToken.VALUE_NUMBER_INT) || parser.getNumberType() != JsonParser.NumberType.INT) {
            throw unexpected("a whole number of 32 bits");
        }
        return parser.getIntValue();
    }

    float decimal() throws IOException {
        return parser.getFloatValue();
    }

    void skipValue() throws IOException {
        parser.skipChildren();
    }

    void expectEnd() throws IOException {
        if (parser.nextToken() != null) {
            throw unexpected("nothing more");
        }
    }

    /** An escape can spell half a character, which no file or terminal could hold. */
    private String wellFormed(String text) {
        for (int i = 0; escapesSurrogates && i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            if (Character.getType(text.codePointAt(i)) == Character.SURROGATE) {
                throw ImportCode.NOT_JSON.at(
                        offset(), "this text has a `\\u` escape that is only half of a character (a surrogate)");
            }
        }
        return text;
    }
}
