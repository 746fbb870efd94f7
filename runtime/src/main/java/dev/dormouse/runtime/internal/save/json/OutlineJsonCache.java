package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.io.IOException;
import java.io.StringWriter;
import java.util.IdentityHashMap;

/** Outlines are most of a save and never change, so each is turned into JSON once. For one thread at a time. */
public final class OutlineJsonCache {
    private final IdentityHashMap<Snapshot.SavedOutline, SerializableString> known = new IdentityHashMap<>();

    SerializableString of(Snapshot.SavedOutline knot) throws IOException {
        SerializableString json = known.get(knot);
        if (json == null) {
            StringWriter text = new StringWriter();
            try (JsonGenerator out = SaveFormat.JSON.createGenerator(text)) {
                out.writeArray(new String[] {knot.fingerprint(), knot.counted(), knot.resumePoints()}, 0, 3);
            }
            json = new SerializedString(text.toString());
            known.put(knot, json);
        }
        return json;
    }
}
