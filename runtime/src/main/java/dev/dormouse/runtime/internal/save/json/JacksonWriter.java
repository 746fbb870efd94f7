package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes JSON to a stream with Jackson. */
class JacksonWriter implements JsonWriter {
    private final JsonGenerator out;

    JacksonWriter(OutputStream stream) throws IOException {
        out = Json.FACTORY.createGenerator(stream);
    }

    @Override
    public void writeStartObject() throws IOException {
        out.writeStartObject();
    }

    @Override
    public void writeEndObject() throws IOException {
        out.writeEndObject();
    }

    @Override
    public void writeStartArray() throws IOException {
        out.writeStartArray();
    }

    @Override
    public void writeEndArray() throws IOException {
        out.writeEndArray();
    }

    @Override
    public void writeFieldName(String key) throws IOException {
        out.writeFieldName(key);
    }

    @Override
    public void writeString(String text) throws IOException {
        out.writeString(text);
    }

    @Override
    public void writeNumber(long number) throws IOException {
        // Jackson writes an int faster than a long.
        if (number == (int) number) {
            out.writeNumber((int) number);
        } else {
            out.writeNumber(number);
        }
    }

    @Override
    public void writeBoolean(boolean truth) throws IOException {
        out.writeBoolean(truth);
    }

    @Override
    public void writeNull() throws IOException {
        out.writeNull();
    }

    @Override
    public Object encode(String[] texts) throws IOException {
        try (InMemory array = new InMemory(new ByteArrayOutputStream())) {
            array.writeArray(texts);
            return new SerializedString(array.text());
        }
    }

    @Override
    public void writeEncoded(Object encoded) throws IOException {
        out.writeRawValue((SerializableString) encoded);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    static final class InMemory extends JacksonWriter implements ToText {
        private final ByteArrayOutputStream bytes;

        InMemory(ByteArrayOutputStream bytes) throws IOException {
            super(bytes);
            this.bytes = bytes;
        }

        @Override
        public String text() throws IOException {
            super.out.flush();
            return bytes.toString(StandardCharsets.ISO_8859_1.name());
        }
    }
}
