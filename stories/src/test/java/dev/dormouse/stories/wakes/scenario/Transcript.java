package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.StoryListener;
import java.util.ArrayList;
import java.util.List;

/** Writes down all that a host hears from a story. */
final class Transcript implements StoryListener {
    private final List<String> entries = new ArrayList<>();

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
        add("line " + line.flow().name() + ": " + line.text() + (line.tags().isEmpty() ? "" : " " + line.tags()));
    }

    @Override
    public void onChoices(Flow flow) {
        add("offers " + flow.name() + ": " + flow.choices());
    }

    @Override
    public void onChoicesChanged(Flow flow) {
        add("now offers " + flow.name() + ": " + flow.choices());
    }

    @Override
    public void onPickRefused(Flow flow, Choice choice) {
        add("refused " + flow.name() + ": " + choice);
    }

    @Override
    public void onEnd(Flow flow) {
        add("end " + flow.name() + ": " + flow.status());
    }

    @Override
    public void onFault(Fault fault) {
        add("fault " + fault.flow() + ": " + fault.code() + " " + fault.message() + " at " + fault.location());
    }

    @Override
    public void onWarning(Fault warning) {
        add("warning " + warning.flow() + ": " + warning.message());
    }
}
