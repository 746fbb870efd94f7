package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.tools.coverage.CoveragePoint;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** What an exploration found. Each list is in the order of the source. */
public final class ExploreReport {
    /**
     * A location where the story stopped.
     *
     * @param way {@code END} or {@code DONE}
     */
    record Ending(Location location, String way, int runs) {}

    final List<Finding> findings;
    final List<Ending> endings = new ArrayList<>();
    final List<CoveragePoint> unseen;
    final int lines;
    final int runs;
    final boolean timedOut;

    private final Map<EndStateAnalysis.RunResult, Integer> results;

    ExploreReport(StoryFacts facts, ExplorationState state, List<Finding> findings, boolean timedOut) {
        this.findings = findings.stream()
                .sorted(Comparator.comparing(Finding::category)
                        .thenComparing(finding -> finding.fault().location(), InstrumentedStory.SOURCE_ORDER))
                .toList();
        state.runsShowing.keySet().stream()
                .filter(symptom -> symptom.kind() == Symptom.Kind.ENDING)
                .sorted(Comparator.comparingInt(Symptom::address))
                .forEach(symptom -> endings.add(new Ending(
                        facts.story.locate(symptom.address()),
                        facts.opcodeAt(symptom.address()).name(),
                        state.runsShowing.getOrDefault(symptom, 0))));
        endings.sort(Comparator.comparing(Ending::location, InstrumentedStory.SOURCE_ORDER));
        unseen = facts.story.points().stream()
                .filter(point -> !point.isCovered(state.visited))
                .toList();
        lines = facts.story.points().size();
        runs = state.runs();
        results = state.results;
        this.timedOut = timedOut;
    }

    public int faults() {
        return (int) findings.stream().filter(Finding::isFault).count();
    }

    public int warnings() {
        return findings.size() - faults();
    }

    int runsThat(EndStateAnalysis.RunResult result) {
        return results.getOrDefault(result, 0);
    }
}
