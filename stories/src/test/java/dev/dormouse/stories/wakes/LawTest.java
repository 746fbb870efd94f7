package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Stats;
import dev.dormouse.stories.wakes.reference.ReferenceStory;
import dev.dormouse.stories.wakes.scenario.CommandOutcome;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** Dormouse gives exactly what a scheduler gives that checks every sleeper in every pass. */
class LawTest {
    @Property(tries = 2_000)
    @AddLifecycleHook(Seeded.class)
    void everyCommandHasTheSameOutcomeAsOnTheReference(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        Program program = scenario.compile();
        ReferenceStory reference = new ReferenceStory(program, Scenario.SEED, Scenario.LIMITS);
        Host model = new Host(reference.asStory());
        Host real = Host.start(program);
        ScenarioCoverage coverage = new ScenarioCoverage(real.story(), reference);

        for (int i = 0; i < scenario.script().size(); i++) {
            String command = scenario.script().get(i);
            CommandOutcome expected = model.play(command);
            PropertyViolation.unlessSame(expected, real.play(command), real.story(), i, command);
            Stats stats = real.story().stats();
            PropertyViolation.unless(
                    stats.asleep() == reference.stats().asleep(), () -> stats + " miscounts the sleepers");
            coverage.after(command, expected);
        }
        coverage.report();
    }
}
