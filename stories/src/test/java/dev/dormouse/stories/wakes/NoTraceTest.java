package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.stories.wakes.scenario.CellReader;
import dev.dormouse.stories.wakes.scenario.CommandOutcome;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * The number of checks never changes a story. A pass is a sample, so an extra one may rightly catch a condition that
 * was only true for a moment. So the test checks three things: no pass writes a cell, a pass right after another wakes
 * nothing, and a pass that wakes nothing has no effect.
 */
class NoTraceTest {
    /**
     * One story gets a coarse pass and an inspection after every command. Its twin gets only the passes that find
     * something.
     */
    @Property
    @AddLifecycleHook(Seeded.class)
    void passesThatFindNothingChangeNothing(@ForAll(supplier = LookAheadTest.Stories.class) Scenario scenario) {
        Program program = scenario.compile();
        Host overchecked = Host.start(program);
        Host twin = Host.start(program);
        List<String> script = scenario.scriptWithTicksApart();
        long extraChecks = 0;

        for (int i = 0; i < script.size(); i++) {
            String command = script.get(i);
            CommandOutcome outcome = overchecked.play(command);
            PropertyViolation.unlessSame(twin.play(command), outcome, twin.story(), i, command);

            boolean sampled = hasPersistentSleeper(overchecked.story()) || hasInterrupt(overchecked.story());
            CommandOutcome afterPass = coarsePass(overchecked);
            if (sampled || !afterPass.equals(outcome.withEvents(List.of()))) {
                PropertyViolation.unlessSame(twin.play("pass"), afterPass, twin.story(), i, command + ", then a pass");
            }
            CommandOutcome afterAnother = coarsePass(overchecked);
            PropertyViolation.unlessSame(
                    afterPass.withEvents(List.of()), afterAnother, twin.story(), i, command + ", then passes");
            extraChecks = overchecked.story().stats().conditionChecks()
                    - twin.story().stats().conditionChecks();
        }
        Coverage.require("many extra checks", extraChecks >= 50, 50);
    }

    /** An interrupt remembers what a pass found, too. */
    private static boolean hasInterrupt(Story story) {
        return story.flows().stream()
                .anyMatch(flow -> !CellReader.fiber(flow).extras.interrupts.isEmpty());
    }

    /** Such a policy remembers that a pass found it false, which shows only at its next wake. */
    private static boolean hasPersistentSleeper(Story story) {
        return story.flows().stream()
                .filter(flow -> flow.status() == Flow.Status.IDLE)
                .anyMatch(flow -> flow.policy().orElseThrow().kind() == Policy.Kind.PERSISTENT);
    }

    /** Writing a variable's own value back makes the pass coarse. It also has to check those whom no trigger names. */
    private static CommandOutcome coarsePass(Host host) {
        Story story = host.story();
        story.program().variables().stream()
                .filter(variable -> !variable.local())
                .findFirst()
                .ifPresent(variable -> story.set(variable.name(), story.get(variable.name())));
        ((RunningStory) story).checkEveryoneNext();
        long stamp = CellReader.world(story).stamp();
        host.play("look");
        CommandOutcome outcome = host.play("pass");
        PropertyViolation.unless(CellReader.world(story).stamp() == stamp, () -> "checking moved the world's stamp");
        return outcome;
    }
}
