package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.play.local.Playthrough;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.value.FaultCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Plays runs in rounds. A run knows only what earlier rounds found, and a round is entered in the logbook in order, so
 * it makes no difference which thread plays what.
 */
public final class Explorer {
    private static final int LARGEST_ROUND = 128;
    /** Ample for a story of an hour's reading. Where runs cost more than this on average, there are fewer. */
    private static final long EFFORT_PER_RUN = 30_000;

    private static final long LEAST_EFFORT = 20_000_000;
    private static final long EFFORT_FOR_SHRINKING = 60_000_000;

    /**
     * What to do.
     *
     * @param timeLimit a last resort, for work that is not counted, such as a long loop in a condition
     */
    public record Settings(int seed, int runs, int threads, Duration timeLimit) {}

    /** Hears how far the search has come, on the thread that started it. */
    public interface Progress {
        void show(double fraction, int runs);
    }

    private final StoryFacts terrain;
    private final Settings settings;
    private final ExecutorService pool;
    private final ExplorationState logbook = new ExplorationState();
    private final long startNanos = System.nanoTime();

    private Explorer(Program program, Settings settings) {
        this.terrain = new StoryFacts(program);
        this.settings = settings;
        pool = Executors.newFixedThreadPool(Math.min(settings.threads(), LARGEST_ROUND));
    }

    public static ExploreReport explore(Program program, Settings settings, Progress progress) {
        Explorer explorer = new Explorer(program, settings);
        try {
            explorer.playRounds(progress);
            List<Finding> findings = explorer.shrunkFindings();
            return new ExploreReport(explorer.terrain, explorer.logbook, findings, explorer.isOutOfTime());
        } finally {
            explorer.pool.shutdownNow();
        }
    }

    private void playRounds(Progress progress) {
        SplittableRandom random = new SplittableRandom(settings.seed());
        long effort = Math.max(LEAST_EFFORT, settings.runs() * EFFORT_PER_RUN);
        while (logbook.runs() < settings.runs() && logbook.effort() < effort && !isOutOfTime()) {
            // Rounds start small, as nothing is known yet of what a run costs.
            long affordable = Math.min(1 + (effort - logbook.effort()) / logbook.dearestRun(), 1L + logbook.runs());
            long size = Math.min(affordable, Math.min(LARGEST_ROUND, settings.runs() - logbook.runs()));
            List<Supplier<RunSummary>> round = new ArrayList<>();
            while (round.size() < size) {
                RunScript start = logbook.nextStart(random);
                SplittableRandom own = random.split();
                round.add(() -> play(start, own));
            }
            inParallel(round).forEach(logbook::enter);
            double done = Math.max(logbook.runs() / (double) settings.runs(), logbook.effort() / (double) effort);
            progress.show(Math.min(1, done), logbook.runs());
        }
    }

    private RunSummary play(RunScript start, SplittableRandom random) {
        Run run = new Run(terrain, start.seed(), Run.LIMITS, new RunBudget(RunBudget.MOST_PER_RUN, this::isOutOfTime));
        RandomPlayer wanderer = new RandomPlayer(run, logbook.runsTaking, random);
        wanderer.wander(start.inputs());
        EndStateAnalysis.Close close = EndStateAnalysis.judge(run);
        return new RunSummary(
                run.script(),
                close,
                run.effort.spent(),
                run.witness.visited,
                run.witness.notes,
                wanderer.taken.keySet(),
                wanderer.openings);
    }

    private List<Finding> shrunkFindings() {
        Diagnosis diagnosis = new Diagnosis(terrain, logbook);
        List<Symptom> symptoms = diagnosis.symptomsWorthTelling();
        List<Supplier<Occurrence>> tasks = new ArrayList<>();
        for (Symptom symptom : symptoms) {
            Shrinker shrinker =
                    new Shrinker(terrain, symptom, EFFORT_FOR_SHRINKING / symptoms.size(), this::isOutOfTime);
            tasks.add(() -> shrinker.shrink(diagnosis.sightingOf(symptom)));
        }
        List<Occurrence> shrunk = inParallel(tasks);
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < symptoms.size(); i++) {
            Symptom symptom = symptoms.get(i);
            confirm(symptom, shrunk.get(i)).ifPresent(sighting -> findings.add(diagnosis.explain(symptom, sighting)));
        }
        return findings;
    }

    /** Runs admit fewer flows than {@code play} does, so too many of them is a fault only if it is one there too. */
    private Optional<Occurrence> confirm(Symptom symptom, Occurrence sighting) {
        return symptom.code().equals(FaultCode.FLOW_LIMIT.id())
                ? new Shrinker(terrain, symptom, 0, this::isOutOfTime).confirm(sighting, Playthrough.LIMITS)
                : Optional.of(sighting);
    }

    private <T> List<T> inParallel(List<Supplier<T>> tasks) {
        List<CompletableFuture<T>> results = tasks.stream()
                .map(task -> CompletableFuture.supplyAsync(task, pool))
                .toList();
        try {
            return results.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException wrapper) {
            if (wrapper.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapper.getCause() instanceof RuntimeException cause ? cause : wrapper;
        }
    }

    private boolean isOutOfTime() {
        return System.nanoTime() - startNanos > settings.timeLimit().toNanos();
    }
}
