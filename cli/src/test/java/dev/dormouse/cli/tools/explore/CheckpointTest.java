package dev.dormouse.cli.tools.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckpointTest {
    @ParameterizedTest
    @CsvSource({"spring-tide, 1", "marigold, 3", "comet, 2"})
    void aRunGoesOnFromACheckpointAsItWouldFromTheStart(String name, int players) throws IOException {
        Path file = Path.of(System.getProperty("dormouse.root"), "stories", "ink", name + ".ink");
        StoryFacts facts = new StoryFacts(InkCompiler.compile(file).program(), players, true);
        int compared = 0;
        for (int seed = 0; seed < 6; seed++) {
            RunScript played = play(facts, new RunScript(seed, List.of()), seed).script();
            Run run = new Run(facts, seed, Run.LIMITS, budget());
            played.inputs().subList(0, played.length() / 2).forEach(run::apply);
            run.checkpoint();
            compared += run.script().inputsCheckpointed();

            Run replayed = play(facts, new RunScript(seed, run.script().inputs()), 99);
            for (int use = 0; use < 2; use++) {
                Run resumed = play(facts, run.script(), 99);
                assertEquals(replayed.script().inputs(), resumed.script().inputs());
                assertEquals(replayed.recorder.progress(), resumed.recorder.progress());
                assertEquals(replayed.story.save(), resumed.story.save());
            }
        }
        assertTrue(compared > 20, "the checkpoints skipped " + compared + " inputs");
    }

    @Test
    void theSearchGetsToTheEndOfALongStoryWhereMostChoicesAreFatal() {
        StringBuilder source = new StringBuilder("VAR zero = 0\n" + "+ [Walk]\n-\n".repeat(600));
        source.append("+ [Left] -> END\n+ [Ahead]\n+ [Right] -> END\n-\n".repeat(8));
        Program program =
                InkCompiler.compileText(source + "{1 / zero} -> END\n").program();
        ExploreReport report = Explorer.explore(
                program, new Explorer.Settings(1, 150, 1, 2, Duration.ofMinutes(5)), (done, runs) -> {});
        assertEquals(1, report.faults());
        assertEquals(608, report.findings.get(0).script().size());
    }

    private static Run play(StoryFacts facts, RunScript start, int seed) {
        Run run = new Run(facts, start, Run.LIMITS, budget());
        RandomPlayer player =
                new RandomPlayer(run, new ExplorationState(facts.story.bytecode()), new SplittableRandom(seed));
        EndStateAnalysis.analyse(run, player.play(start.inputs()));
        return run;
    }

    private static RunBudget budget() {
        return new RunBudget(RunBudget.MAX_PER_RUN, () -> false);
    }
}
