package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Stats;
import dev.dormouse.stories.wakes.ScenarioCoverage.Situation;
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
    private static final Limits ROOMY = Scenario.LIMITS.withFlows(40);

    public static final class WithCallbacks extends Scenarios {
        public WithCallbacks() {
            super("/wakes/scenarios.grammar", "/wakes/callbacks.grammar");
        }
    }

    public static final class Living extends Scenarios {
        public Living() {
            super("/wakes/scenarios.grammar", "/wakes/living.grammar", "/wakes/stopping.grammar");
        }
    }

    public static final class LivingAndWaiting extends Scenarios {
        public LivingAndWaiting() {
            super(
                    "/wakes/scenarios.grammar",
                    "/wakes/living.grammar",
                    "/wakes/stopping.grammar",
                    "/wakes/waiting.grammar");
        }
    }

    public static final class LivingWithCallbacks extends Scenarios {
        public LivingWithCallbacks() {
            super(
                    "/wakes/scenarios.grammar",
                    "/wakes/living.grammar",
                    "/wakes/stopping.grammar",
                    "/wakes/callbacks.grammar");
        }
    }

    public static final class Triggers extends Scenarios {
        public Triggers() {
            super("/wakes/triggers.grammar");
        }
    }

    public static final class Crowds extends Scenarios {
        public Crowds() {
            super("/wakes/crowds.grammar");
        }
    }

    @Property(tries = 1_500)
    @AddLifecycleHook(Seeded.class)
    void holdsForAnyStory(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        compare(scenario, Scenario.LIMITS)
                .require(Situation.WAKE, 50)
                .require(Situation.WAKING_PRECISE_PASS, 40)
                .require(Situation.WAKING_COARSE_PASS_AFTER_A_FOREIGN_WRITE, 20)
                .require(Situation.WAKING_COARSE_PASS_AFTER_A_POST_APPLY_WRITE, 5)
                .require(Situation.CONTESTED_WAKE, 8)
                .require(Situation.WAKE_BY_A_POLICY, 10)
                .require(Situation.CHOICES_THAT_CHANGE, 10)
                .require(Situation.REFUSED_PICK, 3)
                .require(Situation.FAULT, 5);
    }

    @Property(tries = 800)
    @AddLifecycleHook(Seeded.class)
    void holdsWhateverCallbacksDo(@ForAll(supplier = WithCallbacks.class) Scenario scenario) {
        compare(scenario, Scenario.LIMITS)
                .require(Situation.WAKE, 40)
                .require(Situation.CALLBACK_THAT_WRITES, 30)
                .require(Situation.CALLBACK_THAT_JUMPS_OR_STOPS, 30)
                .require(Situation.THROW_THAT_REACHES_THE_GAME, 20);
    }

    @Property(tries = 800)
    @AddLifecycleHook(Seeded.class)
    void holdsForEveryComparison(@ForAll(supplier = Triggers.class) Scenario scenario) {
        compare(scenario, ROOMY)
                .require(Situation.WAKING_PRECISE_PASS, 60)
                .require(Situation.WAKE_BY_A_POLICY, 30)
                .require(Situation.CHOICES_THAT_CHANGE, 50)
                .require(Situation.FAULT, 10);
    }

    @Property(tries = 500)
    @AddLifecycleHook(Seeded.class)
    void holdsInCrowds(@ForAll(supplier = Crowds.class) Scenario scenario) {
        compare(scenario, ROOMY).require(Situation.CONTESTED_WAKE, 50).require(Situation.WAKE_BY_A_POLICY, 30);
    }

    @Property(tries = 1_000)
    @AddLifecycleHook(Seeded.class)
    void holdsInLivingWorlds(@ForAll(supplier = LivingAndWaiting.class) Scenario scenario) {
        compare(scenario, Scenario.LIMITS)
                .require(Situation.INTERRUPT, 25)
                .require(Situation.TIMEOUT, 8)
                .require(Situation.BEST_CHOICE, 15)
                .require(Situation.ON_STOP, 5)
                .require(Situation.UNHEARD_LINE, 10);
    }

    @Property(tries = 500)
    @AddLifecycleHook(Seeded.class)
    void holdsInLivingWorldsWhateverCallbacksDo(@ForAll(supplier = LivingWithCallbacks.class) Scenario scenario) {
        compare(scenario, Scenario.LIMITS)
                .require(Situation.INTERRUPT, 20)
                .require(Situation.CALLBACK_THAT_JUMPS_OR_STOPS, 30);
    }

    static ScenarioCoverage compare(Scenario scenario, Limits limits) {
        Program program = scenario.compile();
        ReferenceStory reference = new ReferenceStory(program, Scenario.SEED, limits);
        Host model = new Host(reference.asStory(), limits);
        Host real = new Host(program.start(Scenario.SEED, limits), limits);
        ScenarioCoverage coverage = new ScenarioCoverage(real.story(), reference);
        for (int i = 0; i < scenario.script().size(); i++) {
            String command = scenario.script().get(i);
            CommandOutcome expected;
            try {
                expected = model.play(command);
            } catch (ReferenceStory.Unsettled endless) {
                break;
            }
            PropertyViolation.unlessSame(expected, real.play(command), real.story(), i, command);
            Stats stats = real.story().stats();
            PropertyViolation.unless(
                    stats.asleep() == reference.stats().asleep(), () -> stats + " miscounts the sleepers");
            coverage.after(command, expected);
        }
        return coverage;
    }
}
