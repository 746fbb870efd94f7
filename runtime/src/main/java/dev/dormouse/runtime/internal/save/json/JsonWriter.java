package dev.dormouse.runtime.internal.save.json;

import java.io.Closeable;
import java.io.IOException;

/**
 * Writes JSON without spaces, and in ASCII only. Escapes preserve a lone surrogate, and a save survives whatever encoding a game stores it in.
 */
public interface JsonWriter extends Closeable {
    /** A writer that keeps what it writes. */
    interface ToText extends JsonWriter {
        String text() throws IOException;
    }

    void writeStartObject() throws IOException;

    void writeEndObject() throws IOException;

    void writeStartArray() throws IOException;

    void writeEndArray() throws IOException;

    void writeFieldName(String key) throws IOException;

    void writeString(String text) throws IOException;

    void writeNumber(long number) throws IOException;

    void writeBoolean(boolean truth) throws IOException;

    void writeNull() throws IOException;

    /** Turns an array into a form that {@link #writeEncoded} writes quickly, any number of times. */
    Object encode(String[] texts) throws IOException;

    void writeEncoded(Object encoded) throws IOException;

    default void writeObjectFieldStart(String key) throws IOException {
        writeFieldName(key);
        writeStartObject();
    }

    default void writeArrayFieldStart(String key) throws IOException {
        writeFieldName(key);
        writeStartArray();
    }

    default void writeStringField(String key, String text) throws IOException {
        writeFieldName(key);
        writeString(text);
    }

    default void writeNumberField(String key, long number) throws IOException {
        writeFieldName(key);
        writeNumber(number);
    }

    default void writeBooleanField(String key, boolean truth) throws IOException {
        writeFieldName(key);
        writeBoolean(truth);
    }

    default void writeArray(String[] texts) throws IOException {
        writeStartArray();
        for (String text : texts) {
            writeString(text);
        }
        writeEndArray();
    }

    default void writeArray(int[] numbers) throws IOException {
        writeStartArray();
        for (int number : numbers) {
            writeNumber(number);
        }
        writeEndArray();
    }
}
