package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.stories.wakes.scenario.CellReader;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** A pass checks only the flows whose row intersects the delta, and checks equal sleepers once. */
class PrecisionTest {
    private Host host;
    private RunningStory story;
    private Ledger ledger;
    private WaitConditions waitConditions;
    private boolean skipped;
    private boolean grouped;

    @Property
    @AddLifecycleHook(Seeded.class)
    void aCompleteDeltaThatMissesARowLeavesItsSleeperUnchecked(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        host = Host.start(scenario.compile());
        story = (RunningStory) host.story();
        ledger = story.openLedger();
        waitConditions = new WaitConditions(host);
        skipped = false;
        grouped = false;
        boolean allRecorded = true;
        int fresh = 0;

        for (String command : scenario.scriptWithTicksApart()) {
            if (command.equals("pass")) {
                checkPass(allRecorded, fresh);
                allRecorded = true;
                fresh = 0;
            } else {
                allRecorded &= !Commands.isUnrecorded(command);
                fresh += playAndCountFresh(command);
            }
        }
        Coverage.require("a sleeper is spared", skipped, 50);
        Coverage.require("sleepers share a check", grouped, 5);
    }

    /**
     * Returns how many flows need a check whatever the delta: the host changed them, a pick was refused, or they went
     * idle.
     */
    private int playAndCountFresh(String command) {
        List<Flow> runnable = story.flows().stream()
                .filter(flow -> flow.status() == Flow.Status.RUNNABLE || flow.status() == Flow.Status.AWAITING)
                .toList();
        int flowCommands = host.flowCommands();
        long refused = host.play(command).events().stream()
                .filter(event -> event.startsWith("refused"))
                .count();
        long idle = runnable.stream()
                .filter(flow -> flow.status() == Flow.Status.IDLE)
                .count();
        return (int) (host.flowCommands() - flowCommands + refused + idle);
    }

    private void checkPass(boolean allRecorded, int fresh) {
        boolean coarse = ledger.drain(story.stamp()) == Ledger.DeltaStatus.INCOMPLETE;
        List<WaitCondition> all = waitConditions.all();
        List<WaitCondition> affected = all.stream()
                .filter(waitCondition -> coarse || isAffected(waitCondition))
                .toList();
        List<WaitCondition> counted = affected.stream()
                .filter(waitCondition -> waitCondition.flow().status() != Flow.Status.CHOOSING)
                .toList();
        long groups = counted.stream().map(WaitCondition::identity).distinct().count();
        long choices = all.stream()
                .filter(waitCondition -> waitCondition.flow().status() == Flow.Status.CHOOSING
                        && (fresh > 0 || affected.contains(waitCondition)))
                .mapToLong(waitCondition -> gathered(waitCondition.flow()))
                .sum();
        skipped |= affected.size() < all.size();
        grouped |= groups < counted.size();

        Stats before = story.stats();
        host.game.asked.clear();
        host.play("pass");
        long checks = story.stats().conditionChecks() - before.conditionChecks();
        boolean wasCoarse = story.stats().coarsePasses() > before.coarsePasses();

        PropertyViolation.unless(
                !wasCoarse || (coarse && !allRecorded), () -> "a pass was coarse, though nothing went unrecorded");
        PropertyViolation.unless(
                checks <= groups + choices + fresh,
                () -> checks + " checks, but only these were concerned: " + counted);

        for (String query : host.game.asked) {
            int cell = program().layout().signal(program().names().external(query));
            PropertyViolation.unless(
                    fresh > 0
                            || affected.stream()
                                    .anyMatch(
                                            waitCondition -> waitCondition.row().contains(cell)),
                    () -> query + "() was asked, but only these were concerned: " + affected);
        }
    }

    private static int gathered(Flow flow) {
        int count = 0;
        for (GatheredChoice choice = CellReader.fiber(flow).lastChoice; choice != null; choice = choice.previous()) {
            count++;
        }
        return count;
    }

    private boolean isAffected(WaitCondition waitCondition) {
        return waitCondition.row().stream().anyMatch(cell -> ledger.delta().contains(cell) || isPolled(cell));
    }

    private boolean isPolled(int cell) {
        int external = program().layout().externalOf(cell);
        return external >= 0
                && host.game.isPolled(
                        program().bytecode().externals().get(external).name());
    }

    private Executable program() {
        return CellReader.program(story);
    }
}
