package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/** Reads JSON with Jackson. */
final class JacksonReader implements JsonReader {
    /** Any number of this many digits fits in a long. */
    private static final int SURE_DIGITS = 18;

    private final JsonParser parser;
    private @Nullable JsonToken token;

    JacksonReader(JsonParser parser) {
        this.parser = parser;
    }

    @Override
    public @Nullable JsonToken next() throws IOException {
        token = parser.nextToken() == null
                ? null
                : switch (parser.currentToken()) {
                    case START_OBJECT -> JsonToken.START_OBJECT;
                    case END_OBJECT -> JsonToken.END_OBJECT;
                    case START_ARRAY -> JsonToken.START_ARRAY;
                    case END_ARRAY -> JsonToken.END_ARRAY;
                    case FIELD_NAME -> JsonToken.FIELD_NAME;
                    case VALUE_STRING -> JsonToken.VALUE_STRING;
                    case VALUE_NUMBER_INT -> JsonToken.VALUE_NUMBER_INT;
                    case VALUE_NUMBER_FLOAT -> JsonToken.VALUE_NUMBER_FLOAT;
                    case VALUE_TRUE -> JsonToken.VALUE_TRUE;
                    case VALUE_FALSE -> JsonToken.VALUE_FALSE;
                    default -> JsonToken.VALUE_NULL;
                };
        return token;
    }

    @Override
    public @Nullable JsonToken token() {
        return token;
    }

    @Override
    public String key() throws IOException {
        return parser.currentName();
    }

    @Override
    public String text() throws IOException {
        return parser.getText();
    }

    @Override
    public boolean fitsLong() throws IOException {
        return parser.getTextLength() <= SURE_DIGITS || parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER;
    }

    @Override
    public long longValue() throws IOException {
        return parser.getLongValue();
    }

    @Override
    public int depth() {
        return parser.getParsingContext().getNestingDepth();
    }

    @Override
    public String path() {
        return parser.getParsingContext().pathAsPointer().toString();
    }

    @Override
    public int line() {
        return parser.currentLocation().getLineNr();
    }

    @Override
    public int column() {
        return parser.currentLocation().getColumnNr();
    }

    @Override
    public boolean isSyntaxError(IOException thrown) {
        return thrown instanceof JsonProcessingException;
    }

    /** Jackson throws no single exception type for truncation, as inside {@code true}. But its buffer is then empty. */
    @Override
    public boolean isCutShort(IOException thrown) throws IOException {
        return thrown instanceof JsonEOFException
                || (parser.releaseBuffered(new StringWriter()) <= 0
                        && parser.releaseBuffered(new ByteArrayOutputStream()) <= 0);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
