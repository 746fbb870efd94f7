package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only a scope's first temps have slots in its frame. The others must behave just the same. */
@Tag("slow")
class ManyTempsTest {
    /** Each {@code PAD} becomes some temps, which push the later ones out of the frame. */
    private static final String STORY = """
            LIST kit = awl, saw
            VAR gate = 0
            -> yard(2)
            === yard(step)
            PAD
            ~ temp n = 1
            ~ temp word = "tide"
            ~ temp bag = (awl)
            ~ bag = ()
            {LIST_ALL(bag)} {n} {word}
            ~ n += step
            ~ bump(n)
            {n} {sum(3)}
            ~ n++
            <> glued
            <- aside
            ~ n = 50
            * [Stay {n}] -> DONE
            === aside
            PAD
            ~ temp n = 7
            ~ temp want = 2
            ~ temp word = "turn"
            * {n == 7} [Go]
              ~ SLEEP_UNTIL(reached(want))
              {n} {word}
              -> inner(n) ->
              {n}
              -> last
            === inner(ref v)
            ~ v++
            ->->
            === last
            PAD
            {false:
              ~ temp n = 0
            }
            {n}
            -> END
            === function bump(ref v)
            ~ v += 10
            === function reached(ref v)
            PAD
            ~ temp seen = gate
            ~ return seen >= v
            === function sum(k)
            PAD
            ~ temp own = k
            {k == 0:
              ~ return 0
            }
            ~ temp rest = sum(k - 1)
            ~ return own + rest
            """;

    private static String temps(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "~ temp pad_" + i + " = " + i + "\n")
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 61, 62, 63, 64, 200})
    void tempsBehaveAlikeWithOrWithoutASlotAndAcrossSaves(int padding) {
        TestStory fixture = new TestStory(STORY.replace("PAD\n", temps(padding)));
        Flow main = fixture.story.main();
        List<String> lines = new ArrayList<>(readAndReload(fixture));
        assertEquals(List.of("Go", "Stay 50"), TestStory.choices(main));
        main.choose(0);
        for (int gate = 0; gate <= 2; gate++) {
            assertEquals(2, lines.size());
            fixture.story.set("gate", Value.of(gate));
            fixture.story.runWakePass();
            lines.addAll(readAndReload(fixture));
        }
        assertEquals(List.of("awl, saw 1 tide", "13 6 glued", "7 turn", "8", "8"), lines);
        assertEquals(List.of(), fixture.faults);
    }

    private static List<String> readAndReload(TestStory fixture) {
        List<String> lines = new ArrayList<>();
        for (var line = fixture.story.main().nextLine();
                line != null;
                line = fixture.story.main().nextLine()) {
            lines.add(line.text());
            fixture.story.load(fixture.story.save());
        }
        return lines;
    }

    @Test
    void preciseWakePassSeesThroughATempWithNoSlot() {
        TestStory fixture = new TestStory("VAR gate = 0\n~ SLEEP_UNTIL(open())\nThrough.\n=== function open()\n"
                + temps(100) + "~ temp seen = gate\n~ return seen > 1\n");
        fixture.settle();
        for (int gate = 1; gate <= 2; gate++) {
            assertEquals(Flow.Status.ASLEEP, fixture.story.main().status());
            fixture.story.queue("gate", Value.of(gate));
            fixture.settle();
        }
        assertTrue(fixture.story.main().status().isFinished());
    }

    @Test
    void everyParameterHasASlot() {
        String parameters = IntStream.range(0, 80).mapToObj(i -> "p" + i).collect(Collectors.joining(", "));
        String arguments = parameters.replace("p", "");
        TestStory fixture = new TestStory(
                "{f(" + arguments + ")}\n=== function f(" + parameters + ")\n~ temp more = p79\n~ return more + p70\n");
        assertEquals(List.of("149"), TestStory.lines(fixture.story.main()));
    }

    /** Each value that a choice copies is a step. */
    @Test
    void choiceDoesNotCopyThemAll() {
        TestStory fixture =
                new TestStory(temps(5000) + "* Go\n", Limits.defaults().withStepsPerTurn(100));
        fixture.tick();
        assertEquals(List.of("Go"), TestStory.choices(fixture.story.main()));
    }
}
