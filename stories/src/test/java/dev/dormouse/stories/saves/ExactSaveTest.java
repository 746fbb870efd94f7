package dev.dormouse.stories.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.format.AtomicFile;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save that is loaded by the program that made it. */
class ExactSaveTest {
    private static final String GOLD = "VAR gold = 1\nVAR name = \"\"\nOne.\n~ gold++\nTwo.\n* [Go] Gone.\n-> END\n";

    @Test
    void aBusyStoryHasTheSameFuture() {
        assertEquals(
                Lighthouse.finish(Lighthouse.midway()),
                Lighthouse.finish(Lighthouse.midway().reloaded()));
    }

    @Test
    void aFlowGoesOnInsideAFunctionWithItsOperandsAndRefs() {
        Flow clerk = Lighthouse.midway().reloaded().flow("clerk");
        assertEquals("Second page.115, and 15.", clerk.nextLine().text());
    }

    @Test
    void aChoicesTextWaitsOnTheStackWhileItsConditionSpeaks() {
        LoggedStory logged =
                new LoggedStory("* {talk()} [Go {1 + 1} #fast] -> END\n== function talk\nA.\nB.\n~ return true\n");
        assertEquals("A.", logged.story.nextLine().text());
        LoggedStory loaded = logged.reloaded();
        assertEquals(List.of("B."), loaded.settle());
        assertEquals(List.of("Go 2"), loaded.choices());
        assertEquals(List.of("fast"), loaded.story.choices().get(0).tags());
    }

    @Test
    void threadsAndTheChoicesGatheredSoFarOutlastASleep() {
        LoggedStory logged = new LoggedStory("""
                <- first
                <- slow
                * [Last] -> END
                == first
                * [First] -> END
                == slow
                ~ SLEEP_FOR(2)
                * [Slow] -> END
                """).after();
        LoggedStory loaded = logged.reloaded();
        loaded.settle(1.999);
        assertEquals(List.of(), loaded.choices());
        loaded.settle(0.002);
        assertEquals(List.of("First", "Slow", "Last"), loaded.choices());
    }

    @Test
    void aWaitingFallbackStillCountsItsSecondVisit() {
        LoggedStory logged = new LoggedStory("<- shop\nOne.\nTwo.\n-> DONE\n== shop\n* ->\n- {shop}\n-> END\n");
        assertEquals("One.", logged.story.nextLine().text());
        assertEquals(List.of("Two.", "2"), logged.reloaded().settle());
    }

    @Test
    void tempsThatWereCarriedThroughAnotherKnotComeBack() {
        LoggedStory logged = new LoggedStory("""
                -> a
                == a
                {a == 1:
                  ~ temp kept = "kept"
                  -> b
                }
                {kept}
                -> END
                == b
                * [Back] -> a
                """).after();
        assertEquals("kept", String.join("", logged.reloaded().pick("Back")));
    }

    @Test
    void floatsAndStringsAreExact(@TempDir Path folder) throws IOException {
        List<Value> values = new ArrayList<>();
        for (float number : new float[] {Float.NaN, -0f, 1f, Float.MIN_VALUE, Float.NEGATIVE_INFINITY, 0.1f}) {
            values.add(Value.of(number));
        }
        for (String text : List.of("\ud800", "a\udc00\ud83d\ude00", "\0\n\"\\\u2028\ufeff", "")) {
            values.add(Value.of(text));
        }
        LoggedStory logged = new LoggedStory(GOLD);
        for (Value value : values) {
            logged.story.set("name", value);
            logged.story.save(folder.resolve("save"));
            Story fresh = logged.story.program().start(0);
            fresh.load(folder.resolve("save"));
            assertEquals(value, fresh.get("name"));
            assertEquals(value, logged.reloaded().story.get("name"));
        }
    }

    @Test
    void listsKeepTheirOrderAndOrigins() {
        String source = """
                LIST L = a, b, c, d
                VAR mixed = ()
                VAR emptied = a
                ~ mixed = (d) + (a) + (c)
                ~ emptied -= a
                * [Go] {LIST_ALL(emptied)}: {LIST_RANDOM(mixed)}{LIST_RANDOM(mixed)}{LIST_RANDOM(mixed)}
                -> END
                """;
        List<String> expected = new LoggedStory(source).pick("Go");
        assertTrue(expected.get(0).startsWith("a, b, c, d: "));
        assertEquals(expected, new LoggedStory(source).after().reloaded().pick("Go"));
    }

    @Test
    void theClockKeepsWhatIsLessThanAMillisecond() {
        Story story = Lighthouse.midway().reloaded().story;
        story.advance(Duration.ofNanos(600_000));
        assertEquals(Duration.ofMillis(1001), story.now());
    }

    @Test
    void noNameIsUsedTwiceAndPlayersStay() {
        LoggedStory logged = new LoggedStory("-> DONE\n== seat\n#@player\n* [Sit] {PLAYER()} of {PLAYERS()}\n-> END\n");
        logged.story.addPlayer("Ann").get(0).stop();
        logged.story.addPlayer("Bo");
        logged.story.setPlayerCount(2);
        LoggedStory loaded = logged.after().reloaded();
        assertEquals(Flow.Status.DONE, loaded.story.main().status());
        assertEquals("seat#3", loaded.story.spawn("seat").name());
        loaded.flow("seat#2").choose(0);
        assertEquals(List.of("Bo of 2"), loaded.reloaded().settle());
    }

    @Test
    void aLatchRemembersWhichWayItWent() {
        LoggedStory logged =
                new LoggedStory("VAR on = true\n-> DONE\n== say\n{on}\n-> DONE\n== function isOn\n~ return on\n");
        logged.story.main().setPolicy(new Policy(Policy.Kind.LATCH, "isOn", List.of(), "say"));
        assertEquals(List.of("true"), logged.settle());
        LoggedStory loaded = logged.reloaded();
        assertEquals(List.of(), loaded.settle());
        loaded.story.set("on", Value.of(false));
        assertEquals(List.of("false"), loaded.settle());
    }

    @Test
    void whetherChoicesAreLiveComesFromTheSave() {
        LoggedStory logged = new LoggedStory("VAR open = true\n+ {open} [Door]\n+ [Wait]\n- -> END\n").after();
        String notLive = logged.story.save();
        logged.story.enableLiveChoices();
        LoggedStory loaded = logged.reloaded();
        loaded.story.set("open", Value.of(false));
        assertEquals(List.of("Wait"), loaded.after().choices());
        loaded.story.load(notLive);
        loaded.story.set("open", Value.of(false));
        assertEquals(List.of("Door", "Wait"), loaded.after().choices());
    }

    @Test
    void savingLeavesTheStampAndALoadMakesTheNextPassCoarse() {
        LoggedStory logged = Lighthouse.midway().after();
        long stamp = ((RunningStory) logged.story).stamp();
        long coarse = logged.story.stats().coarsePasses();
        String save = logged.story.save();
        assertEquals(stamp, ((RunningStory) logged.story).stamp());
        logged.story.load(save);
        logged.settle();
        assertEquals(coarse + 1, logged.story.stats().coarsePasses());
    }

    @Test
    void observersHearOfWhatALoadChanged() {
        Story story = new LoggedStory(GOLD).story;
        String save = story.save();
        story.nextLines(line -> {});
        List<String> heard = new ArrayList<>();
        story.observe("gold", (name, before, after) -> heard.add(name + " " + before + " " + after));
        story.observe("name", (name, before, after) -> heard.add(name));
        story.load(save);
        assertEquals(List.of("gold 2 1"), heard);
    }

    @Test
    void mainStaysAndOtherHandlesGoStale() {
        LoggedStory logged = Lighthouse.midway();
        Flow main = logged.story.main();
        Flow boat = logged.flow("boat");
        Choice choice = main.choices().get(0);
        logged.story.load(logged.story.save());
        assertSame(main, logged.story.main());
        assertFalse(main.choose(choice));
        assertEquals(Flow.Status.STOPPED, boat.status());
        assertThrows(IllegalStateException.class, () -> boat.jumpTo("bell"));
        assertEquals(Lighthouse.finish(Lighthouse.midway()), Lighthouse.finish(logged));
    }

    @Test
    void aCallbackCanNeitherSaveNorLoad() {
        Story story = new LoggedStory(GOLD).story;
        String save = story.save();
        List<String> refusals = new ArrayList<>();
        story.nextLines(line -> {
            refusals.add(assertThrows(IllegalStateException.class, story::save).getMessage());
            refusals.add(assertThrows(IllegalStateException.class, () -> story.load(save))
                    .getMessage());
        });
        assertTrue(refusals.get(0).startsWith("cannot save the story from an external"), refusals.get(0));
        assertTrue(refusals.get(1).startsWith("cannot load a save from an external"), refusals.get(1));
    }

    @Test
    void anAnswerFromBeforeALoadIsIgnored() {
        LoggedStory logged = new LoggedStory("EXTERNAL ask()\nGot {ask()}.\n* [Go] -> END\n");
        List<CompletableFuture<Value>> answers = new ArrayList<>();
        logged.story.bindAsync("ask", arguments -> {
            answers.add(new CompletableFuture<>());
            return answers.get(answers.size() - 1);
        });
        logged.settle();
        logged.story.load(logged.story.save());
        answers.get(0).complete(Value.of("stale"));
        assertEquals(List.of(), logged.settle());
        answers.get(1).complete(Value.of("fresh"));

        assertEquals(List.of("Got fresh."), logged.settle());
        assertEquals(List.of("Go"), logged.reloaded().choices());
    }

    @Test
    void aFileIsReplacedWholeOrNotAtAll(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("slot 1.json");
        Story story = new LoggedStory(GOLD).story;
        Files.writeString(file, "x".repeat(10_000));
        story.save(file);
        assertEquals(story.save(), Files.readString(file));
        assertThrows(
                IOException.class,
                () -> AtomicFile.replace(file, out -> {
                    out.write('{');
                    throw new IOException("the disk is full");
                }));
        assertThrows(IOException.class, () -> story.save(folder.resolve("missing/slot")));
        assertEquals(story.save(), Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    void manySleepersKeepTheirOrder() {
        LoggedStory logged = new LoggedStory("VAR go = false\n-> DONE\n== one(n)\n~ SLEEP_UNTIL(go)\n{n}\n-> DONE\n");
        List<String> numbers =
                IntStream.range(0, 20_000).mapToObj(Integer::toString).toList();
        numbers.forEach(number -> logged.story.spawn("one", Value.of(number)));
        LoggedStory loaded = logged.after().reloaded();
        loaded.story.set("go", Value.of(true));
        assertEquals(numbers, loaded.settle());
    }
}
