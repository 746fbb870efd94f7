package dev.dormouse.cli.play.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalPlayerTest {
    private final FakeSession session = new FakeSession();
    private Screen screen;

    private void open(int columns, int rows) throws IOException {
        screen = new Screen(session, columns, rows, true);
    }

    @AfterEach
    void close() throws IOException {
        screen.close();
    }

    @Test
    void wrapsTextAndTellsSpeakersApart() throws Exception {
        session.say("main", "The tide has gone out and left the boats leaning.", "low")
                .say("main", "Old Wren: Nobody sails before the bell has rung.")
                .say("guard#2", "Somebody coughs behind the harbour wall.")
                .say("guard#2", "Then silence.")
                .offering("Walk out along the sea wall to the lighthouse", "Wait");
        open(32, 24);
        screen.shows("""
                The tide has gone out and left
                the boats leaning. #low

                Old Wren: Nobody sails before
                  the bell has rung.

                │ guard#2
                │ Somebody coughs behind the
                │ harbour wall.
                │
                │ Then silence.

                  1. Walk out along the sea
                     wall to the lighthouse
                  2. Wait

                >
                """);
    }

    @Test
    void aPickLeavesItsTextInPlaceOfTheList() throws Exception {
        session.say("main", "A door.").offering("Knock", "Leave");
        open(40, 24);
        screen.contains("2. Leave");
        screen.type("2\r");
        screen.shows("A door.\n\n> Leave\n\n>");
        session.say("main", "You go.").finish();
        screen.awaitExit();
        screen.shows("A door.\n\n> Leave\n\nYou go.\n\nThe end.");
    }

    @Test
    void newsPrintsAboveWhatIsBeingTyped() throws Exception {
        session.offering("Wait");
        open(40, 24);
        screen.endsWith(">");
        screen.type(":get pur");
        screen.endsWith("> :get pur");
        session.say("bell", "Dong.").offering("Run", "Wait").withStatus("connected");
        screen.shows("│ bell\n│ Dong.\n\n  1. Run\n  2. Wait\n\nconnected\n> :get pur");
        screen.type("se\r");
        screen.contains("done 1");
        assertEquals(List.of(":get purse"), session.requests);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Run,Knock,Leave", "Knock,Run", "Leave"})
    void aNumberWhoseChoiceHasMovedOrGoneIsRefused(String later) throws Exception {
        session.offering("Knock", "Leave");
        open(80, 24);
        screen.contains("2. Leave");
        screen.type("2");
        screen.endsWith("> 2");
        session.offering(later.split(",", 0)).withStatus("changed");
        screen.endsWith("changed\n> 2");
        screen.type("\r");
        screen.contains("nothing was picked");
        assertEquals(List.of(), session.requests);
        screen.type("1\r");
        screen.contains("> " + later.split(",", 0)[0]);
        assertEquals(List.of(later.split(",", 0)[0]), session.requests);
    }

    @Test
    void aNumberWhoseChoiceHasStayedPutIsTaken() throws Exception {
        session.offering("Knock", "Leave");
        open(80, 24);
        screen.contains("2. Leave");
        screen.type("1");
        screen.endsWith("> 1");
        session.offering("Knock", "Run");
        screen.contains("2. Run");
        screen.type("\r");
        screen.contains("> Knock");
        assertEquals(List.of("Knock"), session.requests);
    }

    @Test
    void completesCommandsAndNamesAndRecallsCommandsOnly() throws Exception {
        session.offering("Wait");
        open(80, 24);
        screen.endsWith(">");
        screen.type(":g\tl\t\r");
        screen.contains("done 1");
        screen.type("1\r");
        screen.endsWith("> Wait\n\n>");
        screen.type("\033OA\r");
        screen.contains("done 3");
        assertEquals(List.of(":get lantern", "Wait", ":get lantern"), session.requests);
    }

    @Test
    void typingIsNotReadAsAShellWould() throws Exception {
        open(80, 24);
        screen.endsWith(">");
        screen.type(":set cry \"it's \\\"!!\\\r");
        screen.contains("done 1");
        assertEquals(List.of(":set cry \"it's \\\"!!\\"), session.requests);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\003", "\004", ":get\003", ":quit\r"})
    void leavesCleanly(String keys) throws Exception {
        session.say("main", "A door.").offering("Knock");
        open(80, 24);
        screen.endsWith(">");
        screen.type(keys);
        screen.awaitExit();
        screen.shows("A door.");
    }

    @Test
    void storyTextStaysText() throws Exception {
        session.say("a\007", "x\033]0;title\007", "\u009b2J")
                .offering("100%{ %N \033[2J")
                .withStatus("\r");
        open(80, 24);
        screen.shows("""
                │ a<U+0007>
                │ x<U+001B>]0;title<U+0007> #<U+009B>2J

                  1. 100%{ %N <U+001B>[2J

                <U+000D>
                >
                """);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void colourCanBeTurnedOff(boolean coloured) throws Exception {
        session.say("guard", "Wren: Halt.", "loud").offering("Run");
        screen = new Screen(session, 80, 24, coloured);
        screen.endsWith(">");
        screen.type(":\t");
        screen.contains("show a variable");
        assertEquals(
                coloured,
                Pattern.compile("\033\\[[0-9;]*[1-9][0-9;]*m")
                        .matcher(screen.sent())
                        .find(),
                screen.sent().replace("\033", "^["));
    }

    @Test
    void aListTallerThanTheScreenScrollsWithTheStory() throws Exception {
        session.offering(IntStream.rangeClosed(1, 30).mapToObj(n -> "Door " + n).toArray(String[]::new));
        open(40, 10);
        screen.endsWith("  30. Door 30\n\n>");
        assertFalse(screen.text().contains("..."));
        screen.type("3\r");
        screen.endsWith("> Door 3\n\n>");
    }

    /** A terminal that folds long rows would otherwise join the new rows at the old folds. */
    @Test
    void aResizeErasesThePromptAndDrawsAllOfItAgain() throws Exception {
        session.offering("Walk out along the sea wall", "Wait").withStatus("calm");
        open(60, 24);
        screen.endsWith("calm\n>");
        screen.type(":ge");
        screen.endsWith("> :ge");
        int before = screen.sent().length();
        screen.resize(24, 24);
        screen.endsWith("  1. Walk out along the\n     sea wall\n  2. Wait\n\ncalm\n> :ge");
        String sent = screen.sent().substring(before);
        assertTrue(sent.contains("\033[J") && sent.indexOf("Walk") > sent.indexOf("\033[J"), sent);
    }

    @Test
    void choicesAreWrappedAgainWhenTheWindowWidens() throws Exception {
        session.offering("Walk out along the sea wall");
        open(24, 24);
        screen.shows("  1. Walk out along the\n     sea wall\n\n>");
        screen.resize(60, 24);
        screen.shows("  1. Walk out along the sea wall\n\n>");
    }
}
