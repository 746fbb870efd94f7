package dev.dormouse.js.patch;

import dev.dormouse.js.json.TextReader;
import dev.dormouse.js.json.TextWriter;
import dev.dormouse.runtime.internal.save.json.JsonReader;
import dev.dormouse.runtime.internal.save.json.JsonWriter;

/** Leaves Jackson out. In JavaScript a save is always a string. */
public final class JsonPatch {
    private JsonPatch() {}

    static JsonReader reader(String text) {
        return new TextReader(text);
    }

    static JsonWriter.ToText textWriter() {
        return new TextWriter();
    }
}
