package dev.dormouse.cli.play;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.runtime.Line;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The {@code --json} protocol: one event a line. */
final class JsonView implements PipeView {
    private final Console console;
    private String promptFlow = "";

    JsonView(Console console) {
        this.console = console;
    }

    @Override
    public void line(String flow, String text, List<String> tags) {
        line(flow, text, tags, List.of());
    }

    @Override
    public void line(String flow, String text, List<String> tags, List<String> ids) {
        if (!text.isEmpty() || !tags.isEmpty()) {
            emit(lineEvent(flow, text, tags, ids));
        }
    }

    @Override
    public void line(AddressedLine said) {
        Line line = said.line();
        if (!line.text().isEmpty() || !line.tags().isEmpty()) {
            emit(lineEvent(line.flow().name(), line.text(), line.tags(), line.ids())
                    .with("to", said.to()));
        }
    }

    private static JsonObject lineEvent(String flow, String text, List<String> tags, List<String> ids) {
        return JsonObject.event("line")
                .with("flow", flow)
                .with("text", text)
                .with("tags", tags)
                .with("ids", ids);
    }

    @Override
    public void end(String flow) {
        emit(JsonObject.event("end").with("flow", flow));
    }

    @Override
    public void problem(Problem problem) {
        console.print(problem.json());
    }

    @Override
    public void answer(Answer answer) {
        emit(answer.event());
    }

    @Override
    public void note(String text) {}

    @Override
    public void update(OfferedChoices offer) {
        if (offer.isOpen()) {
            promptFlow = offer.flow();
        }
        List<JsonObject> choices = new ArrayList<>();
        for (OfferedChoices.Option option : offer.options()) {
            choices.add(new JsonObject()
                    .with("text", option.text())
                    .with("tags", option.tags())
                    .with("ids", option.ids()));
        }
        JsonObject event = JsonObject.event("choices").with("flow", promptFlow).with("choices", choices);
        Duration deadline = offer.deadline();
        emit(deadline == null ? event : event.with("deadline", ValueFormat.seconds(deadline)));
    }

    @Override
    public void ready(OfferedChoices offer) {
        if (offer.isOpen()) {
            update(offer);
        }
        emit(JsonObject.event("ready"));
    }

    @Override
    public boolean readsAfterEnd() {
        return true;
    }

    private void emit(JsonObject event) {
        console.print(event.line());
    }
}
