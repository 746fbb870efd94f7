package dev.dormouse.stories.rooms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Restoring a room from a snapshot and tick records. */
@StatisticsReport(onFailureOnly = true)
class RestoreTest {
    private static final Program VAULT = InkCompiler.compileText(RoomTest.VAULT).program();

    @Property(tries = 40, seed = "5")
    void replayingTheTickRecordsGivesTheSameStory(@ForAll long seed) {
        SimulatedServer server = new SimulatedServer(
                NetworkPropertiesTest.BUSTLE,
                Room.Settings.DEFAULT,
                new SimulatedNetwork(seed, NetworkConditions.CALM));
        Random random = server.network.random;
        List<SimulatedPlayer> players = List.of(server.join("Ann"), server.join("Bo"));
        for (int move = 0; move < 40; move++) {
            RoomClient client = players.get(random.nextInt(2)).client;
            client.pick(client.prompt()
                    .choices()
                    .get(random.nextInt(client.prompt().choices().size())));
            server.network.run(random.nextInt(200));
            if (random.nextInt(30) == 0) {
                server.takeSnapshot();
            }
        }
        String before = server.room.story().save();
        server.restart(NetworkPropertiesTest.BUSTLE);

        assertEquals(before, server.room.story().save());
    }

    @ParameterizedTest
    @ValueSource(strings = {"-> play", "~ SPAWN(-> play)\n-> DONE"})
    void playerWhoseFlowFaultedStartsAgainAfterTheFix(String opening) {
        String story = "VAR zero = 0\n-> DONE\n== guest\n#@player\nHello.\n" + opening
                + "\n== play\n+ [Divide] {6 / zero}\n+ [Rest] -> DONE\n- -> play";
        SimulatedServer server = SimulatedServer.calm(story);
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bo = server.join("Bo");
        ann.pick("Divide");
        bo.pick("Rest");
        assertEquals(List.of(), ann.choices());

        server.takeSnapshot();
        server.restart(
                InkCompiler.compileText(story.replace("6 / zero", "6 / 2")).program());
        server.takeSnapshot();
        ann.connect();
        bo.connect();
        server.settle();
        ann.pick("Divide");

        assertEquals(List.of("Hello.", "Hello.", "3"), ann.lines());
        assertEquals(List.of("Hello."), bo.lines());

        server.crash();
        ann.connect();
        server.settle();
        ann.pick("Divide");
        assertEquals(List.of("Hello.", "Hello.", "3", "3"), ann.lines());
    }

    @Test
    void playerWhoStartsAgainNoLongerListensToTheOldChannels() {
        SimulatedServer server = SimulatedServer.calm("""
                VAR zero = 0
                -> DONE
                == guest
                #@player
                + [Fall]
                  ~ LISTEN("cellar")
                  {6 / zero}
                + [Whisper] Psst. #@to cellar
                - -> guest
                """);
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bo = server.join("Bo");
        ann.pick("Fall");
        bo.pick("Whisper");
        assertEquals(List.of("Psst."), ann.lines());

        ann.connect();
        server.settle();
        bo.pick("Whisper");
        assertEquals(List.of("Fall", "Whisper"), ann.choices());
        assertEquals(List.of("Psst."), ann.lines());
    }

    @Test
    void crashSetsAQuietTimerBackByASecondAtMost() {
        SimulatedServer server = SimulatedServer.calm("~ SLEEP_FOR(100)\nTime.");
        server.join("Ann");
        server.network.run(30_000);
        long before = server.room.story().now().toMillis();
        server.restart(server.room.story().program());

        assertEquals((double) before, (double) server.room.story().now().toMillis(), 1_000);
    }

    @Test
    void pickUnderWayNeverTakesTheChoiceThatAnEditPutInItsPlace() {
        SimulatedServer server = SimulatedServer.calm(RoomTest.VAULT);
        SimulatedPlayer ann = server.join("Ann");
        ann.pick("Steal");
        ann.hangUp();
        ann.pick("Steal");
        server.takeSnapshot();
        server.restart(InkCompiler.compileText(RoomTest.VAULT
                        .replace("* [Break the case]\n  ~ alarm = true\n", "")
                        .replace("+ [Steal]", "* [Break the case]\n  ~ alarm = true\n+ [Steal]"))
                .program());
        ann.connect();
        server.settle();

        assertEquals(Value.of(false), ann.get("alarm"));
        assertEquals(2, ann.verdicts.size());
        assertEquals(Value.of(ann.verdicts.get(1) ? 2 : 1), ann.get("loot"));
        ann.pick("Break the case");
        assertEquals(Value.of(true), ann.get("alarm"));
    }

    @Test
    void clientThatIsAheadOfARestoredBackupStartsAfresh() {
        SimulatedServer server = SimulatedServer.calm(RoomTest.VAULT);
        SimulatedPlayer ann = server.join("Ann");
        server.takeSnapshot();
        ann.pick("Steal");
        ann.pick("Steal");
        server.journal.clear();
        server.restart(VAULT);
        ann.connect();
        server.settle();
        ann.pick("Steal");

        assertFalse(ann.welcomes.get(1).resumed());
        assertEquals("You have 1.", ann.lines().get(ann.lines().size() - 1));
    }

    @Test
    void storedRoomHoldsNoToken() {
        SimulatedServer server = SimulatedServer.calm(RoomTest.VAULT);
        String token = new String(server.join("Ann").token, ISO_8859_1);

        assertFalse(new String(server.room.snapshot(), ISO_8859_1).contains(token));
        assertFalse(new String(server.journal.get(0).bytes(), ISO_8859_1).contains(token));
    }

    @Property(tries = 500, seed = "7")
    void damagedSnapshotOrTickRecordIsRestoredOrRefusedWithACause(@ForAll long seed) {
        SimulatedServer server =
                new SimulatedServer(VAULT, Room.Settings.DEFAULT, new SimulatedNetwork(seed, NetworkConditions.CALM));
        Random random = server.network.random;
        SimulatedPlayer ann = server.join("Ann");
        List<byte[]> records = new ArrayList<>(List.of(server.room.snapshot()));
        server.journal.clear();
        server.join("Bo").client.leave();
        ann.pick("Steal");
        server.journal.forEach(entry -> records.add(entry.bytes()));
        int victim = random.nextInt(records.size());
        records.set(victim, HostileFramesTest.mutate(records.get(victim), random));

        boolean restored = true;
        try {
            Room.restore(
                    VAULT.start(1), Room.Settings.DEFAULT, server, records.get(0), records.subList(1, records.size()));
        } catch (IllegalArgumentException refusal) {
            assertTrue(refusal.getMessage().length() > 10);
            restored = false;
        }
        Statistics.label("restored")
                .collect(restored)
                .coverage(checker -> checker.check(false).percentage(percent -> percent > 20));
    }
}
