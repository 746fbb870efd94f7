package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.save.snapshot.SavedChoice;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedPolicy;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.SavedReading;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads flows. */
final class FlowReader {
    private static final SavedPhase[] PHASES = SavedPhase.values();

    private final JsonCursor in;
    private final ValueReader values;

    FlowReader(JsonCursor in, ValueReader values) {
        this.in = in;
        this.values = values;
    }

    List<SavedFlow> flows() throws IOException {
        in.beginArray();
        List<SavedFlow> flows = new ArrayList<>();
        while (in.nextElement()) {
            flows.add(flow());
        }
        return flows;
    }

    private SavedFlow flow() throws IOException {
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
                case "at" -> flow.at = position();
                case "stack" -> flow.stack = stack();
                case "deadline" -> flow.deadlineMillis = in.number(0, Long.MAX_VALUE);
                case "threads" -> flow.threads = threads();
                case "choices" -> flow.choices = choices();
                case "picked" -> flow.picked = in.count();
                case "variables" -> flow.variables = values.variables();
                case "visits" -> flow.visits = values.visits();
                case "policy" -> flow.policy = policy();
                default -> throw in.unknownKey();
            }
        }
        if (flow.name.isEmpty()) {
            throw in.damage("has no `name`");
        }
        flow.phase = in.required(phase, "phase");
        return flow;
    }

    private List<SavedThread> threads() throws IOException {
        in.beginArray();
        List<SavedThread> threads = new ArrayList<>();
        while (in.nextElement()) {
            in.beginObject();
            SavedPosition at = null;
            List<SavedFrame> stack = null;
            while (in.nextKey()) {
                switch (in.key()) {
                    case "at" -> at = position();
                    case "stack" -> stack = stack();
                    default -> throw in.unknownKey();
                }
            }
            threads.add(new SavedThread(in.required(at, "at"), in.required(stack, "stack")));
        }
        return threads;
    }

    private List<SavedChoice> choices() throws IOException {
        in.beginArray();
        List<SavedChoice> choices = new ArrayList<>();
        while (in.nextElement()) {
            choices.add(choice(
                    choices.isEmpty()
                            ? null
                            : choices.get(choices.size() - 1).thread().stack()));
        }
        return choices;
    }

    private SavedChoice choice(@Nullable List<SavedFrame> stackBefore) throws IOException {
        in.beginObject();
        SavedPosition at = null;
        List<SavedFrame> stack = stackBefore;
        String text = "";
        List<String> tags = List.of();
        boolean failed = false;
        boolean closed = false;
        boolean hidden = false;
        while (in.nextKey()) {
            switch (in.key()) {
                case "at" -> at = position();
                case "stack" -> stack = stack();
                case "text" -> text = in.text();
                case "tags" -> tags = in.texts();
                case "failed" -> failed = in.flag();
                case "closed" -> closed = in.flag();
                case "hidden" -> hidden = in.flag();
                default -> throw in.unknownKey();
            }
        }
        SavedThread thread = new SavedThread(in.required(at, "at"), in.required(stack, "stack"));
        return new SavedChoice(thread, text, tags, !failed, !closed, !hidden);
    }

    private List<SavedFrame> stack() throws IOException {
        in.beginArray();
        in.element();
        List<SavedFrame> frames = new ArrayList<>(1);
        do {
            frames.add(frame(frames.isEmpty()));
        } while (in.nextElement());
        return frames;
    }

    private SavedFrame frame(boolean lowest) throws IOException {
        in.beginObject();
        SavedPosition returnsTo = null;
        boolean tunnel = false;
        List<SavedVariable> temps = List.of();
        List<SavedValue> operands = List.of();
        while (in.nextKey()) {
            switch (in.key()) {
                case "returnsTo" -> returnsTo = position();
                case "tunnel" -> tunnel = in.flag();
                case "temps" -> temps = values.variables();
                case "operands" -> operands = values.values();
                default -> throw in.unknownKey();
            }
        }
        if (lowest && (returnsTo != null || tunnel)) {
            throw in.damage("is the lowest frame, so it has nothing to return to");
        }
        return new SavedFrame(lowest ? null : in.required(returnsTo, "returnsTo"), tunnel, temps, operands);
    }

    private SavedPosition position() throws IOException {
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

    private SavedPolicy policy() throws IOException {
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
                case "arguments" -> arguments = values.values();
                case "knot" -> knot = in.text();
                case "latched" -> latched = in.flag();
                case "readings" -> readings = readings();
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

    private List<SavedReading> readings() throws IOException {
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
                    : values.value();
            in.endArray();
            readings.add(new SavedReading(source, name, anchor, value));
        }
        return readings;
    }
}
