package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.save.snapshot.SavedChoice;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes and reads what a flow resumes from: positions, call stacks, suspended threads and gathered choices. */
final class ThreadJson {
    private ThreadJson() {}

    static void writeThreads(JsonWriter out, List<SavedThread> threads) throws IOException {
        if (!threads.isEmpty()) {
            out.writeArrayFieldStart("threads");
            for (SavedThread thread : threads) {
                out.writeStartObject();
                writePosition(out, "at", thread.at());
                writeStack(out, thread.stack());
                out.writeEndObject();
            }
            out.writeEndArray();
        }
    }

    static List<SavedThread> readThreads(JsonCursor in) throws IOException {
        in.beginArray();
        List<SavedThread> threads = new ArrayList<>();
        while (in.nextElement()) {
            in.beginObject();
            SavedPosition at = null;
            List<SavedFrame> stack = null;
            while (in.nextKey()) {
                switch (in.key()) {
                    case "at" -> at = readPosition(in);
                    case "stack" -> stack = readStack(in);
                    default -> throw in.unknownKey();
                }
            }
            threads.add(new SavedThread(in.required(at, "at"), in.required(stack, "stack")));
        }
        return threads;
    }

    /** A choice with no stack has that of the one before it. */
    static void writeChoices(JsonWriter out, List<SavedChoice> choices) throws IOException {
        if (!choices.isEmpty()) {
            out.writeArrayFieldStart("choices");
            List<SavedFrame> before = List.of();
            for (SavedChoice choice : choices) {
                out.writeStartObject();
                writePosition(out, "at", choice.thread().at());
                ValueJson.writeText(out, "text", choice.text());
                if (!choice.units().isEmpty()) {
                    ValueJson.writeTexts(out, "units", choice.units());
                }
                if (!choice.tags().isEmpty()) {
                    ValueJson.writeTexts(out, "tags", choice.tags());
                }
                ValueJson.writeFlag(out, "failed", !choice.conditionHeld());
                ValueJson.writeFlag(out, "closed", !choice.wasOpen());
                ValueJson.writeFlag(out, "hidden", !choice.shown());
                if (choice.pure() != null) {
                    out.writeBooleanField("pure", choice.pure());
                }
                if (!choice.thread().stack().equals(before)) {
                    writeStack(out, choice.thread().stack());
                }
                before = choice.thread().stack();
                out.writeEndObject();
            }
            out.writeEndArray();
        }
    }

    static List<SavedChoice> readChoices(JsonCursor in) throws IOException {
        in.beginArray();
        List<SavedChoice> choices = new ArrayList<>();
        while (in.nextElement()) {
            choices.add(readChoice(
                    in,
                    choices.isEmpty()
                            ? null
                            : choices.get(choices.size() - 1).thread().stack()));
        }
        return choices;
    }

    private static SavedChoice readChoice(JsonCursor in, @Nullable List<SavedFrame> stackBefore) throws IOException {
        in.beginObject();
        SavedPosition at = null;
        List<SavedFrame> stack = stackBefore;
        String text = "";
        List<String> units = List.of();
        List<String> tags = List.of();
        boolean failed = false;
        boolean closed = false;
        boolean hidden = false;
        Boolean pure = null;
        while (in.nextKey()) {
            switch (in.key()) {
                case "at" -> at = readPosition(in);
                case "stack" -> stack = readStack(in);
                case "text" -> text = in.text();
                case "units" -> units = in.texts();
                case "tags" -> tags = in.texts();
                case "failed" -> failed = in.flag();
                case "closed" -> closed = in.flag();
                case "hidden" -> hidden = in.flag();
                case "pure" -> pure = in.flag();
                default -> throw in.unknownKey();
            }
        }
        SavedThread thread = new SavedThread(in.required(at, "at"), in.required(stack, "stack"));
        return new SavedChoice(thread, text, units, tags, !failed, !closed, !hidden, pure);
    }

    static void writeStack(JsonWriter out, List<SavedFrame> frames) throws IOException {
        if (!frames.isEmpty()) {
            out.writeArrayFieldStart("stack");
            for (SavedFrame frame : frames) {
                out.writeStartObject();
                writePosition(out, "returnsTo", frame.returnsTo());
                ValueJson.writeFlag(out, "tunnel", frame.tunnel());
                ValueJson.writeVariables(out, "temps", frame.temps());
                ValueJson.writeValues(out, "operands", frame.operands());
                out.writeEndObject();
            }
            out.writeEndArray();
        }
    }

    static List<SavedFrame> readStack(JsonCursor in) throws IOException {
        in.beginArray();
        in.element();
        List<SavedFrame> frames = new ArrayList<>(1);
        do {
            frames.add(readFrame(in, frames.isEmpty()));
        } while (in.nextElement());
        return frames;
    }

    private static SavedFrame readFrame(JsonCursor in, boolean lowest) throws IOException {
        in.beginObject();
        SavedPosition returnsTo = null;
        boolean tunnel = false;
        List<SavedVariable> temps = List.of();
        List<SavedValue> operands = List.of();
        while (in.nextKey()) {
            switch (in.key()) {
                case "returnsTo" -> returnsTo = readPosition(in);
                case "tunnel" -> tunnel = in.flag();
                case "temps" -> temps = ValueJson.readVariables(in);
                case "operands" -> operands = ValueJson.readValues(in);
                default -> throw in.unknownKey();
            }
        }
        if (lowest && (returnsTo != null || tunnel)) {
            throw in.damage("is the lowest frame, so it has nothing to return to");
        }
        return new SavedFrame(lowest ? null : in.required(returnsTo, "returnsTo"), tunnel, temps, operands);
    }

    static void writePosition(JsonWriter out, String key, @Nullable SavedPosition position) throws IOException {
        if (position != null) {
            out.writeArrayFieldStart(key);
            out.writeString(position.knot());
            out.writeNumber(position.anchor());
            if (position.offset() != 0) {
                out.writeNumber(position.offset());
            }
            out.writeEndArray();
        }
    }

    static SavedPosition readPosition(JsonCursor in) throws IOException {
        in.beginArray();
        String knot = in.element().text();
        int anchor = in.element().count();
        if (!in.nextElement()) {
            return new SavedPosition(knot, anchor, 0);
        }
        SavedPosition position = new SavedPosition(knot, anchor, in.anyInt());
        in.endArray();
        return position;
    }
}
