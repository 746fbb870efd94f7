package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Reading;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What one command led to, and how it left the story. Two schedulers agree if their outcomes are equal.
 *
 * @param events what the host heard, in order
 * @param flows the unfinished flows, in the order of their turns
 * @param wakes how many there have been in all
 * @param cells the shared world
 */
public record CommandOutcome(List<String> events, List<FlowSummary> flows, long wakes, List<Reading> cells) {
    /** The visible state of one flow. */
    public record FlowSummary(
            String name,
            Flow.Status status,
            List<String> choices,
            Optional<Duration> deadline,
            boolean policy,
            List<Reading> cells) {
        static FlowSummary of(Flow flow) {
            List<String> choices = flow.choices().stream()
                    .map((Choice choice) ->
                            choice.text() + " @" + choice.location().line())
                    .toList();
            return new FlowSummary(
                    flow.name(),
                    flow.status(),
                    choices,
                    flow.choiceDeadline(),
                    flow.policy().isPresent(),
                    CellReader.cells(flow));
        }
    }

    static CommandOutcome of(Story story, List<String> events) {
        List<FlowSummary> flows = story.flows().stream().map(FlowSummary::of).toList();
        return new CommandOutcome(events, flows, story.stats().wakes(), CellReader.cells(story));
    }

    public CommandOutcome withEvents(List<String> others) {
        return new CommandOutcome(others, flows, wakes, cells);
    }

    /** For a failure's message. Cells that hold 0 are left out. */
    public String describe(Story story) {
        List<String> lines = new ArrayList<>(events);
        for (FlowSummary flow : flows) {
            lines.add(flow.name + " is " + flow.status + (flow.policy ? " with a policy " : " ") + flow.choices
                    + flow.deadline.map(time -> " until " + time).orElse("") + " " + describe(story, flow.cells));
        }
        lines.add(wakes + " wakes; " + describe(story, cells));
        return String.join("\n", lines).indent(4);
    }

    private static List<String> describe(Story story, List<Reading> cells) {
        Executable program = CellReader.program(story);
        HostValues values = new HostValues(program);
        return cells.stream()
                .filter(cell -> cell.value() != 0)
                .map(cell -> CellReader.name(story, cell.cell()) + " = "
                        + (cell.value() == Values.A_TABLE
                                ? "table " + cell.object().hashCode()
                                : values.toHost(cell.value(), cell.object())))
                .toList();
    }
}
