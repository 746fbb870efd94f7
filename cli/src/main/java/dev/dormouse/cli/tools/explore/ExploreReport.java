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
     * A place where the story stopped.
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

    private final Map<EndStateAnalysis.Close, Integer> closes;

    ExploreReport(StoryFacts terrain, ExplorationState logbook, List<Finding> findings, boolean timedOut) {
        this.findings = findings.stream()
                .sorted(Comparator.comparing(Finding::category)
                        .thenComparing(finding -> finding.fault().location(), InstrumentedStory.SOURCE_ORDER))
                .toList();
        logbook.runsShowing.keySet().stream()
                .filter(symptom -> symptom.kind() == Symptom.Kind.ENDING)
                .sorted(Comparator.comparingInt(Symptom::address))
                .forEach(symptom -> endings.add(new Ending(
                        terrain.story.locate(symptom.address()),
                        terrain.opcodeAt(symptom.address()).name(),
                        logbook.runsShowing.getOrDefault(symptom, 0))));
        endings.sort(Comparator.comparing(Ending::location, InstrumentedStory.SOURCE_ORDER));
        unseen = terrain.story.points().stream()
                .filter(passage -> !passage.isCovered(logbook.visited))
                .toList();
        lines = terrain.story.points().size();
        runs = logbook.runs();
        closes = logbook.closes;
        this.timedOut = timedOut;
    }

    public int faults() {
        return (int) findings.stream().filter(Finding::isFault).count();
    }

    public int warnings() {
        return findings.size() - faults();
    }

    int runsThat(EndStateAnalysis.Close close) {
        return closes.getOrDefault(close, 0);
    }
}
