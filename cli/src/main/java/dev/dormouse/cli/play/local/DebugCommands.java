package dev.dormouse.cli.play.local;

import static dev.dormouse.cli.play.ValueFormat.seconds;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.ValueFormat;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.cli.text.TextTable;
import dev.dormouse.runtime.ArmedInterrupt;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import dev.dormouse.runtime.internal.story.FlowScope;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.story.WakeEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Answers {@code :flows}, {@code :why} and {@code :stats}. It only reads. */
record DebugCommands(Story story) {
    /** A person is shown this many flows; a program gets them all. */
    private static final int LISTED_FLOWS = 200;

    Answer stats() {
        return Answer.stats(Answer.counters(story.stats()));
    }

    Answer flows() {
        List<JsonObject> flows = new ArrayList<>();
        TextTable table = new TextTable();
        for (Flow flow : story.flows()) {
            JsonObject json = new JsonObject().with("name", flow.name()).with("status", word(flow.status()));
            Location location = flow.location().orElse(null);
            flows.add(location == null ? json : json.at(location));
            if (flows.size() <= LISTED_FLOWS) {
                table.add(flow.name(), word(flow.status()), location == null ? "" : location.toString());
            }
        }
        List<String> lines = table.lines();
        if (flows.isEmpty()) {
            lines.add("Every flow has finished.");
        } else if (flows.size() > LISTED_FLOWS) {
            lines.add("and " + (flows.size() - LISTED_FLOWS) + " more");
        }
        return new Answer(
                JsonObject.event("flows").with("now", seconds(story.now())).with("flows", flows), lines);
    }

    List<String> flowNames() {
        List<String> names = new ArrayList<>();
        for (Flow flow : story.flows()) {
            names.add(flow.name());
        }
        return names;
    }

    Answer why(String name, Trace trace) {
        Flow flow = name.equals(story.main().name())
                ? story.main()
                : story.flow(name).orElse(null);
        if (flow == null) {
            throw CommandFailure.badRequest(CliCode.NO_SUCH_NAME.error(
                    "no living flow is named " + CommandInterpreter.quote(name) + "; `:flows` lists them"));
        }
        List<String> lines = new ArrayList<>(List.of(name + " " + state(flow) + "."));
        List<JsonObject> waits = new ArrayList<>();
        for (Wait wait : flow.waits()) {
            describe(wait, lines);
            waits.add(json(wait));
        }
        Duration deadline = flow.choiceDeadline().orElse(null);
        if (deadline != null && deadline.compareTo(story.now()) > 0) {
            lines.add("Its choices run out " + describeDeadline(deadline) + ".");
        }
        List<JsonObject> interrupts = describeInterrupts(flow, lines);
        List<JsonObject> callers = describeCallers(flow, lines);
        WakeEvent wake = trace.lastWake(flow);
        if (wake != null) {
            lines.add("It last woke at " + seconds(wake.time()) + " s:");
            lines.add("  " + Trace.describe(wake));
        }
        JsonObject event = JsonObject.event("why")
                .with("flow", name)
                .with("status", word(flow.status()))
                .with("text", String.join("\n", lines))
                .with("waits", waits)
                .with("interrupts", interrupts)
                .with("callers", callers);
        return new Answer(wake == null ? event : event.with("lastWake", Trace.addTo(new JsonObject(), wake)), lines);
    }

    private static List<JsonObject> describeInterrupts(Flow flow, List<String> lines) {
        List<JsonObject> interrupts = new ArrayList<>();
        for (ArmedInterrupt interrupt : flow.interrupts()) {
            lines.add((interrupt.once() ? "It diverts to " : "It is interrupted by ") + interrupt.knot() + " when `"
                    + interrupt.source() + (interrupt.ready() ? "` holds." : "` has been false, and holds again."));
            describe(interrupt.location(), interrupt.readings(), lines);
            interrupts.add(new JsonObject()
                    .with("target", interrupt.knot())
                    .with("once", interrupt.once())
                    .with("ready", interrupt.ready())
                    .with("source", interrupt.source())
                    .at(interrupt.location())
                    .with("readings", json(interrupt.readings())));
        }
        return interrupts;
    }

    private List<JsonObject> describeCallers(Flow flow, List<String> lines) {
        List<JsonObject> callers = new ArrayList<>();
        List<FlowScope.Frame> frames = ((RunningStory) story).scopeOf(flow).frames();
        for (FlowScope.Frame frame : frames) {
            List<String> arguments = new ArrayList<>();
            for (Map.Entry<String, Value> argument : frame.arguments().entrySet()) {
                arguments.add(argument.getKey() + " = " + ValueFormat.literal(argument.getValue()));
            }
            Location at = frame.location();
            if (frames.size() > 1 || !arguments.isEmpty()) {
                lines.add((callers.isEmpty() ? "It is in " : "  from ")
                        + (frame.path().isEmpty() ? "the top of the story" : frame.path())
                        + (arguments.isEmpty() ? "" : "(" + String.join(", ", arguments) + ")")
                        + " at " + at.file() + ":" + at.line());
            }
            callers.add(new JsonObject().at(at).with("arguments", json(frame.arguments())));
        }
        return callers;
    }

    private static String state(Flow flow) {
        return switch (flow.status()) {
            case RUNNABLE -> "has a turn coming";
            case ASLEEP -> "is asleep";
            case CHOOSING -> flow.choices().isEmpty() ? "has only hidden choices" : "waits for a pick";
            case IDLE -> "is idle";
            case AWAITING -> "waits for the game";
            case DONE -> "is done";
            case ENDED -> "has reached the end";
            case STOPPED -> "was stopped";
            case FAULTED -> "stopped at an error";
        };
    }

    private void describe(Wait wait, List<String> lines) {
        String source = "`" + wait.source() + "`";
        String time = wait.deadline().map(this::describeDeadline).orElse("");
        lines.add(
                switch (wait.kind()) {
                    case SLEEP ->
                        wait.source().isEmpty()
                                ? "It wakes " + time + "."
                                : "It wakes when " + source + " holds"
                                        + (time.isEmpty() ? "." : ", or else " + time + ".");
                    case POLICY -> "Its policy watches " + source + ".";
                    case HIDDEN_CHOICE ->
                        wait.source().isEmpty()
                                ? "A choice is used up."
                                : "A choice is hidden until " + source + " holds.";
                    case EXTERNAL -> "It needs the answer of " + source + ".";
                });
        describe(wait.location(), wait.readings(), lines);
    }

    private static void describe(Location at, Map<String, Value> readings, List<String> lines) {
        lines.add("  at " + at);
        for (Map.Entry<String, Value> reading : readings.entrySet()) {
            Value value = reading.getValue();
            lines.add("  " + reading.getKey()
                    + (value instanceof Value.NoValue ? " is up to the game" : " = " + ValueFormat.literal(value)));
        }
    }

    private String describeDeadline(Duration deadline) {
        return "in " + seconds(deadline.minus(story.now())) + " s, when NOW() is " + seconds(deadline);
    }

    private static List<JsonObject> json(Map<String, Value> values) {
        List<JsonObject> readings = new ArrayList<>();
        for (Map.Entry<String, Value> reading : values.entrySet()) {
            JsonObject json = new JsonObject().with("name", reading.getKey());
            readings.add(
                    reading.getValue() instanceof Value.NoValue ? json : ValueFormat.addTo(json, reading.getValue()));
        }
        return readings;
    }

    private static JsonObject json(Wait wait) {
        JsonObject json = new JsonObject()
                .with("kind", word(wait.kind()))
                .with("source", wait.source())
                .at(wait.location())
                .with("readings", json(wait.readings()));
        return wait.deadline().isPresent()
                ? json.with("deadline", seconds(wait.deadline().get()))
                : json;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
