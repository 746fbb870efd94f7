package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.stories.wakes.scenario.CommandOutcome;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** Saving at any point of a run, and loading into a fresh runtime, gives the same future as not saving. */
class SameFutureTest {
    /** One story is never saved. Its twin moves to a fresh runtime before every command at which it can. */
    @Property(tries = 150)
    @AddLifecycleHook(Seeded.class)
    void aSaveAtAnyPointChangesNothing(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        String saves = compare(scenario);
        for (String part : List.of("asleep", "woken", "picked", "deadline", "policy", "queued", "returnsTo")) {
            Coverage.require(part, saves.contains("\"" + part + "\""), 5);
        }
    }

    @Property(tries = 40)
    @AddLifecycleHook(Seeded.class)
    void aSaveKeepsEveryCapturedValue(@ForAll(supplier = LawTest.Triggers.class) Scenario scenario) {
        compare(scenario);
    }

    @Property(tries = 40)
    @AddLifecycleHook(Seeded.class)
    void aSaveKeepsWhoInACrowdIsAwake(@ForAll(supplier = LawTest.Crowds.class) Scenario scenario) {
        Coverage.require("woken", compare(scenario).contains("\"woken\""), 50);
    }

    @Property(tries = 150)
    @AddLifecycleHook(Seeded.class)
    void aSaveKeepsALivingWorld(@ForAll(supplier = LawTest.Living.class) Scenario scenario) {
        String saves = compare(scenario);
        for (String part : List.of("interrupts", "suspended", "onStop")) {
            Coverage.require(part, saves.contains("\"" + part + "\""), 3);
        }
    }

    /** Returns all the saves. */
    private static String compare(Scenario scenario) {
        Program program = scenario.compile();
        Host steady = Host.start(program);
        Host moving = Host.start(program);
        List<String> script = scenario.scriptWithTicksApart();
        long earlierWakes = 0;
        StringBuilder saves = new StringBuilder();
        for (int i = 0; i < script.size(); i++) {
            Optional<String> save = trySave(moving.story());
            if (save.isPresent()) {
                earlierWakes += moving.story().stats().wakes();
                moving.moveTo(load(program, save.get()));
                saves.append(save.get());
            }
            CommandOutcome got = moving.play(script.get(i));
            CommandOutcome withAllWakes =
                    new CommandOutcome(got.events(), got.flows(), got.wakes() + earlierWakes, got.cells());
            PropertyViolation.unlessSame(steady.play(script.get(i)), withAllWakes, steady.story(), i, script.get(i));
        }
        return saves.toString();
    }

    /** An external that has yet to be answered is asked again after a load, which the game can tell. */
    private static Optional<String> trySave(Story story) {
        boolean awaits = story.flows().stream().anyMatch(flow -> ((FlowState) flow).detail instanceof PendingCall);
        return awaits ? Optional.empty() : Optional.of(story.save());
    }

    private static Story load(Program program, String save) {
        Story fresh = program.start(Scenario.SEED + 1, Scenario.LIMITS);
        LoadReport report = fresh.load(save);
        PropertyViolation.unless(report.equals(new LoadReport(false, List.of())), report::toString);
        PropertyViolation.unless(fresh.save().equals(save), () -> save + " was saved again as " + fresh.save());
        return fresh;
    }
}
