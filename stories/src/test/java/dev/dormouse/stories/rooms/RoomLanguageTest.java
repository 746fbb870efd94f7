package dev.dormouse.stories.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each player reads a room in their own language. */
class RoomLanguageTest {
    private static final Compilation INN = InkCompiler.compileText("""
        VAR coins = 0
        - (top)
        + [Take a coin #id:take]
          ~ coins++
          You have {coins} coins. #id:count
          -> top
        """);
    private static final Program TRANSLATED =
            INN.withTranslation("fr.po", """
        msgid ""
        msgstr "Language: fr\\n"

        msgctxt "take"
        msgid "[Take a coin]"
        msgstr "[Prendre une pièce]"

        msgctxt "count"
        msgid "You have {coins} coins."
        msgstr "Tu as {coins, plural, one {# pièce} other {# pièces}}."
        """.getBytes(UTF_8)).program();

    private static SimulatedServer serve(Program program) {
        return new SimulatedServer(program, Room.Settings.DEFAULT, new SimulatedNetwork(1, NetworkConditions.CALM));
    }

    @Test
    void twoPlayersReadOneRoomInTwoLanguages() {
        SimulatedServer server = serve(TRANSLATED);
        SimulatedPlayer ann = server.join("Ann");
        ann.pick("Take a coin");
        SimulatedPlayer bo = server.join("Bo", player -> player.client.setLanguage("fr-CA", false));
        bo.pick("Prendre une pièce");

        assertEquals(List.of("You have 1 coins.", "You have 2 coins."), ann.lines());
        assertEquals(List.of("Tu as 1 pièce.", "Tu as 2 pièces."), bo.lines());
        assertEquals(new RoomEvent.Picked("main", "Ann", "Prendre une pièce"), bo.events.get(0));
        assertEquals(List.of("take"), bo.client.ids(bo.offer("Prendre une pièce")));
        assertFalse(bo.wasSent("You have") || ann.wasSent("pièce"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void changeKeepsTheOfferAndLastsOverAReconnection(boolean resend) {
        SimulatedServer server = serve(TRANSLATED);
        SimulatedPlayer ann = server.join("Ann");
        ann.pick("Take a coin");
        long id = ann.offer("Take a coin").id();
        ann.client.setLanguage("fr", resend);
        server.settle();
        ann.client.setLanguage("de", resend);
        server.settle();
        ann.connect();
        server.settle();
        assertEquals(id, ann.offer("Prendre une pièce").id());
        ann.pick("Prendre une pièce");

        assertEquals(List.of("fr", "still fr"), ann.languages);
        assertEquals(List.of(resend ? "Tu as 1 pièce." : "You have 1 coins.", "Tu as 2 pièces."), ann.lines());
    }

    @Test
    void translationThatIsAddedLaterReachesTheStoredTranscript() {
        SimulatedServer server = serve(INN.program());
        SimulatedPlayer ann = server.join("Ann");
        ann.pick("Take a coin");
        ann.pick("Take a coin");
        server.takeSnapshot();
        server.restart(TRANSLATED);

        SimulatedPlayer bo = server.join("Bo", player -> player.client.setLanguage("fr", false));

        assertEquals(List.of("Tu as 1 pièce.", "Tu as 2 pièces."), bo.lines());
    }

    @Test
    void versionOneIsPlayedInTheSourcesLanguage() {
        SimulatedPlayer ann = serve(TRANSLATED).join("Ann", player -> {
            player.versionOne = true;
            player.client.setLanguage("fr", false);
        });
        ann.pick("Take a coin");

        assertEquals(List.of("still "), ann.languages);
        assertEquals(List.of("You have 1 coins."), ann.lines());
    }
}
