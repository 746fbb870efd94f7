package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.SavedVisits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes values, variables and counts. {@link ValueReader} is its mirror. */
final class ValueWriter {
    private final JsonGenerator out;

    ValueWriter(JsonGenerator out) {
        this.out = out;
    }

    void variables(String key, List<SavedVariable> variables) throws IOException {
        if (!variables.isEmpty()) {
            out.writeObjectFieldStart(key);
            for (SavedVariable variable : variables) {
                out.writeFieldName(variable.name());
                value(variable.value());
            }
            out.writeEndObject();
        }
    }

    void visits(List<SavedVisits> visits) throws IOException {
        if (!visits.isEmpty()) {
            out.writeObjectFieldStart("visits");
            for (SavedVisits knot : visits) {
                out.writeFieldName(knot.knot());
                out.writeArray(knot.entries(), 0, knot.entries().length);
            }
            out.writeEndObject();
        }
    }

    void values(String key, List<SavedValue> values) throws IOException {
        if (!values.isEmpty()) {
            out.writeArrayFieldStart(key);
            for (SavedValue value : values) {
                value(value);
            }
            out.writeEndArray();
        }
    }

    void value(SavedValue value) throws IOException {
        if (value instanceof SavedValue.Int whole) {
            out.writeNumber(whole.number());
        } else if (value instanceof SavedValue.Bool truth) {
            out.writeBoolean(truth.holds());
        } else if (value instanceof SavedValue.Text text) {
            out.writeString(text.text());
        } else if (value instanceof SavedValue.Nothing) {
            out.writeNull();
        } else {
            out.writeStartObject();
            tagged(value);
            out.writeEndObject();
        }
    }

    private void tagged(SavedValue value) throws IOException {
        if (value instanceof SavedValue.Decimal decimal) {
            // As text, since JSON has no NaN and its tools turn 1.0 into 1.
            out.writeStringField("float", Float.toString(decimal.number()));
        } else if (value instanceof SavedValue.ListItems items) {
            texts("list", items.names());
        } else if (value instanceof SavedValue.EmptyList empty) {
            texts("emptyList", empty.origins());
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
            texts("choiceText", parts);
        }
    }

    void texts(String key, List<String> texts) throws IOException {
        out.writeArrayFieldStart(key);
        for (String text : texts) {
            out.writeString(text);
        }
        out.writeEndArray();
    }
}
