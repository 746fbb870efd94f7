package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Gives saves their JSON library. The JavaScript build replaces this class, and so leaves Jackson out. */
public final class Json {
    public static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private Json() {}

    static JsonReader reader(String text) throws IOException {
        return new JacksonReader(FACTORY.createParser(text));
    }

    static JsonReader reader(InputStream bytes) throws IOException {
        return new JacksonReader(FACTORY.createParser(bytes));
    }

    static JsonWriter writer(OutputStream bytes) throws IOException {
        return new JacksonWriter(bytes);
    }

    static JsonWriter.ToText textWriter() throws IOException {
        return new JacksonWriter.InMemory(new ByteArrayOutputStream());
    }
}
