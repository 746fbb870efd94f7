package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** What a game that comes from ink's own API expects to find. */
class InkApiTest {
    private static final String MILL = """
LIST Tools = rope, lamp, key
VAR gold = 0
VAR mood = 0
EXTERNAL appraise(n)
EXTERNAL dark(where)
-> errand ->
Home.
-> END
=== errand ===
~ temp sacks = 3
+ [Wait]
- ->->
=== mill ===
Grinding.
->->
=== shop ===
It is worth {appraise(4)} marks, and you have {gold}.
-> END
=== owl ===
~ SLEEP_UNTIL(dark("north") + dark("south") > 5)
-> DONE
=== function double(n) ===
~ return 2 * n
=== function earn(n) ===
~ gold += n
~ return gold
=== function again(n) ===
~ return appraise(n)
""";

    private final TestStory fixture = new TestStory(MILL);
    private final Story story = fixture.story;
    private final Flow main = story.main();

    @Test
    void anExternalCanCallAnInkFunction() {
        story.bind(
                "appraise",
                arguments -> main.call(
                                "earn", main.call("double", arguments.get(0)).value())
                        .value());
        main.jumpTo("shop");
        assertEquals(List.of("It is worth 8 marks, and you have 8."), TestStory.lines(main));
    }

    @Test
    void aQueryCanCallOnlyAPureFunction() {
        story.bindQuery(
                "appraise", arguments -> main.call("double", arguments.get(0)).value());
        main.jumpTo("shop");
        assertEquals(List.of("It is worth 8 marks, and you have 0."), TestStory.lines(main));
        story.bindQuery(
                "appraise", arguments -> main.call("earn", arguments.get(0)).value());
        main.jumpTo("shop");
        assertEquals(List.of("main faults R0302"), fixture.tick());
        assertEquals(Value.of(0), story.get("gold"));
    }

    @Test
    void anExternalThatCallsItselfForEverFaultsItsFlow() {
        story.bind("appraise", arguments -> main.call("again", arguments.get(0)).value());
        main.jumpTo("shop");
        assertEquals(List.of("main faults R0302"), fixture.tick());
    }

    @Test
    void aJumpIsCountedAtOnce() {
        main.jumpTo("shop");
        assertEquals(1, main.visitCount("shop"));
        main.jumpTo("shop");
        story.load(story.save());
        story.bind("appraise", arguments -> Value.of(1));
        assertEquals(1, TestStory.lines(main).size());
        assertEquals(2, main.visitCount("shop"));
    }

    @Test
    void aDivertStaysInsideItsTunnel() {
        main.nextLine();
        assertFalse(main.canContinue());
        main.divertTo("mill");
        assertTrue(main.canContinue());
        Story edited = story.reload(TestStory.compile(MILL.replace("Grinding.", "Milling.\nDone.")))
                .story();
        assertEquals(List.of("Milling.", "Done.", "Home."), TestStory.lines(edited.main()));
        assertEquals(1, edited.main().visitCount("mill"));
    }

    @Test
    void aVisitCountCanBeSet() {
        main.setVisitCount("mill", 4);
        assertEquals(4, main.visitCount("mill"));
        assertThrows(IllegalArgumentException.class, () -> main.setVisitCount("mill", -1));
    }

    @Test
    void listsCanBeCombined() {
        Value.ListValue all = story.program().lists().get("Tools");
        Value.ListValue lamp = story.program().list("lamp");
        assertEquals("rope, key", all.without(lamp).toString());
        assertEquals(all, all.without(lamp).union(lamp));
        assertEquals(lamp, all.intersect(lamp));
        assertEquals(lamp, all.range(2, 2));
        assertEquals("key", all.max().orElseThrow().name());
        assertEquals("rope", all.min().orElseThrow().name());
        assertTrue(all.containsAll(lamp));
        assertEquals(List.of("Tools"), lamp.without(lamp).origins());
    }

    @Test
    void unboundExternalsAreListed() {
        story.bind("appraise", arguments -> Value.none());
        assertEquals(
                List.of("dark"),
                story.unboundExternals().stream()
                        .map(Program.ExternalDeclaration::name)
                        .toList());
    }

    @Test
    void anObserverCanLeaveOneVariableAndSurvivesAReload() {
        Observer observer = (name, before, after) -> fixture.note(name);
        story.observe("gold", observer);
        story.observe("mood", observer);
        story.removeObserver("gold", observer);
        Story edited = story.reload(TestStory.compile("VAR first = 0\n" + MILL)).story();
        edited.set("gold", Value.of(1));
        edited.set("mood", Value.of(1));
        assertEquals(List.of("mood"), fixture.heard());
    }

    @Test
    void aSignalWakesTheReloadedStory() {
        int[] darkness = {0};
        Signal signal = story.newSignal();
        story.bindQuery("dark", arguments -> Value.of(darkness[0]), signal);
        story.spawn("owl");
        fixture.settle();
        Story edited =
                story.reload(TestStory.compile("EXTERNAL first()\n" + MILL)).story();
        edited.tick(Duration.ZERO);
        darkness[0] = 3;
        signal.raise();
        assertEquals(1, edited.tick(Duration.ZERO));
    }

    @Test
    void aLongIsAWholeNumberOrAnError() {
        assertEquals(Value.of(16777217), Value.of(16777217L));
        assertThrows(IllegalArgumentException.class, () -> Value.of(1L << 31));
    }

    @Test
    void aWaitShowsTheAnswersOfItsQueries() {
        story.bindQuery(
                "dark", arguments -> Value.of(arguments.get(0).toString().equals("north") ? 1 : 2));
        Flow owl = story.spawn("owl");
        fixture.settle();
        Map<String, Value> readings = owl.waits().get(0).readings();
        assertEquals(Value.of(1), readings.get("dark(\"north\")"));
        assertEquals(Value.of(2), readings.get("dark(\"south\")"));
        assertFalse(readings.containsValue(Value.none()));
    }

    @Test
    void aSecondThreadMayOnlyQueue() {
        story.bindQuery(
                "appraise",
                arguments -> CompletableFuture.supplyAsync(() -> {
                            story.queue("gold", Value.of(7));
                            assertThrows(IllegalStateException.class, () -> story.get("gold"));
                            return Value.of(
                                    assertThrows(IllegalStateException.class, () -> story.set("mood", Value.of(1)))
                                            .getMessage()
                                            .contains("two threads"));
                        })
                        .join());
        main.jumpTo("shop");
        assertEquals(List.of("main: It is worth true marks, and you have 0."), fixture.tick());
        fixture.tick();
        assertEquals(Value.of(7), story.get("gold"));
    }
}
