package dev.dormouse.cli.play.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.play.local.LocalSession;
import dev.dormouse.cli.play.local.Players;
import dev.dormouse.cli.storyfile.StoryFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real stories at a terminal, where time passes and files change by themselves. */
class LocalPlayTest {
    @TempDir
    Path folder;

    private LocalSession session;

    private Screen play(String source, boolean watching) throws IOException {
        session = new LocalSession(StoryFile.open(write("story.ink", source)), 7, true, watching);
        return new Screen(session, 100, 60, true);
    }

    private Path write(String name, String source) throws IOException {
        return Files.writeString(folder.resolve(name), source);
    }

    @Test
    void timersRunWithNobodyTyping() throws Exception {
        try (Screen screen = play("Hush.\n~ SLEEP_FOR(0.2)\nDong: {NOW() >= 0.2}.\n", false)) {
            screen.awaitExit();
            screen.shows("story.ink, seed 7. Type a choice's number, or :help.\n\nHush.\n\nDong: true.\n\nThe end.");
        }
    }

    @Test
    void timeSpentAtThePromptCountsButCostsNoTicks() throws Exception {
        try (Screen screen = play("* [Look]\n- Waited: {NOW() >= 0.3}.\n* [Go] -> END\n", false)) {
            screen.contains("1. Look");
            Thread.sleep(300);
            screen.type("1\r:quit\r");
            screen.awaitExit();
            screen.contains("Waited: true.");
            assertEquals(Session.NEVER, session.poll());
        }
    }

    @Test
    void aDeadlineIsCountedDownWhileTimeIsNotPaused() throws Exception {
        try (Screen screen = play("* [Begin]\n- ~ CHOOSE_WITHIN(900)\n* [Speak]\n* ->\n- Late.\n", false)) {
            screen.type(":pause\r1\r");
            screen.endsWith("900 s left to choose.\nTime stands still until the next :pause.\n>");
            screen.type(":wait 899.7\r");
            screen.endsWith("\n1 s left to choose.\nTime stands still until the next :pause.\n>");
            screen.type(":pause\r");
            screen.awaitExit();
            screen.endsWith("Late.\n\nThe end.");
        }
    }

    @Test
    void aPlayerWhoTakesTheKeyboardReadsWhatTheyMissed() throws Exception {
        Path story = write("story.ink", "-> DONE\n=== guest\n#@player\nHello, {PLAYER()}.\n* [Go] -> END\n");
        session = new LocalSession(StoryFile.open(story), 7, true, false);
        session.startWith(Players.parse("Ann,Bob"));
        try (Screen screen = new Screen(session, 100, 60, true)) {
            screen.contains("You are Ann.");
            screen.type(":as Bob\r");
            screen.contains("> :as Bob\n\n│ guest#2\n│ Hello, Bob.");
        }
    }

    @Test
    void loadingShowsTheLastLineAgain() throws Exception {
        try (Screen screen = play("One.\nTwo.\n* [Go] -> END\n", false)) {
            Path save = folder.resolve("s.json");
            screen.type(":save " + save + "\r:load " + save + "\r");
            screen.endsWith("s.json.\n\nTwo.\n\n  1. Go\n\n>");
        }
    }

    @Test
    void aStuckStorySaysSoAndCanBeWoken() throws Exception {
        try (Screen screen = play("VAR go = false\n~ SLEEP_UNTIL(go)\nOff.\n", false)) {
            screen.endsWith("Nothing will happen by itself. Try :why main.\n>");
            screen.type(":set go true\r");
            screen.awaitExit();
            screen.endsWith("Off.\n\nThe end.");
        }
    }

    @Test
    void watchingCarriesOnThroughEditsAndMistakes() throws Exception {
        String inn = "=== inn ===\n* [Drink]\n  ~ ale++\n  -> inn\n* [Leave] Ale: {ale}.\n  -> END\n";
        write("inn.ink", inn);
        try (Screen screen = play("INCLUDE inn.ink\nVAR ale = 0\n-> inn\n", true)) {
            screen.type("1\r");
            screen.endsWith("> Drink\n\n  1. Leave\n\n>");

            write("inn.ink", inn + "-> nowhere\n");
            screen.contains("no knot or stitch named `nowhere`");
            screen.endsWith("The old version keeps running.\n\n  1. Leave\n\n>");

            write("inn.ink", inn.replace("Ale:", "Pints drunk:"));
            screen.contains("Reloaded story.ink.");
            screen.type("1\r");
            screen.endsWith("Pints drunk: 1.\n\nThe end. You can :undo, :restart or :quit.\n>");

            screen.type(":undo\r:undo\r");
            screen.endsWith("  1. Drink\n  2. Leave\n\n>");
        }
    }

    @Test
    void watchingRestartsAStoryThatIsRewrittenUnlessThatWouldLoseAMove() throws Exception {
        try (Screen screen = play("First line.\n", true)) {
            screen.contains("The end.");
            write("story.ink", "First line.\n* [Go on] -> END\n");
            screen.endsWith("First line.\n\n  1. Go on\n\n>");
            screen.type(":set nothing 1\r");
            screen.contains("`nothing`");
            write("story.ink", "A door.\n* [Knock]\n- * [Wait] -> END\n");
            screen.contains("Restarted with seed");
            screen.endsWith("A door.\n\n  1. Knock\n\n>");
            screen.type("1\r");
            screen.contains("1. Wait");

            write("story.ink", "Something else entirely.\n");
            screen.contains("`:restart`");
            screen.endsWith("The old version keeps running.\n\n  1. Wait\n\n>");
        }
    }

    @Test
    void watchingOutlivesAFileThatGoesAndComesBack() throws Exception {
        try (Screen screen = play("* [Go] Old.\n- -> END\n", true)) {
            screen.contains("1. Go");
            Files.delete(folder.resolve("story.ink"));
            screen.contains("The old version keeps running.");
            write("story.ink", "* [Go] Brand new.\n- -> END\n");
            screen.contains("Reloaded story.ink.");
            screen.type("1\r");
            screen.contains("Brand new.");
        }
    }
}
