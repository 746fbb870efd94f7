package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    private static final Limits DEFAULTS = Limits.defaults();

    private static List<String> faultsOf(String source, Limits limits) {
        TestStory fixture = new TestStory(source, limits);
        fixture.tick();
        return fixture.faults.stream().map(Fault::code).toList();
    }

    private static void assertNeeds(int needed, Function<Integer, Limits> limits, String code, String source) {
        assertEquals(List.of(), faultsOf(source, limits.apply(needed)));
        assertEquals(List.of(code), faultsOf(source, limits.apply(needed - 1)));
    }

    @Test
    void steps() {
        assertNeeds(9, DEFAULTS::withStepsPerTurn, "R0401", "VAR n = 0\n- (top)\n~ n++\n{n < 10: -> top}\n");
    }

    @Test
    void output() {
        assertNeeds(10, DEFAULTS::withOutputPerTurn, "R0402", "Tide\nTurn\n");
    }

    @Test
    void callDepth() {
        assertNeeds(51, DEFAULTS::withCallDepth, "R0403", "~ f(50)\n=== function f(n)\n{n > 0:\n~ f(n - 1)\n}\n");
    }

    @Test
    void threadDepth() {
        assertNeeds(6, DEFAULTS::withCallDepth, "R0403", "<- t(5)\n=== t(n)\n{n > 0:\n<- t(n - 1)\n}\n-> DONE\n");
    }

    @Test
    void stringLength() {
        assertNeeds(8, DEFAULTS::withStringLength, "R0404", "VAR s = \"tide\"\n~ s = s + s\n");
        assertNeeds(8, DEFAULTS::withStringLength, "R0404", "VAR s = \"tide\"\n~ s = \"{s}{s}\"\n");
    }

    @Test
    void flows() {
        assertNeeds(3, DEFAULTS::withFlows, "R0405", "~ SPAWN(-> f)\n~ SPAWN(-> f)\n=== f\n-> DONE\n");
        Story story = TestStory.compile("=== f\n-> DONE\n").start(0, DEFAULTS.withFlows(2));
        story.spawn("f");
        assertThrows(IllegalStateException.class, () -> story.spawn("f"));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "R0401; - (top)/-> top",
                "R0401; - (top)/<>-> top",
                "R0402; - (top)/More./-> top",
                "R0402; - (top)/# tag/-> top",
                "R0402; - (top)/<> # tag/{1}/-> top",
                "R0402; - (top)/<- choice/-> top/=== choice/+ [More] -> END",
                "R0403; ~ f()/=== function f()/~ return 1 + f()",
                "R0403; -> t ->/=== t/-> t ->/->->",
                "R0404; VAR s = \"x\"/- (top)/~ s = s + s/-> top",
                "R0401; ~ SLEEP_UNTIL(f(40) > 0)/=== function f(n)/{n < 2:/~ return 1/}/~ return f(n - 1) + f(n - 2)",
                "R0401; - (top)/~ SLEEP_UNTIL(true)/-> top",
                "R0401; - (top)/~ SLEEP_UNTIL(f(9999))/-> top/=== function f(n)/{n > 0:/~ f(n - 1)/}/~ return true",
                "R0401; - (top)/~ temp n = RANDOM(1, 6)/-> top"
            })
    void aRunawayStoryStopsAtADefaultLimit(String code, String lines) {
        Story story = TestStory.start(lines.replace('/', '\n') + "\n");
        Fault fault = assertThrows(StoryException.class, () -> story.tick(Duration.ZERO))
                .fault();
        assertEquals(code, fault.code());
        assertTrue(fault.location().line() > 0);
        assertTrue(fault.trace().size() <= 30);
    }

    @Test
    void aFaultTracesTheCallsAndTunnelsThatLedToIt() {
        TestStory fixture = new TestStory("""
                -> market ->
                === market ===
                It costs {share(10, 0)}.
                ->->
                === function share(total, people) ===
                ~ return total / people
                """);
        fixture.tick();
        assertEquals(
                List.of("share:6", "market:3", ":1"),
                fixture.faults.get(0).trace().stream()
                        .map(at -> at.knot() + ":" + at.line())
                        .toList());
    }

    @Test
    void aFlowThatTheHostSpawnsInMidTurnCountsAgainstTheLimit() {
        TestStory fixture = new TestStory(
                "EXTERNAL hire()\n~ hire()\n~ SPAWN(-> guard)\n-> DONE\n=== guard ===\n-> DONE\n",
                Limits.defaults().withFlows(2));
        fixture.story.bind(
                "hire", arguments -> Value.of(fixture.story.spawn("guard").name()));
        fixture.tick();
        assertEquals(List.of("R0405"), fixture.faults.stream().map(Fault::code).toList());
    }
}
