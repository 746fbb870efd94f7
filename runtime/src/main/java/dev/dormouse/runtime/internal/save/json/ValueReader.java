package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.SavedVisits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads values, variables and counts. */
final class ValueReader {
    private final JsonCursor in;

    ValueReader(JsonCursor in) {
        this.in = in;
    }

    List<SavedVariable> variables() throws IOException {
        in.beginObject();
        List<SavedVariable> variables = new ArrayList<>();
        while (in.nextKey()) {
            variables.add(new SavedVariable(in.key(), value()));
        }
        return variables;
    }

    List<SavedVisits> visits() throws IOException {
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

    List<SavedValue> values() throws IOException {
        in.beginArray();
        List<SavedValue> values = new ArrayList<>();
        while (in.nextElement()) {
            values.add(value());
        }
        return values;
    }

    SavedValue value() throws IOException {
        return switch (in.token()) {
            case VALUE_NUMBER_INT -> new SavedValue.Int(in.anyInt());
            case VALUE_TRUE, VALUE_FALSE -> new SavedValue.Bool(in.flag());
            case VALUE_STRING -> new SavedValue.Text(in.text());
            case VALUE_NULL -> new SavedValue.Nothing();
            case START_OBJECT -> tagged();
            case VALUE_NUMBER_FLOAT -> throw in.damage("should be a whole number, or be written {\"float\":\"1.5\"}");
            default -> throw in.damage("should be a value");
        };
    }

    private SavedValue tagged() throws IOException {
        if (!in.nextKey()) {
            throw in.damage("should be a value");
        }
        SavedValue value = switch (in.key()) {
            case "float" -> decimal();
            case "list" -> new SavedValue.ListItems(in.texts());
            case "emptyList" -> new SavedValue.EmptyList(in.texts());
            case "divert" -> new SavedValue.Divert(in.text());
            case "ref" -> new SavedValue.GlobalReference(in.text());
            case "tempRef" -> tempReference();
            case "choiceText" -> choiceText();
            default -> throw in.unknownKey();
        };
        if (in.nextKey()) {
            throw in.unknownKey();
        }
        return value;
    }

    private SavedValue decimal() throws IOException {
        try {
            return new SavedValue.Decimal(Float.parseFloat(in.text()));
        } catch (NumberFormatException e) {
            throw in.damage("should be a decimal number");
        }
    }

    private SavedValue tempReference() throws IOException {
        in.beginArray();
        SavedValue reference =
                new SavedValue.TempReference(in.element().anyInt(), in.element().text());
        in.endArray();
        return reference;
    }

    private SavedValue choiceText() throws IOException {
        List<String> parts = in.texts();
        if (parts.isEmpty()) {
            throw in.damage("has no text");
        }
        return new SavedValue.ChoiceText(parts.get(0), parts.subList(1, parts.size()));
    }
}
