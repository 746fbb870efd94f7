package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.io.IOException;
import java.util.IdentityHashMap;

/** Outlines are most of a save and never change, so each is turned into JSON once. For one thread at a time. */
public final class OutlineJsonCache {
    private final IdentityHashMap<Snapshot.SavedOutline, Object> known = new IdentityHashMap<>();

    void write(JsonWriter out, Snapshot.SavedOutline knot) throws IOException {
        Object json = known.get(knot);
        if (json == null) {
            json = out.encode(new String[] {knot.fingerprint(), knot.counted(), knot.resumePoints()});
            known.put(knot, json);
        }
        out.writeEncoded(json);
    }
}
