package dev.dormouse.cli.play.local;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.View;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Story;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaythroughTest implements View {
    private final List<String> heard = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {6, 10_000})
    void givesUpEarlyOnFlowsThatMultiply(int flows) {
        Playthrough playthrough = settle("-> mouse\n=== mouse\n~ SPAWN(-> mouse)\n~ SPAWN(-> mouse)\n-> DONE\n", flows);
        playthrough.advanceRealTime(Duration.ofSeconds(1));

        assertTrue(playthrough.settleFailure().orElseThrow().contains("flows that spawn each other"));
        assertEquals(List.of("R0405", "R0405", "R0405", "R0405", "R0405", "C0109"), heard);
        assertFalse(playthrough.needsTime());
    }

    @Test
    void settlesAfterReachingTheLimitOfFlowsOnce() {
        settle("- (more)\n~ SPAWN(-> mouse)\n-> more\n=== mouse\n~ SLEEP_FOR(0)\nSqueak.\n-> DONE\n", 6);
        assertEquals(List.of("R0405", "Squeak.", "Squeak.", "Squeak.", "Squeak.", "Squeak."), heard);
    }

    @Test
    void catchesUpAfterAStallWithoutSkippingAnything() {
        settle("- (top)\n~ SLEEP_FOR(2)\nAt {NOW()}.\n-> top\n", 6).advanceRealTime(Duration.ofSeconds(7));
        assertEquals(List.of("At 2.", "At 4.", "At 6."), heard);
    }

    @Test
    void waitsThroughAStoryThatNeverSettlesWithOneWarning() {
        Playthrough playthrough = settle("- (top)\n~ SLEEP_FOR(0)\n-> top\n", 6);
        long ticks = playthrough.story().stats().ticks();
        playthrough.passTime(Duration.ofSeconds(5));

        assertEquals(List.of("C0109"), heard);
        assertEquals(Duration.ofSeconds(5), playthrough.story().now());
        assertEquals(ticks + 50, playthrough.story().stats().ticks());
    }

    private Playthrough settle(String source, int flows) {
        Story story = InkCompiler.compileText(source)
                .program()
                .start(0, Limits.defaults().withFlows(flows));
        Playthrough playthrough = new Playthrough(story, this);
        playthrough.settle();
        return playthrough;
    }

    @Override
    public void line(String flow, String text, List<String> tags) {
        heard.add(text);
    }

    @Override
    public void problem(Problem problem) {
        heard.add(problem.code());
    }

    @Override
    public void end(String flow) {}

    @Override
    public void answer(Answer answer) {}

    @Override
    public void note(String text) {}
}
