package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.tools.coverage.CoveragePoint;
import dev.dormouse.compiler.internal.tools.coverage.Endings;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.program.Bytecode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an exploration found. Each list is in the order of the source. */
public final class ExploreReport {
    /**
     * A location where the story stopped.
     *
     * @param way {@code END} or {@code DONE}
     * @param via the divert that decided on it, if several endings share the location
     */
    record Ending(Location location, String way, @Nullable Location via, int runs) {}

    final StoryFacts facts;
    final List<Finding> findings;
    /** Where the routes to findings have been written. */
    final Map<Finding, Path> routes = new HashMap<>();

    final List<Ending> endings = new ArrayList<>();
    final List<CoveragePoint> unseen;
    final int lines;
    final int runs;
    final boolean timedOut;

    /** Whether no run ended, and some stopped where another player might have helped. */
    final boolean lacksPlayers;

    private final Map<EndStateAnalysis.RunResult, Integer> results;

    ExploreReport(StoryFacts facts, ExplorationState state, List<Finding> findings, boolean timedOut) {
        this.facts = facts;
        this.findings = findings.stream()
                .sorted(Comparator.comparing(Finding::category)
                        .thenComparing(finding -> finding.fault().location(), InstrumentedStory.SOURCE_ORDER))
                .toList();
        state.runsEnding.keySet().stream()
                .sorted(Comparator.comparingInt(Endings.Ending::end).thenComparingInt(Endings.Ending::via))
                .forEach(ending -> endings.add(new Ending(
                        facts.story.locate(ending.end()),
                        facts.opcodeAt(ending.end()).name(),
                        ending.via() == Bytecode.NONE ? null : facts.story.locate(ending.via()),
                        state.runsEnding.getOrDefault(ending, 0))));
        endings.sort(Comparator.comparing(Ending::location, InstrumentedStory.SOURCE_ORDER));
        unseen = facts.story.points().stream()
                .filter(point -> !point.isCovered(state.visited))
                .toList();
        lines = facts.story.points().size();
        runs = state.runs();
        results = state.results;
        this.timedOut = timedOut;
        lacksPlayers = !results.containsKey(EndStateAnalysis.RunResult.ENDED)
                && state.occurrences.keySet().stream().anyMatch(symptom -> symptom.kind() == Symptom.Kind.NEEDS_PLAYER);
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
