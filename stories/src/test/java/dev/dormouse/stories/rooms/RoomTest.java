package dev.dormouse.stories.rooms;

import static dev.dormouse.stories.rooms.NetworkPropertiesTest.each;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Link.Reason;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClient.Player;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Value;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of a room, on a network that does nothing wrong. */
class RoomTest {
    static final String VAULT = """
            VAR alarm = false
            #@local
            VAR loot = 0
            ~ SPAWN(-> guard)
            The vault is dark.
            -> DONE
            === thief ===
            #@player
            You are {PLAYER()}, one of {PLAYERS()}.
            - (again)
            + [Steal]
              ~ loot++
              You have {loot}.
            * [Break the case]
              ~ alarm = true
            + [Count] {PLAYERS()} here.
            - -> again
            === guard ===
            ~ SLEEP_UNTIL(alarm)
            The guard comes running.
            -> DONE
            """;

    private static final String CHATTER = "- (again)\n+ [Talk]\n" + each(20, "Line % of {again}.\n") + "-> again";

    private final SimulatedServer vault = SimulatedServer.calm(VAULT);

    private static Room.Settings settings(int seats, int historyBytes, int backlogBytes) {
        Room.Settings usual = Room.Settings.DEFAULT;
        return new Room.Settings(50, seats, historyBytes, backlogBytes, usual.stepsPerTick(), usual.storyBytes());
    }

    @Test
    void onePlayersPickWakesAFlowThatBothSee() {
        SimulatedPlayer ann = vault.join("Ann");
        SimulatedPlayer bo = vault.join("Bo");
        ann.pick("Break the case");

        assertEquals(List.of("The vault is dark.", "You are Ann, one of 1.", "The guard comes running."), ann.lines());
        assertEquals(List.of("The vault is dark.", "You are Bo, one of 2.", "The guard comes running."), bo.lines());
        assertEquals(List.of("Steal", "Count"), bo.choices());
        assertEquals(Value.of(true), bo.get("alarm"));
    }

    @Test
    void withoutAPlayerKnotEveryoneSharesMainAndTheFirstPickWins() {
        SimulatedServer server = SimulatedServer.calm("* [Left] Left.\n* [Right] Right.\n- * [On] -> END");
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bo = server.join("Bo");
        bo.client.pick(bo.offer("Right"));
        ann.pick("Left");

        assertEquals(List.of(true), bo.verdicts);
        assertEquals(List.of(false), ann.verdicts);
        assertEquals(
                List.of(new RoomEvent.Picked("main", "Bo", "Right"), new RoomEvent.Said("main", "Right.", List.of())),
                ann.events);
        assertFalse(ann.client.prompt().over());
        ann.pick("On");
        assertTrue(bo.client.prompt().over());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void liveUpdateDoesNotMoveThePrompt(boolean restarts) {
        SimulatedServer server = SimulatedServer.calm("""
                VAR dark = false
                ~ SPAWN(-> owl)
                ~ SPAWN(-> dusk)
                * [Wait]
                - * {false} [Never] -> DONE
                === owl ===
                * {dark} [Hoot] -> DONE
                === dusk ===
                ~ SLEEP_FOR(5)
                ~ dark = true
                -> DONE
                """);
        SimulatedPlayer ann = server.join("Ann");
        if (restarts) {
            server.takeSnapshot();
            server.crash();
        }
        server.runUntil(() -> ann.get("dark").asBoolean(), "dusk");
        server.settle();

        assertEquals(List.of("Wait"), ann.choices());
        ann.pick("Wait");
        assertEquals(List.of("Hoot"), ann.choices());
    }

    @Test
    void afterMainHasEndedPlayIsOverForEachPlayerWhenTheirOwnFlowsCanGoNoFurther() {
        SimulatedServer server = SimulatedServer.calm("""
                VAR found = false
                -> END
                === digger ===
                #@player
                * [Dig]
                  ~ SLEEP_FOR(5)
                  ~ found = true
                * [Watch]
                  ~ SLEEP_UNTIL(found)
                  ~ SLEEP_UNTIL(not found)
                * [Go home]
                - -> DONE
                """);
        List<SimulatedPlayer> players = List.of(server.join("Ann"), server.join("Bo"), server.join("Cy"));
        Supplier<List<Boolean>> over =
                () -> players.stream().map(each -> each.client.prompt().over()).toList();
        players.get(1).pick("Watch");
        players.get(2).pick("Go home");
        assertEquals(List.of(false, false, true), over.get());
        players.get(0).pick("Dig");
        assertEquals(List.of(false, false, true), over.get());
        server.network.run(6_000);
        assertEquals(List.of(true, true, true), over.get());
    }

    @Test
    void nobodyCanPickAnothersChoice() {
        SimulatedPlayer ann = vault.join("Ann");
        SimulatedPlayer bo = vault.join("Bo");
        bo.client.pick(ann.offer("Break the case"));
        vault.settle();

        assertEquals(List.of(false), bo.verdicts);
        assertEquals(Value.of(false), vault.room.story().get("alarm"));
    }

    @Test
    void takenNameGetsANumberAndNoneOfTheOthersFlow() {
        SimulatedPlayer ann = vault.join("Ann");
        SimulatedPlayer other = vault.join(" ann ");
        ann.pick("Steal");

        assertEquals("ann 2", other.welcomes.get(0).name());
        assertEquals(List.of("The vault is dark.", "You are ann 2, one of 2."), other.lines());
        assertEquals(Value.of(1), ann.get("loot"));
        assertEquals(Value.of(0), other.get("loot"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\u001b[2JEve",
                "Eve\nAnn",
                "Eve\u202e",
                "Ann\u200b",
                "\u3164",
                "\u200d",
                "\ufe0f \u200c",
                "abcdefghijklmnopqrstuvwxy"
            })
    void nameThatIsNotShortPlainTextIsRefused(String name) {
        assertEquals(List.of(Reason.BAD_NAME), vault.join(name).closures);
    }

    @ParameterizedTest
    @ValueSource(strings = {"abcdefghijklmnopqrstuvwx", "<b>Zoë</b>", "李 🐭", "{PLAYER()} -> END"})
    void anyOtherNameIsTakenAsItIs(String name) {
        assertEquals("You are " + name + ", one of 1.", vault.join(name).lines().get(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Bob\u200d", "B\u200cob", "Bob\ufe0f", "Bo\u034fb", "\u200d Bob", "\uff22ob", "Bob\udb40\udd00"})
    void nameThatLooksLikeATakenOneGetsANumber(String name) {
        vault.join("Bob");

        assertEquals(name + " 2", vault.join(name).welcomes.get(0).name());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#@Secret",
                "#\u00a0@secret",
                "#@secret\u00a0",
                "#\u200b@secret",
                "#@ secret",
                "#\uff20secret",
                "#@secert",
                "#@secret: the password",
                "#secret",
                "#@local @secret",
                "#@SECRET\n# a note\n#@countdown"
            })
    void nearMissOfTheSecretTagWarnsAndKeepsTheSecret(String tag) {
        String story = "VAR open = 1\n" + tag
                + "\nVAR password = \"swordfish\"\nVAR next = 2\n+ [{open}{next}] {password}\n-> END";
        SimulatedPlayer ann = SimulatedServer.calm(story).join("Ann");

        assertEquals(
                List.of("open", "next"),
                ann.client.variables().stream().map(RoomClient.Variable::name).toList());
        assertFalse(ann.wasSent("swordfish"));
        assertTrue(InkCompiler.compileText(story).diagnostics().stream()
                .anyMatch(each -> each.code().equals("W0204")));
    }

    @Test
    void tokenResumesTheSameFlowWithMissedLinesOnce() {
        SimulatedPlayer ann = vault.join("Ann");
        SimulatedPlayer bo = vault.join("Bo");
        ann.pick("Steal");
        ann.hangUp();
        bo.pick("Break the case");
        bo.pick("Count");
        assertEquals(List.of(new Player("Ann", false), new Player("Bo", true)), bo.client.players());

        ann.connect();
        vault.settle();
        ann.pick("Steal");
        bo.pick("Count");

        assertEquals(
                List.of("You have 1.", "The guard comes running.", "You have 2."),
                ann.lines().subList(2, 5));
        assertEquals(5, ann.lines().size());
        assertEquals(List.of("1 here.", "2 here."), bo.lines().subList(3, 5));
    }

    @Test
    void newClientWithTheSameTokenTakesOverAndGetsTheHistory() {
        SimulatedPlayer ann = vault.join("Ann");
        ann.pick("Steal");
        SimulatedPlayer reloaded = new SimulatedPlayer(vault, "Anyone", ann.token);
        reloaded.connect();
        vault.settle();
        assertEquals(ann.events, reloaded.events);

        reloaded.pick("Steal");
        assertEquals(List.of(Reason.REPLACED), ann.closures);
        assertEquals(List.of(new Player("Ann", true)), reloaded.client.players());
        assertEquals(Value.of(2), reloaded.get("loot"));
    }

    @Test
    void helloThatWasHeldUpOnAnAbandonedLinkDoesNotUnseatThePlayer() {
        SimulatedPlayer ann = vault.join("Ann");
        vault.network.conditions = new NetworkConditions(2_000, 0, 0, 0);
        ann.connect();
        vault.network.conditions = NetworkConditions.CALM;
        ann.connect();
        vault.network.run(3_000);
        ann.pick("Steal");

        assertEquals(List.of(), ann.closures);
        assertEquals(List.of(true), ann.verdicts);
    }

    @Test
    void leavingEndsThePlayersFlowsAndANamesakeInheritsNothing() {
        SimulatedPlayer ann = vault.join("Ann");
        ann.pick("Steal");
        ann.client.leave();
        vault.settle();
        SimulatedPlayer namesake = vault.join("Ann");

        assertEquals(List.of("The vault is dark.", "You are Ann, one of 1."), namesake.lines());
        assertEquals(2, vault.room.story().flows().size());
    }

    @Test
    void fullRoomRefusesUntilAPlayerHasBeenAbsentForFiveMinutes() {
        SimulatedServer server = SimulatedServer.calm(VAULT, settings(2, 1_000, 1_000));
        SimulatedPlayer ann = server.join("Ann");
        server.join("Bo").hangUp();
        server.network.run(299_000);
        assertEquals(List.of(Reason.ROOM_FULL), server.join("Cy").closures);

        server.network.run(1_000);
        assertEquals(List.of(), server.join("Di").closures);
        assertEquals(List.of(new Player("Ann", true), new Player("Di", true)), ann.client.players());
    }

    @Test
    void readerWhoFallsPastTheBacklogIsClosedAndToldOfTheGap() {
        SimulatedServer server = SimulatedServer.calm(CHATTER, settings(4, 1_000, 4_000));
        SimulatedPlayer talker = server.join("Ann");
        SimulatedPlayer slow = new SimulatedPlayer(server, "Bo");
        slow.patchBytes = 64;
        slow.connect();
        for (int pick = 0; pick < 20; pick++) {
            talker.client.pick(talker.offer("Talk"));
            server.network.run(100);
        }
        server.network.run(10_000);

        assertEquals(Reason.TOO_SLOW, slow.closures.get(0));
        assertTrue(slow.welcomes.get(1).missedEvents());
        assertEquals("Line 19 of 20.", slow.lines().get(slow.lines().size() - 1));
        assertEquals(400, talker.lines().size());
        assertEquals(List.of(), talker.closures);
    }

    @Test
    void linesBeyondTheHistoryAreKeptForWhoeverIsAway() {
        SimulatedServer server = SimulatedServer.calm(CHATTER, settings(4, 100, 4_000));
        SimulatedPlayer talker = server.join("Ann");
        SimulatedPlayer away = server.join("Bo");
        away.hangUp();
        talker.pick("Talk");
        talker.pick("Talk");
        away.connect();
        server.settle();

        assertEquals(talker.lines(), away.lines());
        assertFalse(away.welcomes.get(1).missedEvents());
        assertTrue(server.join("Cy").lines().size() < 10);
    }

    @Test
    void faultGoesToItsOwnerWithoutTheSecretThatItQuotes() {
        String story = """
                VAR word = "swordfish"
                -> DONE
                === thief ===
                #@player
                + [Trip] -> word
                + [Wait] -> thief
                """;
        SimulatedServer open = SimulatedServer.calm(story);
        SimulatedPlayer told = open.join("Ann");
        told.pick("Trip");
        assertTrue(told.events.stream()
                .anyMatch(event -> event instanceof RoomEvent.Faulted fault
                        && fault.message().equals(open.faults.get(0).message())));

        SimulatedServer server = SimulatedServer.calm("#@secret\n" + story);
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bo = server.join("Bo");
        ann.pick("Trip");
        bo.pick("Wait");

        assertTrue(ann.events.stream().anyMatch(RoomEvent.Faulted.class::isInstance));
        assertFalse(ann.wasSent(server.faults.get(0).message()) || ann.wasSent("swordfish"));
        assertFalse(bo.events.stream().anyMatch(RoomEvent.Faulted.class::isInstance));
        assertEquals(List.of(true), bo.verdicts);
    }

    @Test
    void hostsWritesOfEveryKindReachTheClient() {
        SimulatedPlayer ann = vault.join("Ann");
        vault.room.story().flow("thief").orElseThrow().set("loot", Value.of(9));
        vault.settle();
        assertEquals(Value.of(9), ann.get("loot"));

        vault.room.story().set("alarm", Value.of(0));
        vault.settle();
        assertEquals(Value.of(0), ann.get("alarm"));

        vault.room.story().queue("alarm", Value.of(""));
        vault.settle();
        assertEquals(Value.of(""), ann.get("alarm"));
    }

    @Test
    void clockIsTheNullClockUntilTheHandshake() {
        SimulatedPlayer ann = new SimulatedPlayer(vault, "Ann");
        ann.connect();
        assertEquals(ann.client.clock().now(), ann.client.clock().serverNow());
        assertEquals(0, ann.client.clock().patchInterval());

        vault.network.run(1_000);
        assertEquals(
                (double) vault.room.story().now().toMillis(), ann.client.clock().serverNow(), 1);
        assertEquals(10, ann.client.clock().smoothedRtt(), 1);
        assertEquals(50, ann.client.clock().patchInterval());
    }

    @Test
    void idleRoomOnlyAnswersPingsAndWritesNoTickRecords() {
        SimulatedServer server = SimulatedServer.calm(each(500, "VAR v% = 0\n") + "* [Wait] -> END");
        SimulatedPlayer ann = server.join("Ann");
        server.network.run(5_000);
        ann.patches.clear();
        server.journal.clear();
        server.network.run(60_000);

        assertTrue(ann.patches.size() <= 60, ann.patches.size() + " patches");
        assertTrue(ann.patches.stream().allMatch(patch -> patch.length <= 6));
        assertEquals(List.of(), server.journal);
    }

    /** Looking at a variable means encoding it, so work on the variables would show as allocation. */
    @Test
    void idleRoomDoesNoWorkForItsVariables() {
        int variables = 2_000;
        int ticks = 100;
        SimulatedServer server = SimulatedServer.calm(each(variables, "VAR v% = 0\n") + "* [Wait] -> END");
        SimulatedPlayer ann = server.join("Ann");
        server.runUntil(ann.client::isWhole, "the variables had arrived");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        server.network.run(50 * ticks);
        long bytesPerTick = (threads.getCurrentThreadAllocatedBytes() - before) / ticks;

        assertTrue(bytesPerTick < 2L * variables, bytesPerTick + " bytes a tick");
    }

    /** The limits are what Colyseus takes. The ids and numbers here are the largest that fit in two bytes each. */
    @ParameterizedTest
    @CsvSource({"1, 13, 15", "10, 49, 53", "100, 409, 434"})
    void patchOfSmallIntegersIsNoLargerThanColyseuss(int changed, int bytes, int limit) {
        SimulatedServer server = SimulatedServer.calm(each(500, "VAR v% = 0\n") + "* [Wait] -> END");
        SimulatedPlayer ann = server.join("Ann");
        server.network.run(60_000);
        ann.patches.clear();
        IntStream.range(500 - changed, 500).forEach(id -> server.room.story().queue("v" + id, Value.of(2_047)));
        server.network.run(60);

        assertEquals(Value.of(2_047), ann.get("v499"));
        assertEquals(bytes, ann.patches.get(0).length, 1);
        assertTrue(ann.patches.get(0).length <= limit);
    }

    @Test
    void silentLinkIsClosedAndItsPlayerCountsAsAway() {
        SimulatedPlayer ann = vault.join("Ann");
        vault.join("Bo").partitioned = true;
        vault.network.run(21_000);

        assertEquals(new RoomClient.Player("Bo", false), ann.client.players().get(1));
    }
}
