package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedPolicy;
import dev.dormouse.runtime.internal.save.snapshot.SavedReading;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.vm.OutputImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes and reads a flow and its policy. A key that has its default value is left out. */
final class FlowJson {
    private static final SavedPhase[] PHASES = SavedPhase.values();

    private FlowJson() {}

    static void writeFlow(JsonWriter out, SavedFlow flow) throws IOException {
        out.writeStartObject();
        out.writeStringField("name", flow.name);
        ValueJson.writeText(out, "origin", flow.origin);
        ValueJson.writeText(out, "player", flow.player);
        out.writeStringField("phase", flow.phase.spelling());
        ValueJson.writeText(out, "entering", flow.entering);
        ThreadJson.writePosition(out, "at", flow.at);
        ThreadJson.writeStack(out, flow.stack);
        ValueJson.writeNumber(out, "deadline", flow.deadlineMillis);
        ThreadJson.writeThreads(out, flow.threads);
        ThreadJson.writeChoices(out, flow.choices);
        ValueJson.writeNumber(out, "picked", flow.picked);
        ValueJson.writeVariables(out, "variables", flow.variables);
        ValueJson.writeVisits(out, flow.visits);
        if (flow.policy != null) {
            writePolicy(out, flow.policy);
        }
        if (flow.unfinishedLine != null) {
            writeUnfinished(out, flow.unfinishedLine);
        }
        if (flow.extras != null) {
            ExtrasJson.write(out, flow.extras);
        }
        out.writeEndObject();
    }

    static List<SavedFlow> readFlows(JsonCursor in) throws IOException {
        in.beginArray();
        List<SavedFlow> flows = new ArrayList<>();
        while (in.nextElement()) {
            flows.add(readFlow(in));
        }
        return flows;
    }

    static SavedFlow readFlow(JsonCursor in) throws IOException {
        in.beginObject();
        SavedFlow flow = new SavedFlow();
        SavedPhase phase = null;
        while (in.nextKey()) {
            switch (in.key()) {
                case "name" -> flow.name = in.text();
                case "origin" -> flow.origin = in.text();
                case "player" -> flow.player = in.text();
                case "phase" -> phase = in.oneOf(PHASES, SavedPhase::spelling);
                case "entering" -> flow.entering = in.text();
                case "at" -> flow.at = ThreadJson.readPosition(in);
                case "stack" -> flow.stack = ThreadJson.readStack(in);
                case "deadline" -> flow.deadlineMillis = in.number(0, Long.MAX_VALUE);
                case "threads" -> flow.threads = ThreadJson.readThreads(in);
                case "choices" -> flow.choices = ThreadJson.readChoices(in);
                case "picked" -> flow.picked = in.count();
                case "variables" -> flow.variables = ValueJson.readVariables(in);
                case "visits" -> flow.visits = ValueJson.readVisits(in);
                case "extras" -> flow.extras = ExtrasJson.read(in);
                case "asking" -> flow.unfinishedLine = readUnfinished(in);
                case "policy" -> flow.policy = readPolicy(in);
                default -> throw in.unknownKey();
            }
        }
        if (flow.name.isEmpty()) {
            throw in.damage("has no `name`");
        }
        flow.phase = in.required(phase, "phase");
        return flow;
    }

    private static void writeUnfinished(JsonWriter out, OutputImage line) throws IOException {
        out.writeArrayFieldStart("asking");
        out.writeArray(line.texts().toArray(new String[0]));
        out.writeArray(line.kinds());
        out.writeArray(line.contexts());
        out.writeNumber(line.context());
        out.writeArray(line.starts());
        out.writeNumber(line.silentFrames());
        out.writeEndArray();
    }

    private static OutputImage readUnfinished(JsonCursor in) throws IOException {
        in.beginArray();
        OutputImage line = new OutputImage(
                in.element().texts(),
                readInts(in.element()),
                readInts(in.element()),
                in.element().anyInt(),
                readInts(in.element()),
                in.element().count());
        in.endArray();
        return line;
    }

    private static int[] readInts(JsonCursor in) throws IOException {
        in.beginArray();
        IntArrayList numbers = new IntArrayList();
        while (in.nextElement()) {
            numbers.add(in.anyInt());
        }
        return numbers.toIntArray();
    }

    private static void writePolicy(JsonWriter out, SavedPolicy policy) throws IOException {
        out.writeObjectFieldStart("policy");
        out.writeStringField("kind", SaveFormat.spell(policy.kind()));
        out.writeStringField("function", policy.function());
        ValueJson.writeValues(out, "arguments", policy.arguments());
        out.writeStringField("knot", policy.knot());
        ValueJson.writeFlag(out, "latched", policy.latched());
        if (policy.readings() != null) {
            out.writeArrayFieldStart("readings");
            for (SavedReading reading : policy.readings()) {
                out.writeStartArray();
                out.writeString(reading.source().spelling());
                out.writeString(reading.name());
                out.writeNumber(reading.anchor());
                ValueJson.writeValue(out, reading.value());
                if (reading.arguments() != null) {
                    out.writeStartArray();
                    for (SavedValue argument : reading.arguments()) {
                        ValueJson.writeValue(out, argument);
                    }
                    out.writeEndArray();
                }
                out.writeEndArray();
            }
            out.writeEndArray();
        }
        out.writeEndObject();
    }

    private static SavedPolicy readPolicy(JsonCursor in) throws IOException {
        in.beginObject();
        Policy.Kind kind = null;
        String function = null;
        String knot = null;
        List<SavedValue> arguments = List.of();
        boolean latched = false;
        List<SavedReading> readings = null;
        while (in.nextKey()) {
            switch (in.key()) {
                case "kind" -> kind = in.oneOf(Policy.Kind.values(), SaveFormat::spell);
                case "function" -> function = in.text();
                case "arguments" -> arguments = ValueJson.readValues(in);
                case "knot" -> knot = in.text();
                case "latched" -> latched = in.flag();
                case "readings" -> readings = readReadings(in);
                default -> throw in.unknownKey();
            }
        }
        return new SavedPolicy(
                in.required(kind, "kind"),
                in.required(function, "function"),
                arguments,
                in.required(knot, "knot"),
                latched,
                readings);
    }

    private static List<SavedReading> readReadings(JsonCursor in) throws IOException {
        in.beginArray();
        List<SavedReading> readings = new ArrayList<>();
        while (in.nextElement()) {
            in.beginArray();
            SavedReading.Source source =
                    in.element().oneOf(SavedReading.Source.values(), SavedReading.Source::spelling);
            String name = in.element().text();
            int anchor = in.element().count();
            in.element();
            SavedValue value = source == SavedReading.Source.CLOCK
                    ? new SavedValue.Int(in.number(0, CellLayout.LAST_MILLI))
                    : ValueJson.readValue(in);
            List<SavedValue> arguments = null;
            if (in.nextElement()) {
                arguments = ValueJson.readValues(in);
                in.endArray();
            }
            readings.add(new SavedReading(source, name, anchor, value, arguments));
        }
        return readings;
    }
}
