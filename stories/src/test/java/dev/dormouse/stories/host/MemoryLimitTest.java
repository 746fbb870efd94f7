package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Fiber;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class MemoryLimitTest {
    private static final String LONG_TEXT = "VAR s = \"" + "tide ".repeat(2000) + "\"\n";
    private static final String REST = "~ SLEEP_FOR(9)\n-> DONE\n";

    private static String each(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(i -> template.replace("%", Integer.toString(i)))
                .collect(Collectors.joining());
    }

    /** Starts flows one tick apart, so that no single turn holds much. */
    private static String crowd(int flows, String member) {
        return "VAR n = 0\n- (top)\n~ n++\n~ SPAWN(-> member)\n~ SLEEP_FOR(0)\n{n < " + flows + ": -> top}\n" + REST
                + "=== member\n" + member;
    }

    private static String descent(String kept) {
        return "-> down(300) ->\n=== down(d)\n" + kept + "\n{d > 0: -> down(d - 1) ->}\n" + REST;
    }

    static Stream<Named<String>> waysToHoldMemory() {
        return Stream.of(
                Named.of("strings in globals", LONG_TEXT + each(100, "VAR g% = \"\"\n~ g% = s + %\n") + REST),
                Named.of("strings on a stack", LONG_TEXT + descent("~ temp own = s + d")),
                Named.of(
                        "lists on a stack",
                        "LIST l = last" + each(2000, ", i%") + "\n" + descent("~ temp own = LIST_ALL(l) - l(d)")),
                Named.of("strings in many flows", LONG_TEXT + crowd(100, "~ temp own = s + n\n" + REST)),
                Named.of(
                        "flows",
                        "VAR n = 0\n- (top)\n~ n++\n~ SPAWN(-> member)\n{n < 5000: -> top}\n" + REST + "=== member\n"
                                + REST),
                Named.of("deep stacks", crowd(100, descent(""))),
                Named.of("threads", crowd(100, "<- down(100)\n=== down(d)\n{d > 0:\n<- down(d - 1)\n}\n" + REST)),
                Named.of("choices", crowd(100, each(100, "* Go %\n") + "- -> DONE\n")),
                Named.of(
                        "local variables",
                        each(200, "#@local\nVAR v% = 0\n") + crowd(100, each(200, "~ v% = 1\n") + REST)),
                Named.of("carried temps", crowd(100, each(60, "~ temp t% = 1\n") + "-> on\n=== on\n" + REST)),
                Named.of("temps with no slot", crowd(100, each(300, "~ temp t% = 1\n") + REST)),
                Named.of("unfinished lines", "EXTERNAL ask()\n" + LONG_TEXT + crowd(100, "{s}{ask()}\n" + REST)));
    }

    private static TestStory played(String source, long limit) {
        TestStory fixture = new TestStory(source, Limits.defaults().withMemoryBytes(limit));
        if (source.startsWith("EXTERNAL")) {
            fixture.story.bindAsync("ask", arguments -> new CompletableFuture<Value>());
        }
        fixture.settle();
        return fixture;
    }

    private static long held(TestStory fixture) {
        return ((RunningStory) fixture.story).memoryBytes();
    }

    private static Set<String> codes(TestStory fixture) {
        return fixture.faults.stream().map(Fault::code).collect(Collectors.toSet());
    }

    @ParameterizedTest
    @MethodSource("waysToHoldMemory")
    void storyWithinTheLimitPlaysAndOneBeyondItFaults(String source) {
        long needed = held(played(source, Long.MAX_VALUE));
        assertTrue(needed > 200_000, "holds only " + needed);

        assertEquals(Set.of(), codes(played(source, needed + needed / 20)));

        long limit = needed * 3 / 4;
        TestStory refused = played(source, limit);
        assertEquals(Set.of("R0601"), codes(refused));
        assertTrue(held(refused) <= limit + limit / 8, held(refused) + " is far above " + limit);
        assertEquals(refused.faults, played(source, limit).faults);
    }

    @Test
    void garbageDoesNotCount() {
        String source = LONG_TEXT + "VAR n = 0\n- (top)\n~ n++\n~ temp copy = s + n\n{n < 1000: -> top}\n";
        assertEquals(Set.of(), codes(played(source, 100_000)));
    }

    @Test
    void stringThatManyFlowsShareCountsOnce() {
        assertEquals(Set.of(), codes(played(LONG_TEXT + crowd(200, "~ temp same = s\n" + REST), 100_000)));
    }

    @Test
    void onlyTheFlowThatTookTheMemoryFaults() {
        String others = "~ SPAWN(-> other)\n".repeat(100) + "~ SLEEP_FOR(0)\n";
        String source = LONG_TEXT + others + descent("~ temp own = s + d")
                + "=== other\n~ SLEEP_FOR(1)\n{s + 1 == s}\n-> DONE\n";
        TestStory fixture = played(source, 500_000);
        fixture.tick(1000);
        assertEquals(1, fixture.faults.size());
        assertEquals(0, fixture.story.stats().flows());
    }

    @Test
    void loadedStoryFaultsAtTheSamePointWhateverRanBefore() {
        String source = LONG_TEXT + crowd(100, "~ temp own = s + n\n" + REST);
        TestStory used = played(source, 700_000);
        TestStory fresh = new TestStory(source, Limits.defaults().withMemoryBytes(700_000));
        String start = fresh.story.save();
        for (TestStory fixture : List.of(used, fresh)) {
            fixture.story.load(start);
            fixture.settle();
        }
        assertEquals(Set.of("R0601"), codes(fresh));
        assertEquals(fresh.story.save(), used.story.save());
    }

    @Test
    void limitMustBePositive() {
        assertThrows(IllegalArgumentException.class, () -> Limits.defaults().withMemoryBytes(0));
    }

    /** A new kind of value with an object belongs in {@code MemoryCensus.value}, and then in this list. */
    @Test
    void everyKindOfValueWithAnObjectIsCounted() throws IllegalAccessException {
        Set<String> withObjects = new HashSet<>();
        for (Field kind : Values.class.getFields()) {
            if (kind.getType() == int.class
                    && !kind.getName().equals("KIND_SHIFT")
                    && Values.hasObject(Values.of(kind.getInt(null), 0))) {
                withObjects.add(kind.getName());
            }
        }
        assertEquals(Set.of("LIST", "STRING", "CHOICE_TEXT", "CARRYING_FRAME", "TABLE"), withObjects);
    }

    /** A new field that can grow belongs in {@code MemoryCensus.fiber} or {@code StoryMemory}, and then in this list. */
    @Test
    void everyReferenceThatAFlowHoldsIsAccountedFor() {
        Set<String> counted = Set.of("stack", "threads", "lastChoice", "locals", "extras", "detail", "policy");
        Set<String> sharedOrTheHosts = Set.of("player", "givenName", "owner", "phase", "set", "left", "right");
        List<String> unknown = Stream.of(Fiber.class, FlowState.class)
                .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
                .filter(field -> !field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers()))
                .map(Field::getName)
                .filter(name -> !counted.contains(name) && !sharedOrTheHosts.contains(name))
                .toList();
        assertEquals(List.of(), unknown);
    }
}
