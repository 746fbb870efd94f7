package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Save;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class AutosaveTest {
    private static final String STORY = """
EXTERNAL ask(question)
VAR asked = 0
First. # tag
~ asked++
Before {twice("a")} after. # t{ask("tag")}
~ temp text = "in {ask("string")} it"
{text}
+ Pick {ask("choice")}[ now] it
- Asked {asked}.
-> END
=== function twice(word) ===
~ temp answer = ask(word)
{answer}
<> and {ask(answer)}
""";

    private static Story start(String source, Deque<Runnable> answers) {
        Story story = TestStory.start(source);
        story.bindAsync("ask", arguments -> {
            CompletableFuture<Value> answer = new CompletableFuture<>();
            answers.add(() -> answer.complete(Value.of(arguments.get(0) + "!")));
            return answer;
        });
        return story;
    }

    /** Plays to the end. With a second source, it moves by way of a save at every wait for an answer. */
    private static List<String> play(String reloadedSource) {
        Deque<Runnable> answers = new ArrayDeque<>();
        Story story = start(STORY, answers);
        List<String> heard = new ArrayList<>();
        Consumer<Line> reader = line -> heard.add(line.text() + line.tags());
        while (!story.main().status().isFinished()) {
            story.main().nextLines(reader);
            if (reloadedSource != null && !answers.isEmpty()) {
                String save = story.save();
                answers.clear();
                story = start(reloadedSource, answers);
                assertEquals(List.of(), story.load(save).notes());
                story.load(story.save());
                story.main().nextLines(reader);
            }
            if (!answers.isEmpty()) {
                answers.remove().run();
            } else if (!story.main().choices().isEmpty()) {
                heard.add("+ " + story.main().choices().get(0).text());
                story.main().choose(0);
            }
        }
        return heard;
    }

    @Test
    void aFlowThatWasAwaitingAsksAgainInTheMiddleOfItsLine() {
        List<String> expected = List.of(
                "First.[tag]",
                "Before a! and a!! after.[ttag!]",
                "in string! it[]",
                "+ Pick choice! now",
                "Pick choice! it[]",
                "Asked 1.[]");
        assertEquals(expected, play(null));
        assertEquals(expected, play(STORY));
        assertEquals(expected, play(STORY.replace("First.", "The first.")));
    }

    @Test
    void aSaveThatAnExternalAsksForComesWhenTheCallReturns() {
        Story story = TestStory.start("EXTERNAL autosave()\nOne.\n~ autosave()\nTwo.\nThree.");
        List<Save> saves = new ArrayList<>();
        story.bind("autosave", arguments -> {
            story.requestSave(saves::add);
            assertEquals(List.of(), saves);
            return Value.none();
        });
        story.main().nextLine();
        story.main().nextLine();
        story.main().nextLine();
        String text = CompletableFuture.supplyAsync(saves.get(0)::text).join();
        story.load(text);
        assertEquals("Two.", story.lastLine().orElseThrow().text());
        assertEquals(List.of("Three."), TestStory.lines(story.main()));
    }

    @Test
    void anotherThreadGetsItsSaveFromTheNextTick() {
        Story story = TestStory.start("One.");
        List<Save> saves = new ArrayList<>();
        CompletableFuture.runAsync(() -> story.requestSave(saves::add)).join();
        assertEquals(0, saves.size());
        story.tick(Duration.ZERO);
        assertEquals(1, saves.size());
        story.requestSave(saves::add);
        assertEquals(2, saves.size());
    }

    @Test
    void theLastLineKeepsItsTagsAndIsForgottenOnAReset() {
        Story story = TestStory.start("One. # loud\n* [On]");
        story.main().nextLine();
        String save = story.save();
        story.reset(0);
        assertEquals(Optional.empty(), story.lastLine());
        story.load(save);
        Line line = story.lastLine().orElseThrow();
        assertEquals(List.of("loud"), line.tags());
        assertEquals(1, line.location().line());
        assertEquals(save, story.save());
    }
}
