package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.SavedVisits;
import dev.dormouse.runtime.internal.value.FloatText;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes and reads values, variables and visit counts. */
final class ValueJson {
    private ValueJson() {}

    static void writeVariables(JsonWriter out, String key, List<SavedVariable> variables) throws IOException {
        if (!variables.isEmpty()) {
            out.writeObjectFieldStart(key);
            for (SavedVariable variable : variables) {
                out.writeFieldName(variable.name());
                writeValue(out, variable.value());
            }
            out.writeEndObject();
        }
    }

    static List<SavedVariable> readVariables(JsonCursor in) throws IOException {
        in.beginObject();
        List<SavedVariable> variables = new ArrayList<>();
        while (in.nextKey()) {
            variables.add(new SavedVariable(in.key(), readValue(in)));
        }
        return variables;
    }

    static void writeVisits(JsonWriter out, List<SavedVisits> visits) throws IOException {
        if (!visits.isEmpty()) {
            out.writeObjectFieldStart("visits");
            for (SavedVisits knot : visits) {
                out.writeFieldName(knot.knot());
                out.writeArray(knot.entries());
            }
            out.writeEndObject();
        }
    }

    static List<SavedVisits> readVisits(JsonCursor in) throws IOException {
        in.beginObject();
        List<SavedVisits> visits = new ArrayList<>();
        IntArrayList entries = new IntArrayList();
        while (in.nextKey()) {
            String knot = in.key();
            in.beginArray();
            entries.clear();
            while (in.nextElement()) {
                entries.add(in.count());
                entries.add(in.element().anyInt());
                entries.add(in.element().anyInt());
            }
            visits.add(new SavedVisits(knot, entries.toIntArray()));
        }
        return visits;
    }

    static void writeValues(JsonWriter out, String key, List<SavedValue> values) throws IOException {
        if (!values.isEmpty()) {
            out.writeArrayFieldStart(key);
            for (SavedValue value : values) {
                writeValue(out, value);
            }
            out.writeEndArray();
        }
    }

    static List<SavedValue> readValues(JsonCursor in) throws IOException {
        in.beginArray();
        List<SavedValue> values = new ArrayList<>();
        while (in.nextElement()) {
            values.add(readValue(in));
        }
        return values;
    }

    static void writeValue(JsonWriter out, SavedValue value) throws IOException {
        if (value instanceof SavedValue.Int whole) {
            out.writeNumber(whole.number());
        } else if (value instanceof SavedValue.Bool truth) {
            out.writeBoolean(truth.holds());
        } else if (value instanceof SavedValue.Text text && !text.literal()) {
            out.writeString(text.text());
        } else if (value instanceof SavedValue.Nothing) {
            out.writeNull();
        } else {
            out.writeStartObject();
            writeTagged(out, value);
            out.writeEndObject();
        }
    }

    static SavedValue readValue(JsonCursor in) throws IOException {
        return switch (in.token()) {
            case VALUE_NUMBER_INT -> new SavedValue.Int(in.anyInt());
            case VALUE_TRUE, VALUE_FALSE -> new SavedValue.Bool(in.flag());
            case VALUE_STRING -> new SavedValue.Text(in.text());
            case VALUE_NULL -> new SavedValue.Nothing();
            case START_OBJECT -> readTagged(in);
            case VALUE_NUMBER_FLOAT -> throw in.damage("should be a whole number, or be written {\"float\":\"1.5\"}");
            default -> throw in.damage("should be a value");
        };
    }

    private static void writeTagged(JsonWriter out, SavedValue value) throws IOException {
        if (value instanceof SavedValue.Decimal decimal) {
            // As text, since JSON has no NaN and its tools turn 1.0 into 1.
            out.writeStringField("float", FloatText.of(decimal.number()));
        } else if (value instanceof SavedValue.Time time) {
            out.writeNumberField("millis", time.millis());
        } else if (value instanceof SavedValue.Text text) {
            out.writeStringField("literal", text.text());
        } else if (value instanceof SavedValue.ListItems items) {
            writeTexts(out, "list", items.names());
        } else if (value instanceof SavedValue.EmptyList empty) {
            writeTexts(out, "emptyList", empty.origins());
        } else if (value instanceof SavedValue.Entries entries) {
            writeValues(out, "table", entries.keysAndValues());
        } else if (value instanceof SavedValue.Divert divert) {
            out.writeStringField("divert", divert.path());
        } else if (value instanceof SavedValue.GlobalReference reference) {
            out.writeStringField("ref", reference.name());
        } else if (value instanceof SavedValue.TempReference reference) {
            out.writeArrayFieldStart("tempRef");
            out.writeNumber(reference.frame());
            out.writeString(reference.name());
            out.writeEndArray();
        } else if (value instanceof SavedValue.ChoiceText choice) {
            List<String> parts = new ArrayList<>(choice.tags());
            parts.add(0, choice.text());
            writeTexts(out, "choiceText", parts);
            if (!choice.units().isEmpty()) {
                writeTexts(out, "units", choice.units());
            }
        }
    }

    private static SavedValue readTagged(JsonCursor in) throws IOException {
        if (!in.nextKey()) {
            throw in.damage("should be a value");
        }
        SavedValue value = switch (in.key()) {
            case "float" -> readDecimal(in);
            case "millis" -> new SavedValue.Time(in.number(~CellLayout.LAST_MILLI, CellLayout.LAST_MILLI));
            case "literal" -> new SavedValue.Text(in.text(), true);
            case "list" -> new SavedValue.ListItems(in.texts());
            case "emptyList" -> new SavedValue.EmptyList(in.texts());
            case "table" -> new SavedValue.Entries(readValues(in));
            case "divert" -> new SavedValue.Divert(in.text());
            case "ref" -> new SavedValue.GlobalReference(in.text());
            case "tempRef" -> readTempReference(in);
            case "choiceText" -> readChoiceText(in);
            default -> throw in.unknownKey();
        };
        while (in.nextKey()) {
            if (!(value instanceof SavedValue.ChoiceText choice && in.key().equals("units"))) {
                throw in.unknownKey();
            }
            value = new SavedValue.ChoiceText(choice.text(), in.texts(), choice.tags());
        }
        return value;
    }

    private static SavedValue readDecimal(JsonCursor in) throws IOException {
        try {
            return new SavedValue.Decimal(Float.parseFloat(in.text()));
        } catch (NumberFormatException e) {
            throw in.damage("should be a decimal number");
        }
    }

    private static SavedValue readTempReference(JsonCursor in) throws IOException {
        in.beginArray();
        SavedValue reference =
                new SavedValue.TempReference(in.element().anyInt(), in.element().text());
        in.endArray();
        return reference;
    }

    private static SavedValue readChoiceText(JsonCursor in) throws IOException {
        List<String> parts = in.texts();
        if (parts.isEmpty()) {
            throw in.damage("has no text");
        }
        return new SavedValue.ChoiceText(parts.get(0), List.of(), parts.subList(1, parts.size()));
    }

    static void writeTexts(JsonWriter out, String key, List<String> texts) throws IOException {
        out.writeArrayFieldStart(key);
        for (String text : texts) {
            out.writeString(text);
        }
        out.writeEndArray();
    }

    static void writeText(JsonWriter out, String key, String text) throws IOException {
        if (!text.isEmpty()) {
            out.writeStringField(key, text);
        }
    }

    static void writeNumber(JsonWriter out, String key, long number) throws IOException {
        if (number != SavedFlow.ABSENT) {
            out.writeNumberField(key, number);
        }
    }

    static void writeFlag(JsonWriter out, String key, boolean set) throws IOException {
        if (set) {
            out.writeBooleanField(key, true);
        }
    }
}
