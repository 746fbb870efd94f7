package dev.dormouse.stories.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the mystery with parties that pick at random, and with one that knows what to do. */
class CometTest {
    private static final Path SOURCE = Path.of(System.getProperty("dormouse.root"), "stories/ink/comet.ink");

    private final List<Line> lines = new ArrayList<>();
    private final Program program;
    private Story story;

    CometTest() throws IOException {
        Compilation compilation = InkCompiler.compile(SOURCE);
        assertEquals(List.of(), compilation.diagnostics());
        program = compilation.program();
    }

    private void start(int seed) {
        lines.clear();
        story = program.start(seed);
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                lines.add(line);
            }
        });
    }

    private void pass(int seconds) {
        story.fastForward(Duration.ofSeconds(seconds));
    }

    private static boolean offers(Flow guest, String text) {
        return guest.choices().stream().anyMatch(choice -> choice.text().equals(text));
    }

    private void pick(Flow guest, String... texts) {
        for (String text : texts) {
            assertTrue(offers(guest, text), () -> text + " is not among " + guest.choices());
            guest.choose(guest.choices().stream().map(Choice::text).toList().indexOf(text));
            pass(0);
        }
    }

    private String heardBy(String player) {
        return lines.stream()
                .filter(line -> line.isHeardBy(player))
                .map(Line::text)
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aRumourFlushesOutTheMurderer(int seed) {
        start(seed);
        Flow ann = story.addPlayer("Ann").get(0);
        Flow bob = story.addPlayer("Bob").get(0);
        pass(72);
        String culprit = story.get("culprit").toString();
        pick(bob, "Go to the kitchen");
        pick(
                ann,
                "Climb to the dome",
                "Examine the camera",
                "Go to the hall",
                "Talk to " + culprit,
                "Mention the fingerprints",
                "Leave them be");
        for (int second = 0; second < 200 && !offers(bob, "Seize that wrist"); second++) {
            pass(1);
        }
        pick(bob, "Seize that wrist");
        assertTrue(heardBy("Ann").contains("THE END: Caught at the Range"), heardBy("Ann"));
        assertFalse(heardBy("Bob").contains("takes " + culprit + " aside"));
        assertFalse(heardBy("Ann").contains("door of the range"));
    }

    @Test
    void aGuestWhoLeavesFreesTheirWitness() {
        start(1);
        Flow ann = story.addPlayer("Ann").get(0);
        Flow bob = story.addPlayer("Bob").get(0);
        pass(1);
        pick(ann, "Talk to Tansy");
        assertFalse(offers(bob, "Talk to Tansy"));
        story.removePlayer("Ann");
        pass(0);
        assertTrue(offers(bob, "Talk to Tansy"));
    }

    @Test
    void partiesThatPickAtRandomComeToEveryEndingWithoutAFault() {
        Set<List<String>> endings = new HashSet<>();
        for (int seed = 0; seed < 150; seed++) {
            start(seed);
            Random random = new Random(seed);
            List<Flow> guests = new ArrayList<>();
            while (guests.size() <= seed % 4) {
                guests.add(story.addPlayer("Guest " + guests.size()).get(0));
            }
            int hastyFrom = random.nextInt(800);
            for (int second = 0; second < 620 && !story.main().status().isFinished(); second += 2) {
                Flow guest = guests.get(random.nextInt(guests.size()));
                Choice choice = guest.choices().isEmpty()
                        ? null
                        : guest.choices().get(random.nextInt(guest.choices().size()));
                if (choice != null && (second > hastyFrom || !choice.text().startsWith("Sound the gong"))) {
                    guest.choose(choice);
                }
                pass(2);
            }
            assertEquals(Flow.Status.ENDED, story.main().status());
            assertEquals(List.of(), story.flows());
            lines.stream().filter(line -> line.text().startsWith("THE END")).forEach(line -> endings.add(line.tags()));
        }
        assertEquals(5, endings.size(), endings.toString());
    }
}
