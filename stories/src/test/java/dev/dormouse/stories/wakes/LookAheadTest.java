package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.stories.wakes.scenario.CommandOutcome;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** Reading line by line looks ahead for glue, and takes back all that it did on the way. */
class LookAheadTest {
    /** No {@code ON_STOP}, whose lines reach the listener before {@code nextLine} has returned the flow's last one. */
    public static final class Stories extends Scenarios {
        public Stories() {
            super("/wakes/scenarios.grammar", "/wakes/living.grammar");
        }
    }

    private static final Pattern ENDS_WITH_DIGEST = Pattern.compile("§\\w+$");

    private boolean sawDigest;

    @Property
    @AddLifecycleHook(Seeded.class)
    void lineByLineIsTheSameAsAWholeTurn(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        compare(scenario);
        Coverage.require("a line shows the world", sawDigest, 30);
    }

    @Property(tries = 300)
    @AddLifecycleHook(Seeded.class)
    void soItIsInLivingWorlds(@ForAll(supplier = Stories.class) Scenario scenario) {
        compare(scenario);
    }

    private void compare(Scenario scenario) {
        Program program = scenario.compile();
        Host whole = Host.start(program);
        Host byLines = Host.start(program);
        byLines.afterEachLine(line -> checkWorld(line, byLines));
        List<String> script = scenario.scriptWithTicksApart();
        sawDigest = false;

        for (int i = 0; i < script.size(); i++) {
            String command = script.get(i).replaceFirst("^batch.*", "turn all");
            CommandOutcome expected = linesFirst(whole.play(command));
            if (expected.events().stream().anyMatch(LookAheadTest::hitsAPerLineLimit)) {
                break;
            }
            CommandOutcome actual = linesFirst(byLines.play(command.replaceFirst("^turn ", "lines ")));
            PropertyViolation.unlessSame(expected, actual, whole.story(), i, command);
        }
    }

    /**
     * The story printed its digest as the line ended. As in ink, logic after a turn's last line is part of that line.
     */
    private void checkWorld(Line line, Host host) {
        Matcher digest = ENDS_WITH_DIGEST.matcher(line.text());
        if (digest.find() && line.flow().status() == Flow.Status.RUNNABLE) {
            sawDigest = true;
            PropertyViolation.unless(
                    digest.group().equals(host.digest()), () -> "the world has moved on since `" + line + "`");
        }
    }

    /** These two limits are reset for each line, so reading line by line may reach them later. */
    private static boolean hitsAPerLineLimit(String event) {
        return event.contains(FaultCode.STEP_LIMIT.id()) || event.contains(FaultCode.FLOW_LIMIT.id());
    }

    /**
     * {@code nextLine} returns a line after the listener has had its events, so lines are sorted first. External
     * actions keep their order among the lines.
     */
    private static CommandOutcome linesFirst(CommandOutcome outcome) {
        return outcome.withEvents(outcome.events().stream()
                .sorted(Comparator.comparing(event -> !event.startsWith("line") && !event.startsWith("meddle")))
                .toList());
    }
}
