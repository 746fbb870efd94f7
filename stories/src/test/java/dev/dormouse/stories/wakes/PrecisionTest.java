package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.stories.wakes.WaitCondition.Kind;
import dev.dormouse.stories.wakes.scenario.CellReader;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** A pass checks only the flows whose row intersects the delta, and checks equal sleepers once. */
class PrecisionTest {
    private Host host;
    private RunningStory story;
    private Ledger ledger;
    private WaitConditions waitConditions;

    /** The kinds of wait that some pass had no need to check. */
    private final Set<Kind> spared = EnumSet.noneOf(Kind.class);

    /** The flows that have had a turn since the last pass, or may have, and whether each then had an interrupt. */
    private final Map<Flow, Boolean> ran = new HashMap<>();

    private boolean grouped;

    @Property
    @AddLifecycleHook(Seeded.class)
    void aCompleteDeltaThatMissesARowLeavesItsSleeperUnchecked(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        play(scenario);
        Coverage.require("a sleeper is spared", !spared.isEmpty(), 50);
        Coverage.require("sleepers share a check", grouped, 5);
    }

    @Property(tries = 500)
    @AddLifecycleHook(Seeded.class)
    void holdsInLivingWorlds(@ForAll(supplier = LawTest.Living.class) Scenario scenario) {
        play(scenario);
        for (Kind kind : Kind.values()) {
            Coverage.require(kind + " is spared", spared.contains(kind), 15);
        }
    }

    private void play(Scenario scenario) {
        host = Host.start(scenario.compile());
        story = (RunningStory) host.story();
        ledger = story.openLedger();
        waitConditions = new WaitConditions(host);
        spared.clear();
        ran.clear();
        grouped = false;
        boolean allRecorded = true;
        int fresh = 0;

        for (String command : scenario.scriptWithTicksApart()) {
            if (command.equals("pass")) {
                checkPass(allRecorded, fresh);
                allRecorded = true;
                fresh = 0;
                ran.clear();
            } else {
                allRecorded &= !Commands.isUnrecorded(command);
                fresh += playAndCountFresh(command);
            }
        }
    }

    /**
     * Returns how many flows need a check whatever the delta: the host changed them, a pick was refused, or they went
     * idle.
     */
    private int playAndCountFresh(String command) {
        List<Flow> runnable = story.flows().stream()
                .filter(flow -> flow.status() == Flow.Status.RUNNABLE || flow.status() == Flow.Status.AWAITING)
                .toList();
        if (command.matches("(batch|line|turn)\\b.*")) {
            runnable.forEach(flow -> ran.merge(flow, hasInterrupt(flow), Boolean::logicalOr));
        }
        int flowCommands = host.flowCommands();
        long refused = host.play(command).events().stream()
                .filter(event -> event.startsWith("refused"))
                .count();
        long idle = runnable.stream()
                .filter(flow -> flow.status() == Flow.Status.IDLE)
                .count();
        return (int) (host.flowCommands() - flowCommands + refused + idle);
    }

    private static boolean hasInterrupt(Flow flow) {
        FlowExtras extras = CellReader.fiber(flow).extras;
        return !extras.interrupts.isEmpty() || !extras.suspended.isEmpty();
    }

    /** A turn may leave a wait for the next pass to check: an interrupt, what one returned to, or a choice that is due. */
    private boolean isLeftByATurn(WaitCondition waitCondition) {
        Flow flow = waitCondition.flow();
        return ran.containsKey(flow)
                && (ran.get(flow)
                        || waitCondition.kind() == Kind.INTERRUPT
                        || CellReader.fiber(flow).extras.choosesBest
                        || flow.choiceDeadline().isPresent());
    }

    private void checkPass(boolean allRecorded, int fresh) {
        boolean coarse = ledger.drain(story.stamp()) == Ledger.DeltaStatus.INCOMPLETE;
        List<WaitCondition> all = waitConditions.all();
        List<WaitCondition> affected = all.stream()
                .filter(waitCondition -> coarse || isAffected(waitCondition) || isLeftByATurn(waitCondition))
                .toList();
        List<WaitCondition> counted = affected.stream()
                .filter(waitCondition -> isShared(waitCondition.kind()))
                .toList();
        long groups = counted.stream().map(WaitCondition::identity).distinct().count();
        long own = all.stream()
                .filter(waitCondition ->
                        !isShared(waitCondition.kind()) && (fresh > 0 || affected.contains(waitCondition)))
                .mapToLong(waitCondition -> waitCondition.kind() == Kind.CHOICES ? gathered(waitCondition.flow()) : 1)
                .sum();
        all.stream()
                .filter(waitCondition -> !affected.contains(waitCondition))
                .forEach(waitCondition -> spared.add(waitCondition.kind()));
        grouped |= groups < counted.size();

        Stats before = story.stats();
        host.game.asked.clear();
        host.play("pass");
        long checks = story.stats().conditionChecks() - before.conditionChecks();
        boolean wasCoarse = story.stats().coarsePasses() > before.coarsePasses();

        PropertyViolation.unless(
                !wasCoarse || (coarse && !allRecorded), () -> "a pass was coarse, though nothing went unrecorded");
        PropertyViolation.unless(
                checks <= groups + own + fresh, () -> checks + " checks, but only these were concerned: " + affected);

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

    private static boolean isShared(Kind kind) {
        return kind == Kind.SLEEP || kind == Kind.POLICY;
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
