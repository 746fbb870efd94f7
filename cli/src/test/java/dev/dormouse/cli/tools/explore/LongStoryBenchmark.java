package dev.dormouse.cli.tools.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Counts the runs that {@code explore} plays in a story of a million words, beside a player who only picks at random.
 * docs/writers/tools.md has the command. It fails on a wrong report, never for being slow.
 */
@Timeout(3600)
class LongStoryBenchmark {
    private static final int SCENES = 5000;
    private static final int SCENES_PER_SLEEPER = 25;
    private static final Duration LIMIT = Duration.ofSeconds(Integer.getInteger("seconds", 80));
    private static final int BARE_RUNS = 50;
    private static final String PROSE =
            "Barge @ comes down on the ebb with her lamps unlit, and the keeper writes her name in his book.\n";
    private static final String SCENE = """
            VAR toll_@ = 0
            === scene_@ ===
            PROSE
            * [Hail her] The skipper of barge @ lifts one hand from the tiller.
              ~ toll_@++
            * [Let her pass] She slides by without a sound.
            - {toll_@ > 0: A coin lands on the quay.|The quay stays empty.}
            + [Walk on] -> scene_NEXT
            + [Take the towpath] -> scene_FAR
            """.replace("PROSE\n", PROSE.repeat(8));
    private static final String SLEEPER = """
            === keeper_@ ===
            ~ SLEEP_UNTIL(toll_@ > 0)
            ~ SLEEP_FOR(5)
            A gate opens upstream.
            -> DONE
            """;

    /** With a stride of 1 each run passes through every scene; with more, the towpath skips some. */
    @ParameterizedTest
    @ValueSource(ints = {1, 20})
    void millionWords(int stride) {
        String source = story(stride);
        Program program = InkCompiler.compileText(source).program();
        int threads = Runtime.getRuntime().availableProcessors();
        long start = System.nanoTime();
        ExploreReport report =
                Explorer.explore(program, new Explorer.Settings(1, 3000, 1, threads, LIMIT), (done, runs) -> {});
        double seconds = (System.nanoTime() - start) / 1e9;
        start = System.nanoTime();
        for (int seed = 0; seed < BARE_RUNS; seed++) {
            playAtRandom(program, seed);
        }
        System.out.printf(
                "%d words, stride %d: %d runs in %.1f s on %d threads, of which %d ended, saw %d of %d lines;"
                        + " a bare random player makes %.0f runs a second on one%n",
                source.split("\\s+", -1).length,
                stride,
                report.runs,
                seconds,
                threads,
                report.runsThat(EndStateAnalysis.RunResult.ENDED),
                report.lines - report.unseen.size(),
                report.lines,
                BARE_RUNS * 1e9 / (System.nanoTime() - start));
        assertEquals(0, report.faults());
        assertEquals(0, report.warnings());
    }

    private static void playAtRandom(Program program, int seed) {
        Story story = program.start(seed);
        Random random = new Random(seed);
        story.fastForward(Duration.ZERO);
        while (!story.choices().isEmpty()) {
            story.choose(random.nextInt(story.choices().size()));
            story.fastForward(Duration.ofSeconds(1));
        }
        assertEquals(Flow.Status.ENDED, story.main().status());
    }

    private static String story(int stride) {
        StringBuilder top = new StringBuilder();
        StringBuilder knots = new StringBuilder();
        for (int scene = 0; scene < SCENES; scene++) {
            knots.append(SCENE.replace("@", "" + scene)
                    .replace("NEXT", "" + (scene + 1))
                    .replace("FAR", "" + Math.min(SCENES, scene + stride)));
            if (scene % SCENES_PER_SLEEPER == 0) {
                top.append("~ SPAWN(-> keeper_").append(scene).append(")\n");
                knots.append(SLEEPER.replace("@", "" + scene));
            }
        }
        return top + "-> scene_0\n" + knots + "=== scene_" + SCENES + " ===\n-> END\n";
    }
}
