package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Moves a cell between every two of its boundary values, under a waiting choice. The choice must end up as one that is
 * offered afresh. Where the triggers are meant to be exact, it must also be checked only if its result changes.
 */
class TriggerTest {
    private static final List<String> ORDERS = List.of("<", "<=", ">", ">=");
    private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");

    private static final String SMALL = "-3; -2; -1; 0; 1; 2; 3; 4";
    private static final String INTS = "-2147483647 - 1; -2147483647; -2; 0; 1; 2; 3; 2147483646; 2147483647";
    private static final String WIDE = "16777215; 16777216; 16777217; 16777218; 16777219; 0";
    private static final String FLOATS = "-1.0 / 0.0; -2.5; -2.0; -0.0; 0.0; 1.9999999; 2.0; 2.0000002; 2.5; 1.0 / 0.0";
    private static final String TIMES = "NOW() - 2; NOW(); NOW() + 1.999; NOW() + 2; NOW() + 2.001; NOW() + 3000000";
    private static final String ITEMS = "a; b; c; d; e";
    private static final String LISTS =
            "a; (); b; c; e; (a, b); (b, a); (b, c); (a, e); (c, d); (a, b, c); LIST_ALL(a)";
    private static final String STRINGS = "\"\"; \"a\"; \"b\"; \"ab\"";
    private static final String MIXED = "0; 2; 2.0; 0.0 / 0.0; true; NOW() + 2; \"2\"; \"\"; b; (); -> put";

    private static final Map<String, String> FUNCTIONS = Map.ofEntries(
            Map.entry("same", "(n)\n~ return n"),
            Map.entry("ask", "(n)\n~ return n + y"),
            Map.entry("second", "(m, n)\n~ return n"),
            Map.entry("behind", "(ref n)\n~ return n"),
            Map.entry("copied", "(n)\n~ temp m = 0\n~ m = n\n~ same(n)\n~ return m"),
            Map.entry("chosen", "(n)\n{ n:\n~ return true\n}\n~ return false"),
            Map.entry("sorted", "(n)\n{ n:\n- 1:\n~ return 1\n- 3:\n~ return 2\n}\n~ return 0"),
            Map.entry("bumped", "(n)\n~ temp m = 1\n~ add(m, n)\n~ return m\n=== function add(ref m, n)\n~ m += n"),
            Map.entry(
                    "overwritten",
                    "(n)\n~ temp m = y\n~ put_in(m, n)\n~ return m\n=== function put_in(ref m, n)\n~ m = n\n~ return 0"),
            Map.entry("through", "(n)\n~ temp m = n\n~ return peek(m)\n=== function peek(ref m)\n~ return m"),
            Map.entry("either", "(n)\n{ n:\n~ n = 1\n- else:\n~ n = 0\n}\n~ return n"),
            Map.entry("crowded", "(n)\n" + fillers(63) + "~ temp m = n\n~ same(0)\n~ return m"),
            Map.entry("emptied", "(n)\n~ n = ()\n~ return LIST_ALL(n)"),
            Map.entry("slow", "(n)\n{ n == 0:\n~ return 0\n}\n~ return slow(n - 1) + slow(n - 1)"));

    /** A frame has 64 slots, and any further temps are kept elsewhere. */
    private static String fillers(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "~ temp t" + i + " = 0\n")
                .collect(Collectors.joining());
    }

    /** Each condition, with each operator in place of its {@code ~}. */
    private static Stream<Arguments> cases(String values, List<String> operators, String... conditions) {
        return Stream.of(conditions)
                .map(condition -> Arguments.of(
                        operators.stream()
                                .map(operator -> condition.replace("~", operator))
                                .distinct()
                                .toList(),
                        values));
    }

    static Stream<Arguments> exact() {
        return Stream.of(
                        cases(
                                INTS,
                                COMPARISONS,
                                "x ~ 2",
                                "2 ~ x",
                                "x ~ 2.0",
                                "x ~ deadline",
                                "x ~ true",
                                "x ~ 2147483647",
                                "x ~ -2147483647 - 1",
                                "not (x ~ 2)",
                                "same(x) ~ 2",
                                "behind(x) ~ 2",
                                "copied(x) ~ 2"),
                        cases(
                                SMALL,
                                ORDERS,
                                "x ~ 1.5",
                                "x ~ -1.5",
                                "x ~ deadline - 0.5",
                                "x ~ deadline - 3.5",
                                "x + 1 ~ 2",
                                "1 + x ~ 2",
                                "x - 1 ~ 2",
                                "1 - x ~ 2",
                                "1 - (1 - x) ~ 2",
                                "3 - x + 1 ~ 2",
                                "x + true ~ 2",
                                "x + y ~ 2",
                                "x ~ y",
                                "x ~ 2 and true",
                                "false or x ~ 2",
                                "x ~ 2 and y == 1",
                                "y == 0 or x ~ 2",
                                "chosen(x ~ 2)",
                                "second(y, x) ~ 2",
                                "second(x, x) + second(x, 1) ~ 2",
                                "x ~ mine",
                                "false and x * x ~ 2",
                                "x * x ~ 2 or true",
                                "x * x ~ 2 and y == 0",
                                "y == 0 and x * x ~ 2",
                                "x ~ 2 and shut",
                                "shut and x ~ 2",
                                "x ~ 2 and none",
                                "shut and x / 2 ~ 2",
                                "shut and INT(x) ~ 2",
                                "shut and x + 0.5 ~ 2",
                                "x + either(1) ~ 2",
                                "(x * x ~ 2 or y == 0) and y == 0",
                                "x * x ~ 2 and y == 0 and y * y == 0"),
                        cases("0; 1; 2; -1", ORDERS, "x > 0 and true", "x + 0 ~ 1"),
                        cases("false; true", COMPARISONS, "x", "not x", "x ~ true", "x ~ 1"),
                        cases(FLOATS, COMPARISONS, "x ~ 2", "x ~ 2.0", "x ~ -2.5", "x ~ 0", "x"),
                        cases(TIMES, COMPARISONS, "x ~ 2", "x ~ 2.0", "x ~ deadline"),
                        cases(TIMES, ORDERS, "x + 1 ~ 3", "x - 0.5 ~ 1.5", "deadline - x ~ 0"),
                        cases(ITEMS, List.of("?", "!?", "==", "!="), "x ~ c", "c ~ x"),
                        cases("(); a; b; (a, b); (b, a); (a, c)", List.of("?", "!?"), "x ~ a", "x ~ ()"),
                        cases("(a, b, c, d, e, f, g, h); LIST_ALL(a)", List.of("?"), "x ~ (a, b, c, d, e, f, g, h)"),
                        cases(ITEMS, List.of("and"), "x ~ ()", "\"\" ~ x"),
                        cases("a; b; e", ORDERS, "x ~ (c, d)"),
                        cases(STRINGS, List.of("==", "!="), "x ~ \"a\"", "\"\" ~ x"),
                        cases("-> put; -> same; -> second", List.of("==", "!="), "x ~ target"))
                .flatMap(cases -> cases);
    }

    static Stream<Arguments> sound() {
        return Stream.of(
                        cases(
                                INTS,
                                COMPARISONS,
                                "x + 2 ~ 3",
                                "x - 2 ~ 0",
                                "1 - x ~ 0",
                                "-3 - x ~ 2147483647",
                                "x ~ 2.5",
                                "x + 0.5 ~ 2",
                                "x + x ~ 2",
                                "x ~ x + 1",
                                "x",
                                "x + 1",
                                "x - 2 and true"),
                        cases(
                                SMALL,
                                COMPARISONS,
                                "x + 1 ~ 2",
                                "2 - x ~ 1",
                                "y + x ~ 2",
                                "y - x ~ 0",
                                "y ~ x",
                                "y + x * x ~ 2",
                                "x * x + y ~ 2",
                                "x + \"s\" == \"2s\"",
                                "\"s\" + x == \"s2\"",
                                "through(x) ~ 2",
                                "crowded(x) ~ 2",
                                "LIST_COUNT(LIST_RANGE(LIST_ALL(a), x, 3)) ~ 2",
                                "-x ~ 1",
                                "shut and 2 / x ~ 1",
                                "shut and 2 % x ~ 1",
                                "x / 2 ~ 1",
                                "MIN(x, 2) ~ 1",
                                "MAX(2, x) ~ 3",
                                "x > 0 and x ~ 2",
                                "x < 0 or x ~ 2",
                                "bumped(x) ~ 2",
                                "second(x, 1) ~ x",
                                "Letters(x) ~ b",
                                "ask(x) ~ 2",
                                "sorted(x) ~ 1",
                                "overwritten(x) ~ 2",
                                "x + slow(6) ~ 2",
                                "slow(6) + x ~ 2",
                                "slow(6) + outer ~ 2",
                                "outer ~ 2",
                                "\"{x}\" == \"2\""),
                        cases("0.5; 2; -0.5; -2", ORDERS, "x ~ 1", "x ~ -1"),
                        cases(WIDE, COMPARISONS, "x ~ 16777216.0", "x ~ 16777218.0", "x ~ 16777215.0"),
                        cases(
                                FLOATS + "; 0.0 / 0.0",
                                COMPARISONS,
                                "x ~ 2",
                                "x ~ deadline",
                                "x ~ 0.0 / 0.0",
                                "x + 1 ~ 3",
                                "x ~ 1.0 / 0.0",
                                "x ~ -1.0 / 0.0"),
                        cases(
                                TIMES,
                                COMPARISONS,
                                "x + 1 ~ 3",
                                "2 - x ~ 0",
                                "x ~ 1.0 / 0.0",
                                "x + 1.0 / 0.0 ~ 2",
                                "x",
                                "NOW() ~ x"),
                        cases(
                                LISTS,
                                COMPARISONS,
                                "x ~ b",
                                "x ~ (b, c)",
                                "(b, d) ~ x",
                                "x ~ ()",
                                "x",
                                "LIST_COUNT(x) ~ 1",
                                "x + 1 ~ c"),
                        cases(
                                LISTS,
                                List.of("?", "!?"),
                                "x ~ (a, b)",
                                "(a, b) ~ x",
                                "x ~ LIST_ALL(a)",
                                "LIST_ALL(a) - a ~ x",
                                "emptied(x) ~ LIST_ALL(a)"),
                        cases(STRINGS, List.of("?", "==", "!="), "x ~ \"a\"", "\"ab\" ~ x", "x + \"b\" ~ \"ab\"", "x"),
                        cases(
                                MIXED,
                                List.of("==", ">=", "?"),
                                "x ~ 2",
                                "x ~ b",
                                "x ~ \"2\"",
                                "shut and x ~ 2",
                                "shut and x",
                                "x or true",
                                "x"))
                .flatMap(cases -> cases);
    }

    @ParameterizedTest
    @MethodSource("exact")
    void onlyAChangeOfResultCausesACheck(List<String> conditions, String values) {
        conditions.forEach(condition -> moveBetweenAll(condition, values, true));
    }

    @ParameterizedTest
    @MethodSource("sound")
    void noChangeOfResultIsMissed(List<String> conditions, String values) {
        conditions.forEach(condition -> moveBetweenAll(condition, values, false));
    }

    private static void moveBetweenAll(String condition, String valueList, boolean exact) {
        List<String> values = List.of(valueList.split("; ", -1));
        TestStory test = new TestStory(story(condition, values));
        test.story.enableLiveChoices();
        test.settle();
        List<String> afresh = IntStream.range(0, values.size())
                .mapToObj(value -> offer(test, value))
                .toList();
        for (int from = 0; from < values.size(); from++) {
            for (int to = 0; to < values.size() && !afresh.get(from).startsWith("FAULTED"); to++) {
                offer(test, from);
                long checks = test.checks();
                put(test, to);
                String move = condition + ", as x goes from " + values.get(from) + " to " + values.get(to);
                assertEquals(afresh.get(to), state(test), move);
                if (exact) {
                    assertEquals(afresh.get(from).equals(afresh.get(to)) ? 0 : 1, test.checks() - checks, move);
                }
            }
        }
    }

    private static String offer(TestStory test, int value) {
        test.story.main().jumpTo("start", Value.of(value));
        test.tick();
        return state(test);
    }

    private static void put(TestStory test, int value) {
        test.story.spawn("put", Value.of(value));
        test.tick();
        test.tick();
    }

    private static String state(TestStory test) {
        return test.story.main().status() + " " + TestStory.choices(test.story.main());
    }

    /** {@code NOW()} stays 0, so a sum with it is simply a time. */
    private static String story(String condition, List<String> values) {
        String assignments = IntStream.range(0, values.size())
                .mapToObj(i -> "- " + i + ":\n~ x = " + values.get(i))
                .collect(Collectors.joining("\n"));
        return """
                LIST Letters = a, b, c, d, e, f, g, h, i, j
                VAR x = 0
                VAR y = 1
                VAR none = 0
                VAR shut = false
                #@local
                VAR mine = 2
                EXTERNAL ask(n)
                === start(which) ===
                -> put_and_return(which) ->
                -> wait(x)
                === wait(ref outer) ===
                ~ temp deadline = NOW() + 2
                ~ temp target = -> same
                + {%s} [Go] -> END
                === put(which) ===
                -> put_and_return(which) -> DONE
                === put_and_return(which) ===
                { which:
                %s
                }
                ->->
                """.formatted(condition, assignments)
                + FUNCTIONS.entrySet().stream()
                        .filter(function ->
                                function.getKey().matches("same|second|ask") || condition.contains(function.getKey()))
                        .map(function -> "=== function " + function.getKey() + function.getValue() + "\n")
                        .collect(Collectors.joining());
    }
}
