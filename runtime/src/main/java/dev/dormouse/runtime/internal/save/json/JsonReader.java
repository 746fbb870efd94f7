package dev.dormouse.runtime.internal.save.json;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads JSON a token at a time, and refuses more than 1,000 levels of nesting. */
public interface JsonReader extends Closeable {
    /** Moves to the next token. Returns null at the end of the text, which is an error inside an object or array. */
    @Nullable
    JsonToken next() throws IOException;

    /** Moves to the value of the object's next key, if it has one. */
    default boolean nextKey() throws IOException {
        return next() == JsonToken.FIELD_NAME && next() != null;
    }

    @Nullable
    JsonToken token();

    /** The key of the current value. */
    String key() throws IOException;

    /** The current string, or the current number as it is written. */
    String text() throws IOException;

    boolean fitsLong() throws IOException;

    long longValue() throws IOException;

    /** How many objects and arrays are open. */
    int depth();

    /** The JSON Pointer of the current value. */
    String path();

    int line();

    int column();

    /** Whether this reader threw because of the text, and not because it could not get the text. */
    boolean isSyntaxError(IOException thrown);

    /** Whether a syntax error is only that the text ends too soon. */
    boolean isCutShort(IOException thrown) throws IOException;
}
