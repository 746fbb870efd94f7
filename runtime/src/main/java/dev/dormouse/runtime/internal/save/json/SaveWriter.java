package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Writes a snapshot, leaving out what has its default. {@link SaveParser} reads it back. */
public final class SaveWriter {
    private final JsonWriter out;
    private final OutlineJsonCache outlineCache;

    private SaveWriter(JsonWriter out, OutlineJsonCache outlineCache) {
        this.out = out;
        this.outlineCache = outlineCache;
    }

    public static String toText(Snapshot snapshot, OutlineJsonCache outlineCache) {
        try (JsonWriter.ToText out = Json.textWriter()) {
            new SaveWriter(out, outlineCache).snapshot(snapshot);
            return out.text();
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
    }

    /** Whether the JSON would be longer than {@code bytes}. The JSON is not kept. */
    public static boolean exceeds(Snapshot snapshot, OutlineJsonCache outlineCache, long bytes) {
        try {
            write(snapshot, outlineCache, new SizeLimitStream(bytes));
            return false;
        } catch (IOException full) {
            return true;
        }
    }

    public static void write(Snapshot snapshot, OutlineJsonCache outlineCache, OutputStream stream) throws IOException {
        try (JsonWriter out = Json.writer(stream)) {
            new SaveWriter(out, outlineCache).snapshot(snapshot);
        }
    }

    private void snapshot(Snapshot snapshot) throws IOException {
        out.writeStartObject();
        out.writeNumberField(SaveFormat.VERSION_KEY, SaveFormat.VERSION);
        out.writeStringField("fingerprint", snapshot.fingerprint());
        worldState(snapshot.world());
        ValueJson.writeVariables(out, "variables", snapshot.variables());
        queued(snapshot.queued());
        ValueJson.writeVisits(out, snapshot.visits());
        spawned(snapshot.spawned());
        listening(snapshot.listening());
        if (snapshot.lastLine() != null) {
            LineJson.write(out, snapshot.lastLine());
        }
        out.writeArrayFieldStart("flows");
        for (SavedFlow flow : snapshot.flows()) {
            FlowJson.writeFlow(out, flow);
        }
        out.writeEndArray();
        out.writeStringField("sample", snapshot.sample());
        knots(snapshot.knots());
        out.writeEndObject();
    }

    private void listening(Map<String, List<String>> readers) throws IOException {
        if (!readers.isEmpty()) {
            out.writeObjectFieldStart("listening");
            for (Map.Entry<String, List<String>> reader : readers.entrySet()) {
                ValueJson.writeTexts(out, reader.getKey(), reader.getValue());
            }
            out.writeEndObject();
        }
    }

    private void worldState(Snapshot.WorldState worldState) throws IOException {
        out.writeObjectFieldStart("world");
        out.writeNumberField("turns", worldState.turns());
        out.writeNumberField("seed", worldState.seed());
        out.writeNumberField("random", worldState.previousRandom());
        out.writeNumberField("millis", worldState.clockMillis());
        out.writeNumberField("nanos", worldState.carriedNanos());
        out.writeNumberField("players", worldState.players());
        out.writeBooleanField("liveChoices", worldState.liveChoices());
        out.writeEndObject();
    }

    /** As pairs, because their order matters, and tools may reorder an object's keys. */
    private void queued(List<SavedVariable> writes) throws IOException {
        if (!writes.isEmpty()) {
            out.writeArrayFieldStart("queued");
            for (SavedVariable write : writes) {
                out.writeStartArray();
                out.writeString(write.name());
                ValueJson.writeValue(out, write.value());
                out.writeEndArray();
            }
            out.writeEndArray();
        }
    }

    private void spawned(Map<String, Integer> spawned) throws IOException {
        if (!spawned.isEmpty()) {
            out.writeObjectFieldStart("spawned");
            for (Map.Entry<String, Integer> place : spawned.entrySet()) {
                out.writeNumberField(place.getKey(), place.getValue());
            }
            out.writeEndObject();
        }
    }

    private void knots(Map<String, Snapshot.SavedOutline> knots) throws IOException {
        out.writeObjectFieldStart("knots");
        for (Map.Entry<String, Snapshot.SavedOutline> knot : knots.entrySet()) {
            out.writeFieldName(knot.getKey());
            outlineCache.write(out, knot.getValue());
        }
        out.writeEndObject();
    }
}
