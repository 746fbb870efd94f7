package dev.dormouse.js.json;

import dev.dormouse.runtime.internal.save.json.JsonWriter;
import java.io.IOException;
import org.teavm.jso.JSBody;

/** Writes what Jackson would, char for char. */
public final class TextWriter implements JsonWriter.ToText {
    private final StringBuilder text = new StringBuilder();
    private String separator = "";

    @Override
    public void writeStartObject() {
        write("{", "");
    }

    @Override
    public void writeEndObject() {
        end("}");
    }

    @Override
    public void writeStartArray() {
        write("[", "");
    }

    @Override
    public void writeEndArray() {
        end("]");
    }

    @Override
    public void writeFieldName(String key) {
        write(quote(key), ":");
    }

    @Override
    public void writeString(String value) {
        writeEncoded(quote(value));
    }

    @Override
    public void writeNumber(long number) {
        writeEncoded(Long.toString(number));
    }

    @Override
    public void writeBoolean(boolean truth) {
        writeEncoded(String.valueOf(truth));
    }

    @Override
    public void writeNull() {
        writeEncoded("null");
    }

    @Override
    public Object encode(String[] texts) throws IOException {
        TextWriter array = new TextWriter();
        array.writeArray(texts);
        return array.text();
    }

    @Override
    public void writeEncoded(Object encoded) {
        write((String) encoded, ",");
    }

    @Override
    public String text() {
        return text.toString();
    }

    @Override
    public void close() {}

    private void end(String bracket) {
        separator = "";
        writeEncoded(bracket);
    }

    private void write(String token, String nextSeparator) {
        text.append(separator).append(token);
        separator = nextSeparator;
    }

    @JSBody(params = "value", script = """
            return '"' + value.replace(/[^ !#-\\[\\]-\\x7f]/g, function (letter) {
              var quoted = JSON.stringify(letter);
              return quoted.length == 4 ? quoted.slice(1, 3)
                : '\\\\u' + letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
            }) + '"';""")
    private static native String quote(String value);
}
