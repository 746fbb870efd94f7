package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.dormouse.runtime.internal.save.snapshot.SavedChoice;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPolicy;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.SavedReading;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes flows. {@link FlowReader} is its mirror. */
final class FlowWriter {
    private final JsonGenerator out;
    private final ValueWriter values;

    FlowWriter(JsonGenerator out, ValueWriter values) {
        this.out = out;
        this.values = values;
    }

    void flow(SavedFlow flow) throws IOException {
        out.writeStartObject();
        out.writeStringField("name", flow.name);
        text("origin", flow.origin);
        text("player", flow.player);
        out.writeStringField("phase", flow.phase.spelling());
        text("entering", flow.entering);
        position("at", flow.at);
        stack(flow.stack);
        number("deadline", flow.deadlineMillis);
        threads(flow.threads);
        choices(flow.choices);
        number("picked", flow.picked);
        values.variables("variables", flow.variables);
        values.visits(flow.visits);
        if (flow.policy != null) {
            policy(flow.policy);
        }
        out.writeEndObject();
    }

    private void threads(List<SavedThread> threads) throws IOException {
        if (!threads.isEmpty()) {
            out.writeArrayFieldStart("threads");
            for (SavedThread thread : threads) {
                out.writeStartObject();
                position("at", thread.at());
                stack(thread.stack());
                out.writeEndObject();
            }
            out.writeEndArray();
        }
    }

    /** A choice with no stack has that of the one before it. */
    private void choices(List<SavedChoice> choices) throws IOException {
        if (!choices.isEmpty()) {
            out.writeArrayFieldStart("choices");
            List<SavedFrame> before = List.of();
            for (SavedChoice choice : choices) {
                out.writeStartObject();
                position("at", choice.thread().at());
                text("text", choice.text());
                if (!choice.tags().isEmpty()) {
                    values.texts("tags", choice.tags());
                }
                flag("failed", !choice.conditionHeld());
                flag("closed", !choice.wasOpen());
                flag("hidden", !choice.shown());
                if (!choice.thread().stack().equals(before)) {
                    stack(choice.thread().stack());
                }
                before = choice.thread().stack();
                out.writeEndObject();
            }
            out.writeEndArray();
        }
    }

    private void stack(List<SavedFrame> frames) throws IOException {
        if (!frames.isEmpty()) {
            out.writeArrayFieldStart("stack");
            for (SavedFrame frame : frames) {
                out.writeStartObject();
                position("returnsTo", frame.returnsTo());
                flag("tunnel", frame.tunnel());
                values.variables("temps", frame.temps());
                values.values("operands", frame.operands());
                out.writeEndObject();
            }
            out.writeEndArray();
        }
    }

    private void policy(SavedPolicy policy) throws IOException {
        out.writeObjectFieldStart("policy");
        out.writeStringField("kind", SaveFormat.spell(policy.kind()));
        out.writeStringField("function", policy.function());
        values.values("arguments", policy.arguments());
        out.writeStringField("knot", policy.knot());
        flag("latched", policy.latched());
        if (policy.readings() != null) {
            out.writeArrayFieldStart("readings");
            for (SavedReading reading : policy.readings()) {
                out.writeStartArray();
                out.writeString(reading.source().spelling());
                out.writeString(reading.name());
                out.writeNumber(reading.anchor());
                values.value(reading.value());
                out.writeEndArray();
            }
            out.writeEndArray();
        }
        out.writeEndObject();
    }

    private void position(String key, @Nullable SavedPosition position) throws IOException {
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

    private void text(String key, String text) throws IOException {
        if (!text.isEmpty()) {
            out.writeStringField(key, text);
        }
    }

    private void number(String key, long number) throws IOException {
        if (number != SavedFlow.ABSENT) {
            out.writeNumberField(key, number);
        }
    }

    private void flag(String key, boolean set) throws IOException {
        if (set) {
            out.writeBooleanField(key, true);
        }
    }
}
