package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonTokenId;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/** Reads JSON with Jackson. */
final class JacksonReader implements JsonReader {
    /** Any number of this many digits fits in a long. */
    private static final int SURE_DIGITS = 18;

    /** Our tokens, by {@link JsonTokenId}. */
    private static final @Nullable JsonToken[] TOKENS = {
        null,
        JsonToken.START_OBJECT,
        JsonToken.END_OBJECT,
        JsonToken.START_ARRAY,
        JsonToken.END_ARRAY,
        JsonToken.FIELD_NAME,
        JsonToken.VALUE_STRING,
        JsonToken.VALUE_NUMBER_INT,
        JsonToken.VALUE_NUMBER_FLOAT,
        JsonToken.VALUE_TRUE,
        JsonToken.VALUE_FALSE,
        JsonToken.VALUE_NULL
    };

    private final JsonParser parser;

    /** The parser has this too, but asking it each time slows a load. */
    private int id;

    JacksonReader(JsonParser parser) {
        this.parser = parser;
    }

    @Override
    public @Nullable JsonToken next() throws IOException {
        com.fasterxml.jackson.core.JsonToken next = parser.nextToken();
        id = next == null ? JsonTokenId.ID_NO_TOKEN : next.id();
        return token();
    }

    /** Jackson reads a key sooner when it is told to expect one. */
    @Override
    public boolean nextKey() throws IOException {
        if (parser.nextFieldName() != null) {
            return next() != null;
        }
        id = parser.currentTokenId();
        return false;
    }

    @Override
    public @Nullable JsonToken token() {
        return TOKENS[id];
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
