package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A tick costs by who wakes. The cost is counted in checks, so these tests do not depend on the machine's speed. */
class WakeCostTest {
    private static final int FLOWS = 12;
    private static final int TICKS = 10;

    /** Each flow has its own number {@code t}, from 100 up, and a deadline, a name and an item to go with it. */
    private static final String WORLD = """
            LIST Items = %s
            VAR minute = 0
            VAR left = 1000
            VAR level = 0.5
            VAR called = 0
            VAR shouted = ""
            VAR bag = ()
            VAR held = i1
            VAR quiet = false
            VAR never = false
            VAR busy = 0
            VAR unread = 0
            #@table
            VAR trust = 0
            ~ SPAWN(-> done)
            === done ===
            -> END
            === function reached(value, threshold) ===
            ~ return value >= threshold
            === function is_called(who) ===
            ~ return who == called
            === function double(n) ===
            ~ return 2 * n
            """.formatted(
                    IntStream.rangeClosed(1, 100 + FLOWS).mapToObj(i -> "i" + i).collect(Collectors.joining(", ")));

    private static final String CAPTURES = """
            ~ temp deadline = t + 0.25
            ~ temp name = "n{t}"
            ~ temp item = Items(t)
            """;

    private static final List<String> CONDITIONS = List.of(
            "minute >= t",
            "t <= minute",
            "minute > t - 1",
            "minute >= t * 2 - t",
            "minute - t >= 0",
            "t - minute <= 0",
            "minute == t",
            "left <= 1000 - t",
            "level >= t",
            "not (minute < t)",
            "minute >= t and minute < 5000",
            "minute >= t or never",
            "not (minute < t and not never)",
            "reached(minute, t)",
            "reached(minute, double(t) - t)",
            "NOW() >= deadline - 1",
            "deadline - 1 <= NOW()",
            "NOW() - t >= 0",
            "not (NOW() < t)",
            "reached(NOW(), t)",
            "called == t",
            "t == called",
            "called == t + 0",
            "not (called != t)",
            "is_called(t)",
            "called == t or minute >= t",
            "shouted == name",
            "name == shouted",
            "shouted == \"n\" + t",
            "not (shouted != name)",
            "bag ? item",
            "not (bag !? item)",
            "held == item",
            "item == held",
            "item ? held",
            "held >= item",
            "GET(trust, t) > 0",
            "GET(trust, name)",
            "GET(trust, item) == 1",
            "quiet && busy > t",
            "busy > t && quiet",
            "quiet && busy < t",
            "not (not quiet or busy <= t)");

    /** How a flow waits on a condition, which stands for {@code %s}. */
    enum Waiter {
        SLEEP("=== wait(t) ===\n" + CAPTURES + "~ SLEEP_UNTIL(%s)\n-> END\n"),
        TIMED_SLEEP("=== wait(t) ===\n" + CAPTURES + "~ SLEEP_UNTIL_OR(%s, 5000)\n-> END\n"),
        CHOICE("=== wait(t) ===\n" + CAPTURES + "+ {%s} [Go] -> END\n"),
        INTERRUPT("=== wait(t) ===\n" + CAPTURES + "~ INTERRUPT_WHEN(%s, -> done)\n~ SLEEP_UNTIL(never)\n-> END\n"),
        DIVERT("=== wait(t) ===\n" + CAPTURES + "~ DIVERT_WHEN(%s, -> done)\n~ SLEEP_FOR(5000)\n-> END\n"),
        BEST("=== wait(t) ===\n" + CAPTURES + "~ CHOOSE_BEST()\n+ {%s} [Go] -> END\n"),
        ONCE,
        PERSISTENT,
        LATCH;

        final String source;

        Waiter(String source) {
            this.source = source;
        }

        Waiter() {
            this("=== wait(t) ===\n-> DONE\n=== function due(t) ===\n" + CAPTURES + "~ return %s\n");
        }

        TestStory start(String condition, int flows) {
            TestStory test = new TestStory(WORLD + source.formatted(condition));
            for (int t = 100; t < 100 + flows; t++) {
                Flow flow = test.story.spawn("wait", Value.of(t));
                if (compareTo(ONCE) >= 0) {
                    flow.setPolicy(new Policy(Policy.Kind.valueOf(name()), "due", List.of(Value.of(t)), "done"));
                }
            }
            test.settle();
            test.tick();
            return test;
        }
    }

    /** Puts every cell at a step on its way. Step {@code t} is the first that satisfies the flow with that number. */
    private static void moveTo(TestStory test, int step, BiConsumer<String, Value> write) {
        Value item = test.story.program().list("i" + step);
        write.accept("minute", Value.of(step));
        write.accept("left", Value.of(1000 - step));
        write.accept("level", Value.of(step + 0.5));
        write.accept("called", Value.of(step));
        write.accept("shouted", Value.of("n" + step));
        write.accept("bag", test.story.program().list("i1", "i" + step));
        write.accept("held", item);
        for (Value key : List.of(Value.of(step), Value.of("n" + step), item)) {
            test.story.queue("trust", key, Value.of(1));
        }
        write.accept("busy", Value.of(step % 2 == 0 ? 1000 : 0));
    }

    private static long satisfied(TestStory test) {
        return FLOWS
                - test.story.flows().stream()
                        .filter(flow -> flow.choices().isEmpty())
                        .count();
    }

    @ParameterizedTest
    @EnumSource(Waiter.class)
    void writesThatWakeNobodyCheckNobody(Waiter waiter) {
        CONDITIONS.forEach(condition -> countChecks(waiter, condition));
    }

    private static void countChecks(Waiter waiter, String condition) {
        TestStory test = waiter.start(condition, FLOWS);
        long before = test.checks();
        for (int step = 1; step <= TICKS; step++) {
            moveTo(test, step, step % 3 == 0 ? test.story::set : test.story::queue);
            test.tick(1000);
        }
        assertEquals(0, test.checks() - before, condition);
        assertEquals(0, satisfied(test), condition);

        // They were not merely forgotten.
        moveTo(test, 100, test.story::queue);
        test.story.queue("quiet", Value.of(true));
        test.story.queue("busy", Value.of(condition.contains("busy < t") ? 98 + FLOWS : 101));
        test.tick((100 - TICKS) * 1000);
        assertEquals(1, satisfied(test), condition);
        if (!condition.contains(
                "quiet")) { // One in the pass, one before the turn, and for an interrupt one straight after it fires.
            assertTrue(test.checks() - before <= 3, condition);
        }
    }

    @ParameterizedTest
    @EnumSource(Waiter.class)
    void aDirectWriteOrACallChecksNobodyElse(Waiter waiter) {
        TestStory test = waiter.start("minute >= t", FLOWS);
        Stats before = test.story.stats();
        for (int step = 1; step <= TICKS; step++) {
            test.story.set("unread", Value.of(step));
            test.tick();
            assertEquals(
                    Value.of(2 * step),
                    test.story.main().call("double", Value.of(step)).value());
            test.tick();
        }
        assertTrue(test.story.stats().coarsePasses() >= before.coarsePasses() + TICKS);
        assertEquals(before.conditionChecks(), test.checks());
    }

    @Test
    void theChecksOfLiveChoicesAreCounted() {
        TestStory test = Waiter.CHOICE.start("minute * minute >= t", FLOWS);
        long before = test.checks();
        test.story.queue("minute", Value.of(1));
        test.tick();
        assertEquals(FLOWS, test.checks() - before);
    }

    static Stream<Arguments> locks() {
        List<String> waits = List.of(
                "~ SLEEP_UNTIL(not locked)",
                "~ SLEEP_UNTIL(is_free())",
                "~ SLEEP_UNTIL_OR(not locked, 5000)",
                "~ SLEEP_UNTIL(not locked)\n~ locked = true\nMine.\n-> wait",
                "policy");
        return waits.stream().flatMap(wait -> Stream.of(Arguments.of(wait, 1), Arguments.of(wait, Integer.MAX_VALUE)));
    }

    @ParameterizedTest
    @MethodSource("locks")
    void aLockThatIsFreedCostsTheSameHoweverManyWait(String wait, int turnsPerTick) {
        assertEquals(checksOfLock(wait, 2 * TICKS, turnsPerTick), checksOfLock(wait, 50 * TICKS, turnsPerTick));
    }

    private static long checksOfLock(String wait, int flows, int turnsPerTick) {
        TestStory test = new TestStory("""
                VAR locked = true
                === function is_free ===
                ~ return not locked
                === wait ===
                %s
                === take ===
                ~ locked = true
                Mine.
                -> END
                """.formatted(wait.equals("policy") ? "-> DONE" : wait + "\n-> take"));
        List<Flow> queue = new ArrayList<>();
        for (int i = 0; i < flows; i++) {
            queue.add(test.story.spawn("wait"));
            if (wait.equals("policy")) {
                queue.get(i).setPolicy(new Policy(Policy.Kind.PERSISTENT, "is_free", List.of(), "take"));
            }
        }
        test.settle();
        long before = test.checks();
        for (int tick = 0; tick < TICKS; tick++) {
            test.story.queue("locked", Value.of(false));
            test.story.tick(Duration.ZERO, (turns, steps) -> turns >= turnsPerTick);
            assertEquals(List.of(queue.get(tick).name() + ": Mine."), test.heard());
        }
        long checks = test.checks() - before;
        // A flow that goes back to wait is checked once more, as it falls asleep.
        assertTrue(checks <= (wait.endsWith("-> wait") ? 4L : 3L) * TICKS, checks + " checks");
        return checks;
    }

    /** The first function ends, or is no longer followed, while its temp holds {@code minute}. */
    @ParameterizedTest
    @ValueSource(strings = {"m > 100", "slow(6) + m > 100"})
    void oneCheckLeavesNothingBehindForTheNext(String result) {
        TestStory test = new TestStory(WORLD + TestStory.SLOW_FUNCTION + """
                === idle ===
                -> DONE
                === function first() ===
                ~ temp m = minute
                ~ return %s
                === function second(t) ===
                ~ return busy > t
                """.formatted(result));
        Flow first = test.story.spawn("idle");
        first.setPolicy(new Policy(Policy.Kind.ONCE, "first", List.of(), "done"));
        test.story.spawn("idle").setPolicy(new Policy(Policy.Kind.ONCE, "second", List.of(Value.of(5)), "done"));
        test.settle();
        first.stop();

        long before = test.checks();
        test.story.queue("minute", Value.of(1));
        test.tick();
        assertEquals(0, test.checks() - before);
    }
}
