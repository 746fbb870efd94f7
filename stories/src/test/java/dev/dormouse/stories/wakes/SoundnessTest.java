package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.TracedError;
import dev.dormouse.stories.wakes.scenario.CellReader;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** Rows and deltas may name too many cells, never too few. */
class SoundnessTest {
    @Property
    @AddLifecycleHook(Seeded.class)
    void whatCodeReallyReadsAndWritesIsInItsRow(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        checkRows(scenario);
    }

    @Property(tries = 500)
    @AddLifecycleHook(Seeded.class)
    void rowsAreSoundInLivingWorlds(@ForAll(supplier = LawTest.Living.class) Scenario scenario) {
        Set<String> traced = checkRows(scenario);
        for (String word : List.of("INTERRUPT", "CHANGED(", "GET(", "RUNNING(")) {
            Coverage.require("a wait has " + word, traced.stream().anyMatch(wait -> wait.contains(word)), 4);
        }
    }

    /** Returns the kind and the source of each wait that was traced. */
    private static Set<String> checkRows(Scenario scenario) {
        Set<String> traced = new HashSet<>();
        Host host = Host.start(scenario.compile());
        Story story = host.story();
        Executable program = CellReader.program(story);
        WaitConditions waitConditions = new WaitConditions(host);
        boolean readBookkeeping = false;
        boolean wrote = false;

        for (String command : scenario.script()) {
            List<Reading> before = CellReader.cells(story);
            host.play(command);
            if (command.startsWith("call ")) {
                wrote |= checkWrites(command.split(" ", -1)[2], CellReader.changedSince(before, story), story);
            }
            for (WaitCondition waitCondition : waitConditions.all()) {
                traced.add(waitCondition.kind() + " " + waitCondition.source());
                for (Reading reading : trace(waitCondition, waitConditions)) {
                    readBookkeeping |= !program.layout().isGlobal(reading.cell());
                    PropertyViolation.unless(
                            waitCondition.row().contains(reading.cell()),
                            () -> waitCondition + " read " + CellReader.name(story, reading.cell())
                                    + ", outside its row");
                }
            }
        }
        Coverage.require("a condition reads more than variables", readBookkeeping, 20);
        Coverage.require("a called function writes", wrote, 10);
        return traced;
    }

    private static Set<Reading> trace(WaitCondition waitCondition, WaitConditions waitConditions) {
        Set<Reading> readings = new HashSet<>();
        waitConditions.evaluator.traceInto(readings);
        try {
            waitCondition.ask().run();
        } catch (TracedError error) {
            PropertyViolation.unless(
                    !error.getMessage().contains("must not change"),
                    () -> waitCondition + " was taken to be pure, but tried to write");
        }
        return readings;
    }

    /** Returns whether the function wrote anything. */
    private static boolean checkWrites(String function, List<Reading> changed, Story story) {
        Executable program = CellReader.program(story);
        int[] row =
                program.rows().writes(program.rows().ofPlace()[program.names().place(function)]);
        for (Reading cell : changed) {
            PropertyViolation.unless(
                    Arrays.binarySearch(row, cell.cell()) >= 0,
                    () -> function + "() wrote " + CellReader.name(story, cell.cell()) + ", outside its row");
        }
        return !changed.isEmpty();
    }

    @Property
    @AddLifecycleHook(Seeded.class)
    void whatReallyChangedIsInEveryCompleteDelta(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        checkDeltas(scenario);
    }

    @Property(tries = 500)
    @AddLifecycleHook(Seeded.class)
    void deltasAreCompleteInLivingWorlds(@ForAll(supplier = LawTest.Living.class) Scenario scenario) {
        checkDeltas(scenario);
    }

    /** The ledger is drained at passes, as the scheduler's is, so its deltas add up over whatever came between. */
    private static void checkDeltas(Scenario scenario) {
        Host host = Host.start(scenario.compile());
        RunningStory story = (RunningStory) host.story();
        Ledger ledger = story.openLedger();
        Set<Integer> changed = new HashSet<>();
        boolean sawChanges = false;

        for (String command : scenario.scriptWithTicksApart()) {
            if (command.equals("pass")) {
                if (ledger.drain(story.stamp()) != Ledger.DeltaStatus.INCOMPLETE) {
                    sawChanges |= !changed.isEmpty();
                    changed.forEach(cell -> PropertyViolation.unless(
                            ledger.delta().contains(cell),
                            () -> CellReader.name(story, cell)
                                    + " changed, but is not in a delta said to be complete"));
                }
                changed.clear();
            }
            List<Reading> before = CellReader.cells(story);
            host.play(command);
            CellReader.changedSince(before, story).forEach(cell -> changed.add(cell.cell()));
        }
        Coverage.require("a complete delta has changes", sawChanges, 80);
    }
}
