package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Limits;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Interrupts, tables and channels count towards a story's limits. */
class LivingLimitsTest {
    private static final String DECLARATIONS =
            "#@table\nVAR marks = 0\nVAR laps = 0\nVAR long = \"" + "x".repeat(1000) + "\"\n";
    private static final String KNOTS = "-> DONE\n=== away ===\n->->\n" + TestStory.SLOW_FUNCTION;

    private static String each(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(i -> template.replace("%", "" + i))
                .collect(Collectors.joining());
    }

    private static List<String> faults(String source, Limits limits) {
        TestStory test = new TestStory(source, limits);
        test.settle();
        return test.faults.stream().map(Fault::code).toList();
    }

    private static String arming(int interrupts, String then) {
        return DECLARATIONS + each(interrupts, "~ INTERRUPT_WHEN(laps < 0, -> k%)\n") + then + "~ SLEEP_FOR(9)\n"
                + KNOTS + each(interrupts, "=== k% ===\n->->\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1000 | ~ SET(marks, laps, 1)
            1000 | ~ SPEAK_TO(long)
            4000 | ~ INTERRUPT_WHEN(CHANGED(slow(5) + laps), -> away)
            """)
    void whatTakesLongIsChargedAsSteps(int steps, String line) {
        String loop = DECLARATIONS + "- (top)\n~ laps++\n%s\n{laps < 100: -> top}\n" + KNOTS;
        Limits limits = Limits.defaults().withStepsPerTurn(steps);
        assertEquals(List.of(), faults(loop.formatted(""), limits));
        assertEquals(List.of("R0401"), faults(loop.formatted(line), limits));
    }

    /** Arming costs by how many are armed already, and so does disarming. */
    @Test
    void manyInterruptsAreChargedAsSteps() {
        assertEquals(List.of("R0401"), faults(arming(100, ""), Limits.defaults().withStepsPerTurn(5000)));
        Limits limits = Limits.defaults().withStepsPerTurn(6000);
        assertEquals(List.of(), faults(arming(100, ""), limits));
        assertEquals(List.of("R0401"), faults(arming(100, "~ DISARM(-> away)\n".repeat(10)), limits));
    }

    @Test
    void tablesInterruptsAndChannelsCountAsMemory() {
        Limits limits = Limits.defaults().withMemoryBytes(20_000);
        assertEquals(List.of(), faults(DECLARATIONS + each(900, "~ laps = %\n") + KNOTS, limits));
        assertEquals(List.of("R0601"), faults(DECLARATIONS + each(900, "~ SET(marks, %, 1)\n") + KNOTS, limits));
        assertEquals(List.of("R0601"), faults(arming(900, ""), limits));
        assertEquals(List.of("R0601"), faults("~ SPEAK_TO(\"" + each(900, "room %,") + "\")\n", limits));
    }

    @Test
    void aFlowCanArmAThousandInterruptsAndBeSavedWithThem() {
        TestStory full = new TestStory(arming(1000, "~ INTERRUPT_WHEN(laps > 1, -> k0)\n"));
        full.settle();
        assertEquals(List.of(), full.faults);
        assertEquals(List.of(), full.story.load(full.story.save()).notes());
        assertEquals(List.of("R0704"), faults(arming(1001, ""), Limits.defaults()));
    }

    @Test
    void aFlowCanNameAThousandChannels() {
        assertEquals(List.of(), faults("~ SPEAK_TO(\"" + each(1000, ",%") + "\")\n", Limits.defaults()));
        assertEquals(List.of("R0703"), faults("~ SPEAK_TO(\"" + each(1001, ",%") + "\")\n", Limits.defaults()));
    }
}
