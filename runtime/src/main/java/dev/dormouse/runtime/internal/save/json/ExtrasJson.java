package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.save.snapshot.SavedExtras;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes and reads the state that only some flows have. A key that has its default value is left out. */
final class ExtrasJson {
    private ExtrasJson() {}

    static void write(JsonWriter out, SavedExtras extras) throws IOException {
        out.writeObjectFieldStart("extras");
        if (!extras.interrupts.isEmpty()) {
            out.writeArrayFieldStart("interrupts");
            for (SavedExtras.Armed armed : extras.interrupts) {
                writeArmed(out, armed);
            }
            out.writeEndArray();
        }
        if (!extras.suspended.isEmpty()) {
            out.writeArrayFieldStart("suspended");
            for (SavedExtras.Suspended wait : extras.suspended) {
                out.writeStartArray();
                out.writeString(wait.knot());
                FlowJson.writeFlow(out, wait.state());
                out.writeEndArray();
            }
            out.writeEndArray();
        }
        ValueJson.writeText(out, "onStop", extras.onStop);
        ValueJson.writeFlag(out, "timedOut", extras.timedOut);
        ValueJson.writeNumber(out, "chooseWithin", extras.nextChoiceMillis);
        ValueJson.writeFlag(out, "chooseBest", extras.nextChoiceIsBest);
        ValueJson.writeNumber(out, "choiceDeadline", extras.choiceDeadlineMillis);
        ValueJson.writeFlag(out, "choosingBest", extras.choosesBest);
        ValueJson.writeValues(out, "baselines", extras.baselines);
        if (!extras.speakTo.isEmpty()) {
            ValueJson.writeTexts(out, "speakTo", extras.speakTo);
        }
        if (extras.lineTo != null) {
            ValueJson.writeTexts(out, "lineTo", extras.lineTo);
        }
        ValueJson.writeFlag(out, "lineToOthers", extras.lineToOthers);
        out.writeEndObject();
    }

    static SavedExtras read(JsonCursor in) throws IOException {
        in.beginObject();
        SavedExtras extras = new SavedExtras();
        while (in.nextKey()) {
            switch (in.key()) {
                case "interrupts" -> extras.interrupts = readInterrupts(in);
                case "suspended" -> extras.suspended = readSuspended(in);
                case "onStop" -> extras.onStop = in.text();
                case "timedOut" -> extras.timedOut = in.flag();
                case "chooseWithin" -> extras.nextChoiceMillis = in.number(0, CellLayout.LAST_MILLI + 1);
                case "chooseBest" -> extras.nextChoiceIsBest = in.flag();
                case "choiceDeadline" -> extras.choiceDeadlineMillis = in.number(0, Long.MAX_VALUE);
                case "choosingBest" -> extras.choosesBest = in.flag();
                case "baselines" -> extras.baselines = ValueJson.readValues(in);
                case "speakTo" -> extras.speakTo = in.texts();
                case "lineTo" -> extras.lineTo = in.texts();
                case "lineToOthers" -> extras.lineToOthers = in.flag();
                default -> throw in.unknownKey();
            }
        }
        return extras;
    }

    private static void writeArmed(JsonWriter out, SavedExtras.Armed armed) throws IOException {
        out.writeStartObject();
        ThreadJson.writePosition(out, "at", armed.at().at());
        ThreadJson.writeStack(out, armed.at().stack());
        out.writeStringField("knot", armed.knot());
        ValueJson.writeValues(out, "baselines", armed.baselines());
        ValueJson.writeFlag(out, "fired", !armed.ready());
        ValueJson.writeFlag(out, "due", armed.due());
        out.writeEndObject();
    }

    private static List<SavedExtras.Armed> readInterrupts(JsonCursor in) throws IOException {
        in.beginArray();
        List<SavedExtras.Armed> interrupts = new ArrayList<>();
        while (in.nextElement()) {
            interrupts.add(readArmed(in));
        }
        return interrupts;
    }

    private static SavedExtras.Armed readArmed(JsonCursor in) throws IOException {
        in.beginObject();
        SavedPosition at = null;
        List<SavedFrame> stack = null;
        String knot = null;
        List<SavedValue> baselines = List.of();
        boolean fired = false;
        boolean due = false;
        while (in.nextKey()) {
            switch (in.key()) {
                case "at" -> at = ThreadJson.readPosition(in);
                case "stack" -> stack = ThreadJson.readStack(in);
                case "knot" -> knot = in.text();
                case "baselines" -> baselines = ValueJson.readValues(in);
                case "fired" -> fired = in.flag();
                case "due" -> due = in.flag();
                default -> throw in.unknownKey();
            }
        }
        return new SavedExtras.Armed(
                new SavedThread(in.required(at, "at"), in.required(stack, "stack")),
                in.required(knot, "knot"),
                baselines,
                !fired,
                due);
    }

    private static List<SavedExtras.Suspended> readSuspended(JsonCursor in) throws IOException {
        in.beginArray();
        List<SavedExtras.Suspended> waits = new ArrayList<>();
        while (in.nextElement()) {
            in.beginArray();
            String knot = in.element().text();
            in.element();
            waits.add(new SavedExtras.Suspended(knot, FlowJson.readFlow(in)));
            in.endArray();
        }
        return waits;
    }
}
