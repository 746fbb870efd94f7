package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedLine;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.SavedVisits;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a save, in any order, once {@link SaveParser} has found an object. */
final class SaveReader {
    private static final int MAX_NANOS = 999_999;

    private final JsonCursor in;

    private @Nullable String fingerprint;
    private @Nullable String sample;
    private Snapshot.@Nullable WorldState worldState;
    private List<SavedVariable> variables = List.of();
    private final List<SavedVariable> queued = new ArrayList<>();
    private List<SavedVisits> visits = List.of();
    private final Map<String, Integer> spawned = new LinkedHashMap<>();
    private @Nullable List<SavedFlow> flows;
    private final Map<String, Snapshot.SavedOutline> knots = new LinkedHashMap<>();

    private final Map<String, List<String>> listening = new LinkedHashMap<>();

    private @Nullable SavedLine lastLine;

    SaveReader(JsonCursor in) {
        this.in = in;
    }

    /** Reads the value that the cursor stands on. */
    void readPart(String key) throws IOException {
        switch (key) {
            case "fingerprint" -> fingerprint = in.text();
            case "sample" -> sample = in.text();
            case "world" -> worldState = worldState();
            case "variables" -> variables = ValueJson.readVariables(in);
            case "queued" -> readQueued();
            case "visits" -> visits = ValueJson.readVisits(in);
            case "spawned" -> readSpawned();
            case "flows" -> flows = FlowJson.readFlows(in);
            case "knots" -> readKnots();
            case "listening" -> readListening();
            case "lastLine" -> lastLine = LineJson.read(in);
            case "host" -> in.skip();
            default -> throw in.unknownKey();
        }
    }

    Snapshot finish() {
        return new Snapshot(
                in.required(fingerprint, "fingerprint"),
                in.required(sample, "sample"),
                in.required(worldState, "world"),
                variables,
                queued,
                visits,
                spawned,
                in.required(flows, "flows"),
                knots,
                listening,
                lastLine);
    }

    private Snapshot.WorldState worldState() throws IOException {
        in.beginObject();
        Integer turns = null;
        Integer seed = null;
        Integer random = null;
        Long millis = null;
        Integer nanos = null;
        Integer players = null;
        Boolean liveChoices = null;
        while (in.nextKey()) {
            switch (in.key()) {
                case "turns" -> turns = in.anyInt();
                case "seed" -> seed = in.anyInt();
                case "random" -> random = in.anyInt();
                case "millis" -> millis = in.number(0, CellLayout.LAST_MILLI);
                case "nanos" -> nanos = (int) in.number(0, MAX_NANOS);
                case "players" -> players = in.count();
                case "liveChoices" -> liveChoices = in.flag();
                default -> throw in.unknownKey();
            }
        }
        return new Snapshot.WorldState(
                in.required(turns, "turns"),
                in.required(seed, "seed"),
                in.required(random, "random"),
                in.required(millis, "millis"),
                in.required(nanos, "nanos"),
                in.required(players, "players"),
                in.required(liveChoices, "liveChoices"));
    }

    private void readQueued() throws IOException {
        in.beginArray();
        while (in.nextElement()) {
            in.beginArray();
            String name = in.element().text();
            in.element();
            queued.add(new SavedVariable(name, ValueJson.readValue(in)));
            in.endArray();
        }
    }

    private void readSpawned() throws IOException {
        in.beginObject();
        while (in.nextKey()) {
            spawned.put(in.key(), in.count());
        }
    }

    private void readListening() throws IOException {
        in.beginObject();
        while (in.nextKey()) {
            listening.put(in.key(), in.texts());
        }
    }

    private void readKnots() throws IOException {
        in.beginObject();
        while (in.nextKey()) {
            String name = in.key();
            in.beginArray();
            knots.put(
                    name,
                    new Snapshot.SavedOutline(
                            in.element().text(),
                            in.element().text(),
                            in.element().text()));
            in.endArray();
        }
    }
}
