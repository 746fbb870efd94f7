package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.snapshot.SavedLine;
import java.io.IOException;
import java.util.List;

/** Writes and reads the last line. A key that has its default value is left out. */
final class LineJson {
    private LineJson() {}

    static void write(JsonWriter out, SavedLine line) throws IOException {
        out.writeObjectFieldStart("lastLine");
        out.writeStringField("flow", line.flow());
        out.writeStringField("text", line.text());
        writeIfAny(out, "tags", line.tags());
        ValueJson.writeFlag(out, "unended", !line.endsWithNewline());
        ValueJson.writeNumber(out, "address", line.address());
        if (!line.everyone()) {
            ValueJson.writeTexts(out, "only", line.players());
        }
        if (line.except() != null) {
            out.writeStringField("except", line.except());
        }
        writeIfAny(out, "channels", line.channels());
        out.writeEndObject();
    }

    private static void writeIfAny(JsonWriter out, String key, List<String> texts) throws IOException {
        if (!texts.isEmpty()) {
            ValueJson.writeTexts(out, key, texts);
        }
    }

    static SavedLine read(JsonCursor in) throws IOException {
        in.beginObject();
        String flow = null;
        String text = null;
        List<String> tags = List.of();
        boolean unended = false;
        int address = Bytecode.NONE;
        List<String> only = null;
        String except = null;
        List<String> channels = List.of();
        while (in.nextKey()) {
            switch (in.key()) {
                case "flow" -> flow = in.text();
                case "text" -> text = in.text();
                case "tags" -> tags = in.texts();
                case "unended" -> unended = in.flag();
                case "address" -> address = in.count();
                case "only" -> only = in.texts();
                case "except" -> except = in.text();
                case "channels" -> channels = in.texts();
                default -> throw in.unknownKey();
            }
        }
        return new SavedLine(
                in.required(flow, "flow"),
                in.required(text, "text"),
                tags,
                !unended,
                address,
                only == null,
                only == null ? List.of() : only,
                except,
                channels);
    }
}
