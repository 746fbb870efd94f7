package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.story.WakeEvent;
import dev.dormouse.runtime.internal.story.WakeTracer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the scheduler tells a debugger. */
class WakeTraceTest implements WakeTracer.Listener {
    private final TestStory test = new TestStory("""
            VAR bell = false
            ~ SPAWN(-> sleeper)
            ~ SPAWN(-> chooser)
            ~ SPAWN(-> reader)
            === sleeper ===
            ~ SLEEP_UNTIL(bell)
            Awake.
            -> END
            === chooser ===
            + {not bell} [Wait] -> END
            + -> END
            === reader ===
            ~ DIVERT_WHEN(bell, -> door)
            + [Read] -> END
            === door ===
            Coming.
            -> END
            """);
    private final List<String> trace = new ArrayList<>();
    private boolean failsOnce;

    private void startTracing() {
        test.settle();
        ((RunningStory) test.story).traceWakes().setListener(this);
    }

    @Override
    public void happened(WakeEvent event) {
        if (failsOnce) {
            failsOnce = false;
            throw new OutOfMemoryError("as if");
        }
        trace.add(event.flow() + " " + event.kind());
    }

    @Override
    public void precisePass(Duration time, List<String> delta) {
        trace.add("precise " + delta);
    }

    @Override
    public void coarsePass(Duration time, List<String> unrecorded) {
        trace.add("coarse");
    }

    @Test
    void everyPassAndEveryDecisionIsTold() {
        startTracing();
        test.story.queue("bell", Value.of(true));
        test.tick();
        assertEquals(
                List.of(
                        "precise [bell]",
                        "reader WITHDRAWN",
                        "chooser WITHDRAWN",
                        "sleeper WAKE",
                        "chooser CHOICE",
                        "reader INTERRUPT"),
                trace);
        test.story.set("bell", Value.of(false));
        test.tick();
        assertEquals("coarse", trace.get(trace.size() - 1));
    }

    /** The game's callbacks cannot cut a pass short, but a debugger's can. */
    @Test
    void aPassThatIsCutShortLosesNoWake() {
        startTracing();
        test.story.queue("bell", Value.of(true));
        failsOnce = true;
        assertThrows(OutOfMemoryError.class, test::tick);
        assertTrue(test.tick().containsAll(List.of("sleeper: Awake.", "reader: Coming.")));
        assertEquals(List.of(), test.story.flows());
    }

    @Test
    void aPassCanBeMadeToCheckEveryWait() {
        test.settle();
        long before = test.checks();
        ((RunningStory) test.story).checkEveryoneNext();
        test.tick();
        assertEquals(3, test.checks() - before);
    }
}
