package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The host's side of interrupts, timed choices, tables, {@code ON_STOP} and passing time. */
class LivingWorldTest {
    private static final String WORLD = """
#@table
VAR trust = 0
VAR knocks = 0
VAR holder = ""
-> DONE
=== guest ===
#@player
~ holder = PLAYER()
~ ON_STOP(-> let_go)
~ INTERRUPT_WHEN(CHANGED(knocks), -> answer)
~ CHOOSE_WITHIN(20)
+ [Read]
+ ->
- Over at {NOW()}.
~ SLEEP_UNTIL(false)
-> DONE
=== answer ===
Knock.
~ SLEEP_FOR(1)
->->
=== function let_go ===
~ holder = ""
{PLAYER()} lets go.
=== friend(name) ===
~ SLEEP_UNTIL(GET(trust, name) > 2)
{name} smiles.
-> DONE
=== chime ===
~ temp next = NOW() + 3600
~ SLEEP_UNTIL(NOW() >= next)
{NOW()}
-> chime
""";

    private final TestStory fixture = new TestStory(WORLD);
    private final Story story = fixture.story;

    private Flow join() {
        Flow guest = story.addPlayer("Ann").get(0);
        fixture.settle();
        return guest;
    }

    @Test
    void anInterruptOvertakesAPick() {
        join().choose(0);
        story.queue("knocks", Value.of(1));
        assertEquals(List.of("guest is refused Read", "guest now offers []", "guest: Knock."), fixture.tick());
        assertEquals(List.of("guest offers [Read]"), fixture.tick(1000));
    }

    @Test
    void aSuspendedWaitIsSavedWithItsDeadline() {
        join();
        story.queue("knocks", Value.of(1));
        fixture.tick(5000);
        String save = story.save();
        TestStory loaded = new TestStory("A new first line.\n" + WORLD);
        assertEquals(List.of(), loaded.story.load(save).notes());
        assertEquals(List.of("guest offers [Read]"), loaded.tick(1000));
        assertEquals(Optional.of(Duration.ofSeconds(20)), loaded.flow("guest").choiceDeadline());
        loaded.story.fastForward(Duration.ofMinutes(1));
        assertEquals(List.of("guest now offers []", "guest: Over at 20."), loaded.heard());
    }

    @Test
    void aFlowWhoseSuspendedSleepIsEditedAwayRestartsInTheTurnThatItsInterruptEnds() {
        String source = """
                VAR knocks = 0
                ~ INTERRUPT_WHEN(knocks > 0, -> answer)
                You lie down.
                ~ SLEEP_FOR(100)
                You get up.
                -> END
                === answer ===
                Knock.
                ~ SLEEP_FOR(1)
                ->->
                """;
        TestStory before = new TestStory(source);
        before.settle();
        before.story.queue("knocks", Value.of(1));
        assertEquals(List.of("main: Knock."), before.tick());

        TestStory loaded = new TestStory(source.replace("~ SLEEP_FOR(100)\n", ""));
        loaded.story.load(before.story.save());
        assertEquals(1, loaded.story.tick(Duration.ofSeconds(1)));
        assertEquals(List.of("main: You lie down.", "main: You get up."), loaded.heard());
    }

    @Test
    void aPlayerWhoLeavesLetsGo() {
        join();
        story.removePlayer("Ann");
        assertEquals(List.of("guest: Ann lets go."), fixture.heard());
        assertEquals(Value.of(""), story.get("holder"));
    }

    @Test
    void writingOneKeyChecksOnlyItsSleeper() {
        for (int name = 0; name < 100; name++) {
            story.spawn("friend", Value.of(name));
        }
        fixture.settle();
        long checks = fixture.checks();
        story.set("trust", Value.of(7), Value.of(2));
        story.queue("trust", Value.of("7"), Value.of(9));
        assertEquals(List.of(), fixture.tick());
        assertEquals(checks, fixture.checks());
        story.queue("trust", Value.of(7), Value.of(3));
        story.load(story.save());
        assertEquals(List.of("friend#8: 7 smiles."), fixture.tick());
        assertEquals(Map.of(Value.of(7), Value.of(3), Value.of("7"), Value.of(9)), story.entries("trust"));
        assertEquals(Value.of(0), story.get("trust", Value.of(8)));
    }

    @Test
    void aTableNeedsAFittingKey() {
        assertThrows(IllegalArgumentException.class, () -> story.get("trust"));
        assertThrows(IllegalArgumentException.class, () -> story.get("trust", Value.of(true)));
        assertThrows(IllegalArgumentException.class, () -> story.get("knocks", Value.of(1)));
    }

    @Test
    void passingTimeCostsByWhatFallsDue() {
        story.spawn("chime");
        story.fastForward(Duration.ofMinutes(150));
        assertEquals(List.of("chime: 3600", "chime: 7200"), fixture.heard());
        assertEquals(Optional.of(Duration.ofMinutes(30)), story.timeUntilDue());
        assertEquals(7, story.stats().ticks());
    }

    @Test
    void timeCannotBePassedBackwards() {
        assertThrows(IllegalArgumentException.class, () -> story.fastForward(Duration.ofSeconds(-1)));
        assertEquals(0, story.stats().ticks());
    }

    @Test
    void aStoryThatNeverSettlesGetsOneTickForEachStepOfTime() {
        TestStory test = new TestStory("- (top)\n~ SLEEP_FOR(0)\n-> top\n");
        assertEquals(10_010, test.story.fastForward(Duration.ofSeconds(1)));
    }

    @Test
    void anInterruptKeepsATempThatHasNoSlot() {
        String fillers =
                IntStream.range(0, 64).mapToObj(i -> "~ temp t" + i + " = 0\n").collect(Collectors.joining());
        TestStory test = new TestStory("VAR fire = 0\n" + fillers + """
                ~ temp limit = 2
                ~ DIVERT_WHEN(fire > limit + t63, -> flee)
                ~ SLEEP_FOR(9)
                === flee ===
                Fled.
                -> END
                """);
        test.settle();
        test.story.queue("fire", Value.of(2));
        assertEquals(List.of(), test.tick());
        test.story.queue("fire", Value.of(3));
        assertEquals(List.of("main: Fled."), test.tick());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ON_STOP(target)               | knot | ON_STOP needs a function, and `knot` is not one
            INTERRUPT_WHEN(false, target) | fun  | an interrupt needs a knot, and `fun` is not one
            """)
    void aTargetOfTheWrongKindIsNamed(String call, String target, String message) {
        TestStory test = new TestStory(
                "VAR target = -> " + target + "\n~ " + call + "\n=== knot\n-> END\n=== function fun\n~ return\n");
        test.settle();
        assertEquals(message, test.faults.get(0).message());
    }

    @Test
    void aPersistentPolicyWakesWhenACountOfFlowsChanges() {
        TestStory test = new TestStory(
                "-> DONE\n=== function any\n~ return RUNNING(-> cook)\n=== shout\nCooks!\n-> DONE\n=== cook\n~ SLEEP_FOR(9)\n-> END\n");
        test.story.main().setPolicy(new Policy(Policy.Kind.PERSISTENT, "any", List.of(), "shout"));
        for (int cooks = 0; cooks < 2; cooks++) {
            test.story.spawn("cook");
            assertEquals(List.of("main: Cooks!"), test.settle());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"RUNNING(\"cook\")", "slow(6) + RUNNING(\"cook\")"})
    void aFlowsStartAndEndWakeThoseWhoAskForItByName(String running) {
        TestStory test = new TestStory("~ SLEEP_UNTIL(" + running + ")\nIn.\n~ SLEEP_UNTIL(" + running
                + " == 0)\nOut.\n" + "=== cook\n~ SLEEP_FOR(9)\n-> END\n" + TestStory.SLOW_FUNCTION);
        test.settle();
        Flow cook = test.story.spawn("cook");
        assertEquals(List.of("main: In."), test.settle());
        cook.stop();
        assertEquals(List.of("main: Out."), test.settle());
    }

    @Test
    void aSleeperFollowsItsKeyAndTheTextAndTypeOfItsEntry() {
        TestStory test = new TestStory("""
                #@table
                VAR mood = "calm"
                VAR who = 1
                ~ SLEEP_UNTIL(GET(mood, who) == "cross")
                Cross.
                ~ SLEEP_UNTIL(GET(mood, 2) == "glad")
                Glad.
                ~ SLEEP_UNTIL(false and GET(mood, 2) == "sad")
                === elsewhere ===
                -> END
                """);
        test.story.queue("mood", Value.of(2), Value.of("cross"));
        test.settle();
        test.story.queue("who", Value.of(2));
        assertEquals(List.of("main: Cross."), test.settle());
        test.story.queue("mood", Value.of(2), Value.of("glad"));
        assertEquals(List.of("main: Glad."), test.settle());
        test.story.queue("mood", Value.of(2), Value.divert("elsewhere"));
        test.settle();
        assertEquals(Flow.Status.FAULTED, test.story.main().status());
    }
}
