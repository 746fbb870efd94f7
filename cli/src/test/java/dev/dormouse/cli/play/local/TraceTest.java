package dev.dormouse.cli.play.local;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.SilentView;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Story;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TraceTest {
    private static final String STORY = """
            VAR noise = 0
            #@table
            VAR fear = 0
            ~ SPAWN_WITH(-> guard, 1)
            ~ SPAWN_WITH(-> guard, 2)
            ~ INTERRUPT_WHEN(CHANGED(GET(fear, 2)), -> jump)
            - (top)
            ~ CHOOSE_WITHIN(3)
            + [Shout]
              ~ noise += RANDOM(1, 3)
            + {GET(fear, 1) % 2 == 0} [Hush]
            + ->
            - -> top
            === guard(post)
            ~ SLEEP_UNTIL_OR(CHANGED(noise / 2), post)
            ~ SET(fear, post, RANDOM(1, 9))
            -> guard(post)
            === jump
            ->->
            """;

    @Test
    void tracingChangesNeitherTheStoryNorItsCounters() {
        Playthrough plain = start();
        Playthrough traced = start();
        Trace trace = traced.startTrace();
        trace.set("on", traced.story());
        play(plain);
        play(traced);

        assertNotNull(trace.lastWake(traced.story().main()));
        assertEquals(plain.story().save(), traced.story().save());
        assertEquals(plain.story().stats(), traced.story().stats());
    }

    private static Playthrough start() {
        Story story = InkCompiler.compileText(STORY).program().start(5);
        return new Playthrough(story, new SilentView());
    }

    private static void play(Playthrough playthrough) {
        Random random = new Random(1);
        for (int input = 0; input < 200; input++) {
            playthrough.passTime(Duration.ofMillis(random.nextInt(4000)));
            List<OfferedChoices.Option> options = playthrough.offer().options();
            playthrough.choose(options.get(random.nextInt(options.size())));
        }
    }
}
