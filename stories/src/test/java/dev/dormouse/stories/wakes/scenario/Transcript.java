package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import java.util.ArrayList;
import java.util.List;

/** Writes down all that a host hears from a story. */
final class Transcript implements StoryListener {
    private final List<String> entries = new ArrayList<>();
    private final Reactions reactions;

    Transcript(Reactions reactions) {
        this.reactions = reactions;
    }

    void onChange(String name, Value before, Value after) {
        add(name + " went from " + before + " to " + after);
        reactions.fire("observer", null);
    }

    void add(String entry) {
        entries.add(entry);
    }

    /** What has been written since this was last asked. */
    List<String> take() {
        List<String> taken = List.copyOf(entries);
        entries.clear();
        return taken;
    }

    @Override
    public void onLine(Line line) {
        add("line " + line.flow().name() + ": " + line.text() + (line.tags().isEmpty() ? "" : " " + line.tags())
                + audience(line));
        reactions.fire("line", line.flow());
    }

    private static String audience(Line line) {
        List<String> hearers = Host.PLAYERS.stream().filter(line::isHeardBy).toList();
        boolean usual = hearers.equals(Host.PLAYERS) && line.channels().isEmpty();
        return (usual || line.text().isEmpty()) ? "" : " on " + line.channels() + " to " + hearers;
    }

    @Override
    public void onChoices(Flow flow) {
        add("offers " + flow.name() + ": " + flow.choices());
        reactions.fire("offer", flow);
    }

    @Override
    public void onChoicesChanged(Flow flow) {
        add("now offers " + flow.name() + ": " + flow.choices());
        reactions.fire("change", flow);
    }

    @Override
    public void onPickRefused(Flow flow, Choice choice) {
        add("refused " + flow.name() + ": " + choice);
        reactions.fire("refusal", flow);
    }

    @Override
    public void onEnd(Flow flow) {
        add("end " + flow.name() + ": " + flow.status());
        reactions.fire("end", flow);
    }

    @Override
    public void onFault(Fault fault) {
        add("fault " + fault.flow() + ": " + fault.code() + " " + fault.message() + " at " + fault.location());
        reactions.fire("fault", null);
    }

    @Override
    public void onWarning(Fault warning) {
        add("warning " + warning.flow() + ": " + warning.message());
        reactions.fire("warning", null);
    }
}
