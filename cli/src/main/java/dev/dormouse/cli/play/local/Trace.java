package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.ValueFormat;
import dev.dormouse.cli.play.View;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.story.WakeEvent;
import dev.dormouse.runtime.internal.story.WakeTracer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows {@code :trace}, and keeps what last woke each flow. */
final class Trace implements WakeTracer.Listener {
    private static final int LISTED_CELLS = 12;

    private final View view;
    private @Nullable WakeTracer tracer;
    private boolean on;

    Trace(View view) {
        this.view = view;
    }

    /** Call this for a story that has just been started or loaded. One in which nothing can wake is left alone. */
    void follow(Story story) {
        RunningStory running = (RunningStory) story;
        tracer = on || running.program().canWake() ? running.traceWakes() : null;
        if (tracer != null) {
            tracer.setListener(on ? this : null);
        }
    }

    void set(String argument, Story story) {
        if (!argument.equals("on") && !argument.equals("off")) {
            throw CommandFailure.badRequest(CliCode.BAD_INPUT.error("write that as `:trace on` or `:trace off`"));
        }
        on = argument.equals("on");
        if (tracer == null) {
            follow(story);
        } else {
            tracer.setListener(on ? this : null);
        }
    }

    void note(HostWrite write) {
        if (tracer != null) {
            tracer.noteHostWrite(write.name(), write.key(), write.value(), write.queued());
        }
    }

    @Nullable
    WakeEvent lastWake(Flow flow) {
        return tracer == null ? null : tracer.lastWake(flow);
    }

    @Override
    public void happened(WakeEvent event) {
        show(addTo(JsonObject.event("trace"), event), event.time(), describe(event));
    }

    @Override
    public void precisePass(Duration time, List<String> delta) {
        int more = delta.size() - LISTED_CELLS;
        String cells = String.join(", ", more > 0 ? delta.subList(0, LISTED_CELLS) : delta);
        show(
                pass(time, false).with("delta", delta),
                time,
                "pass: " + cells + (more > 0 ? " and " + more + " more" : ""));
    }

    @Override
    public void coarsePass(Duration time, List<String> unrecorded) {
        String reason = unrecorded.isEmpty()
                ? "the whole state was replaced"
                : ":poke wrote " + String.join(", ", unrecorded) + " off the record";
        show(pass(time, true).with("reason", reason), time, "coarse pass: " + reason);
    }

    private static JsonObject pass(Duration time, boolean coarse) {
        return JsonObject.event("trace")
                .with("kind", "pass")
                .with("time", ValueFormat.seconds(time))
                .with("coarse", coarse);
    }

    private void show(JsonObject event, Duration time, String text) {
        view.answer(new Answer(event.with("text", text), List.of("[" + ValueFormat.seconds(time) + " s] " + text)));
    }

    static String describe(WakeEvent event) {
        StringBuilder text = new StringBuilder(event.flow())
                .append(
                        switch (event.kind()) {
                            case WAKE -> " wakes";
                            case INTERRUPT -> " is interrupted, and goes to " + event.subject();
                            case CHOICE ->
                                event.subject().isEmpty() ? " takes its fallback" : " takes `" + event.subject() + "`";
                            case WITHDRAWN -> " no longer offers `" + event.subject() + "`";
                        });
        if (event.timedOut()) {
            text.append(" as its time is up");
        } else if (!event.condition().isEmpty()) {
            text.append(" because of `").append(event.condition()).append('`');
        }
        text.append(" (").append(line(event.location())).append(')');
        for (WakeEvent.Write write : event.writes()) {
            Location at = write.location();
            text.append("; ").append(write.name()).append(" = ").append(ValueFormat.literal(write.value()));
            text.append(at == null ? ", by your command" : ", by " + write.flow() + " at " + line(at));
        }
        return text.toString();
    }

    private static String line(Location at) {
        return at.file() + ":" + at.line();
    }

    static JsonObject addTo(JsonObject json, WakeEvent event) {
        List<JsonObject> writes = new ArrayList<>();
        for (WakeEvent.Write write : event.writes()) {
            JsonObject entry = ValueFormat.addTo(new JsonObject().with("name", write.name()), write.value());
            Location at = write.location();
            writes.add(at == null ? entry : entry.with("flow", write.flow()).at(at));
        }
        return json.with("kind", event.kind().name().toLowerCase(Locale.ROOT))
                .with("time", ValueFormat.seconds(event.time()))
                .with("flow", event.flow())
                .with("subject", event.subject())
                .with("condition", event.condition())
                .at(event.location())
                .with("timedOut", event.timedOut())
                .with("writes", writes);
    }
}
