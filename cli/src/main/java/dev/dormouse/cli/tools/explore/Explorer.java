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
 * Plays runs in rounds. A run sees only the results of earlier rounds, and results are recorded in order, so the report
 * does not depend on which thread plays which run.
 */
public final class Explorer {
    /** As few players as can end the story, none of whom leaves. */
    public static final int FEWEST_PLAYERS = 0;

    private static final int MOST_PLAYERS_TRIED = 4;
    private static final int MAX_ROUND_SIZE = 128;
    /** Ample for a story of an hour's reading. Where runs cost more than this on average, there are fewer. */
    private static final long EFFORT_PER_RUN = 30_000;

    /** A longer story gets enough for each run to pass through all of it. */
    private static final long EFFORT_PER_CODE_WORD = 3;

    private static final long MIN_EFFORT = 20_000_000;
    private static final long EFFORT_FOR_SHRINKING = 60_000_000;

    /**
     * What to do.
     *
     * @param players how many take part, or {@link #FEWEST_PLAYERS}
     * @param timeLimit a last resort, for work that is not counted, such as a long loop in a condition
     */
    public record Settings(int seed, int runs, int players, int threads, Duration timeLimit) {}

    /** Receives the search's progress, on the thread that started it. */
    public interface Progress {
        void show(double fraction, int runs);
    }

    private final StoryFacts facts;
    private final Settings settings;
    private final ExecutorService pool;
    private final ExplorationState state;
    private final long startNanos;

    private Explorer(Program program, Settings settings, int players, long startNanos) {
        this.startNanos = startNanos;
        facts = new StoryFacts(program, players, settings.players() != FEWEST_PLAYERS);
        state = new ExplorationState(facts.story.bytecode());
        this.settings = settings;
        pool = Executors.newFixedThreadPool(Math.min(settings.threads(), MAX_ROUND_SIZE));
    }

    public static ExploreReport explore(Program program, Settings settings, Progress progress) {
        long start = System.nanoTime();
        ExploreReport report = new Explorer(program, settings, Math.max(1, settings.players()), start).search(progress);
        if (settings.players() == FEWEST_PLAYERS && report.lacksPlayers) {
            for (int players = 2; players <= MOST_PLAYERS_TRIED; players++) {
                ExploreReport withMore = new Explorer(program, settings, players, start).search(progress);
                if (withMore.runsThat(EndStateAnalysis.RunResult.ENDED) > 0) {
                    return withMore;
                }
            }
        }
        return report;
    }

    private ExploreReport search(Progress progress) {
        try {
            playRounds(progress);
            return new ExploreReport(facts, state, shrunkFindings(), isOutOfTime());
        } finally {
            pool.shutdownNow();
        }
    }

    private void playRounds(Progress progress) {
        SplittableRandom random = new SplittableRandom(settings.seed());
        long perRun = Math.max(EFFORT_PER_RUN, facts.story.bytecode().code().length * EFFORT_PER_CODE_WORD);
        long effort = Math.max(MIN_EFFORT, settings.runs() * perRun);
        while (state.runs() < settings.runs() && state.effort() < effort && !isOutOfTime()) {
            // Rounds start small, as nothing is known yet of what a run costs.
            long affordable = Math.min(1 + (effort - state.effort()) / state.maxRunEffort(), 1L + state.runs());
            long size = Math.min(affordable, Math.min(MAX_ROUND_SIZE, settings.runs() - state.runs()));
            List<Supplier<Optional<RunSummary>>> round = new ArrayList<>();
            while (round.size() < size) {
                RunScript start = state.nextStart(random);
                SplittableRandom own = random.split();
                round.add(() -> isOutOfTime() ? Optional.empty() : Optional.of(play(start, own)));
            }
            inParallel(round).forEach(summary -> summary.ifPresent(state::add));
            double done = Math.max(state.runs() / (double) settings.runs(), state.effort() / (double) effort);
            progress.show(Math.min(1, done), state.runs());
        }
    }

    private RunSummary play(RunScript start, SplittableRandom random) {
        Run run = new Run(facts, start, Run.LIMITS, new RunBudget(RunBudget.MAX_PER_RUN, this::isOutOfTime));
        RandomPlayer player = new RandomPlayer(run, state, random);
        boolean stalled = player.play(start.inputs());
        EndStateAnalysis.RunResult result = EndStateAnalysis.analyse(run, stalled);
        return new RunSummary(
                run.script(),
                result,
                start.inputsCheckpointed() > 0,
                run.effort.spent(),
                run.recorder.visited,
                run.recorder.notes,
                run.recorder.endings,
                run.recorder.listStates,
                player.taken,
                player.untakenChoices);
    }

    private List<Finding> shrunkFindings() {
        Diagnosis diagnosis = new Diagnosis(facts, state);
        List<Symptom> symptoms = diagnosis.symptomsToReport();
        List<Supplier<Occurrence>> tasks = new ArrayList<>();
        for (Symptom symptom : symptoms) {
            Shrinker shrinker = new Shrinker(facts, symptom, EFFORT_FOR_SHRINKING / symptoms.size(), this::isOutOfTime);
            tasks.add(() -> shrinker.shrink(diagnosis.occurrenceOf(symptom)));
        }
        List<Occurrence> shrunk = inParallel(tasks);
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < symptoms.size(); i++) {
            Symptom symptom = symptoms.get(i);
            confirm(symptom, shrunk.get(i))
                    .ifPresent(occurrence -> findings.add(diagnosis.explain(symptom, occurrence)));
        }
        findings.addAll(diagnosis.unreachedEndings(findings));
        return findings;
    }

    /**
     * Runs have a lower flow limit than {@code play}, so a flow-limit fault is reported only if it recurs under that
     * limit.
     */
    private Optional<Occurrence> confirm(Symptom symptom, Occurrence occurrence) {
        return symptom.code().equals(FaultCode.FLOW_LIMIT.id())
                ? new Shrinker(facts, symptom, 0, this::isOutOfTime).confirm(occurrence, Playthrough.LIMITS)
                : Optional.of(occurrence);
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
