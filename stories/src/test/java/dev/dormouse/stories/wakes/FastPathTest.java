package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.vm.FastPathSwitch;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** The interpreter defines what instructions mean, so the hot loop may change nothing but speed. */
class FastPathTest {
    /** Stories that are mostly arithmetic, branches and calls. */
    public static final class Computations extends Scenarios {
        public Computations() {
            super("/wakes/fast-paths.grammar");
        }
    }

    @Property
    @AddLifecycleHook(Seeded.class)
    void theHotLoopAgreesWithTheInterpreter(@ForAll(supplier = Computations.class) Scenario scenario) {
        Program program = scenario.compile();
        List<String> fast = play(program, scenario.script());
        FastPathSwitch off = FastPathSwitch.turnOff(program);
        List<String> plain = play(program, scenario.script());

        PropertyViolation.unless(
                fast.equals(plain),
                () -> "the interpreter gave\n" + String.join("\n", plain) + "\nbut the hot loop gave\n"
                        + String.join("\n", fast));
        FastPathSwitch.KINDS.forEach((name, kind) -> Coverage.require(
                "reaches " + name, off.isReached(kind, () -> play(program, scenario.script()), plain), 10));
        for (FaultCode limit : List.of(FaultCode.STEP_LIMIT, FaultCode.DEPTH_LIMIT)) {
            Coverage.require("meets " + limit, plain.stream().anyMatch(event -> event.startsWith(limit.id())), 2);
        }
    }

    /** Gives every line and fault, the steps spent before each turn, and a save, with all cells, after each command. */
    private static List<String> play(Program program, List<String> script) {
        List<String> events = new ArrayList<>();
        Limits limits = Limits.defaults().withCallDepth(8).withStepsPerTurn(60).withStringLength(500);
        Story story = program.start(Scenario.SEED, limits);
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                events.add(line.flow().name() + ": " + line.text() + " at " + line.location());
            }

            @Override
            public void onFault(Fault fault) {
                events.add(fault.code() + " " + fault);
            }

            @Override
            public void onWarning(Fault warning) {
                onFault(warning);
            }
        });
        for (String command : script) {
            switch (command) {
                case "tick" ->
                    story.tick(Duration.ofSeconds(1), (turns, steps) -> {
                        events.add(steps + " steps in " + turns + " turns");
                        return false;
                    });
                case "line" -> story.flows().forEach(flow -> events.add(String.valueOf(flow.nextLine())));
                case "choose" -> story.flows().forEach(FastPathTest::takeLastChoice);
                case "call" -> events.add(call(story));
                default -> throw new IllegalArgumentException("there is no command " + command);
            }
            events.add(story.stats() + " " + story.save());
        }
        return events;
    }

    /** A function that the game calls has the lowest frame, with no caller to return to. */
    private static String call(Story story) {
        try {
            return story.main().call("told", Value.of(2)).toString();
        } catch (StoryException e) {
            return e.fault().toString();
        }
    }

    private static void takeLastChoice(Flow flow) {
        if (!flow.choices().isEmpty()) {
            flow.choose(flow.choices().size() - 1);
        }
    }
}
