package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.save.snapshot.SaveErrors;
import dev.dormouse.runtime.internal.vm.Executable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Collects the notes of a {@link LoadReport}: what was moved, dropped or guessed. If the story has not changed, any
 * note means that the save is damaged. The same note about many flows is reported once.
 */
public final class LoadNotes {
    private record Event(LoadReport.Kind kind, String cause, String outcome, int address) {}

    /** The flows that one note applies to: the first, the last and how many. */
    private static final class AffectedFlows {
        String first = "";
        String last = "";
        int count;
    }

    private final Executable program;
    private final boolean storyChanged;
    private final Map<Event, AffectedFlows> events = new LinkedHashMap<>();
    private String flow = "";

    public LoadNotes(Executable program, boolean storyChanged) {
        this.program = program;
        this.storyChanged = storyChanged;
    }

    /** Sets the flow that the next notes are about; empty for none. */
    public void setFlow(String name) {
        flow = name;
    }

    public void dropped(String cause, String outcome) {
        add(new Event(LoadReport.Kind.DROPPED, cause, outcome, NONE));
    }

    public void moved(String cause, String outcome, int address) {
        add(new Event(LoadReport.Kind.MOVED, cause, outcome, address));
    }

    public void guessed(String cause, String outcome, int address) {
        add(new Event(LoadReport.Kind.GUESSED, cause, outcome, address));
    }

    private void add(Event event) {
        if (!storyChanged) {
            throw damage("the story has not changed, yet " + event.cause());
        }
        AffectedFlows affected = events.computeIfAbsent(event, unused -> new AffectedFlows());
        if (!flow.isEmpty() && !flow.equals(affected.last)) {
            affected.first = affected.count++ == 0 ? flow : affected.first;
            affected.last = flow;
        }
    }

    SaveException damage(String what) {
        return SaveErrors.of(flow.isEmpty() ? what : "in the flow `" + flow + "`, " + what);
    }

    public LoadReport report() {
        List<LoadReport.Note> notes = new ArrayList<>();
        for (Map.Entry<Event, AffectedFlows> entry : events.entrySet()) {
            Event event = entry.getKey();
            notes.add(new LoadReport.Note(
                    event.kind(),
                    preamble(entry.getValue()) + event.cause() + ", so " + event.outcome(),
                    event.address() == NONE ? Optional.empty() : Optional.of(program.locate(event.address()))));
        }
        return new LoadReport(storyChanged, notes);
    }

    private static String preamble(AffectedFlows flows) {
        if (flows.count == 0) {
            return "";
        }
        return "in the flow `" + flows.first + "`" + (flows.count > 1 ? " and " + (flows.count - 1) + " more" : "")
                + ", ";
    }
}
