package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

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

/** Audiences on a bad network, through reconnections, crashes, late arrivals, reused names and changes of language. */
@StatisticsReport(onFailureOnly = true)
class AudiencePropertiesTest {
    private static final Program WHISPERS = NetworkPropertiesTest.compile("whispers.ink");

    @Property(tries = 40, seed = "5")
    void noByteOfALineReachesAPlayerOutsideItsAudience(@ForAll long seed) {
        Random dice = new Random(seed);
        NetworkConditions conditions = new NetworkConditions(
                1 + dice.nextInt(150), dice.nextInt(300), dice.nextDouble(0.3), dice.nextDouble(0.3));
        SimulatedServer server =
                new SimulatedServer(WHISPERS, Room.Settings.DEFAULT, new SimulatedNetwork(seed, conditions));
        List<SimulatedPlayer> everyone = new ArrayList<>();
        List<SimulatedPlayer> present = new ArrayList<>();
        for (int move = 0; move < 150; move++) {
            int roll = dice.nextInt(100);
            if (present.size() < 2 || (roll < 3 && everyone.size() < 12)) {
                SimulatedPlayer player = server.join(dice.nextBoolean() ? "Ann" : "Bo", each -> {
                    each.versionOne = dice.nextInt(3) == 0;
                    // No line is then cut between patches, where the search would miss it.
                    each.patchBytes = 1 << 16;
                });
                server.runUntil(
                        () -> !player.choices().isEmpty()
                                && player.client.get("me").isPresent(),
                        "a newcomer had choices");
                everyone.add(player);
                present.add(player);
            } else {
                play(server, present, roll, dice);
            }
            server.network.run(dice.nextInt(200));
        }
        server.room.story().set("talking", Value.of(false));
        server.network.run(30_000);

        int unheard = 0;
        for (SimulatedPlayer player : everyone) {
            int seat = player.get("me").asInt();
            List<String> audible = new ArrayList<>();
            for (int line = 1; line <= server.room.story().get("said").asInt(); line++) {
                if (server.room
                        .story()
                        .get("heard", Value.of(line * 100 + seat))
                        .equals(Value.of(true))) {
                    audible.add("§" + line + "§");
                } else {
                    unheard++;
                    assertFalse(player.wasSent("§" + line + "§"), "line " + line + " went to seat " + seat);
                }
            }
            if (present.contains(player)) {
                assertEquals(
                        audible,
                        player.lines().stream()
                                .filter(line -> line.contains("§"))
                                .map(line -> line.replaceAll("[^§0-9]", ""))
                                .toList());
                audible.forEach(line -> assertTrue(player.wasSent(line), "the search is blind to " + line));
            }
        }
        assertTrue(unheard > 0);
        assertEquals(List.of(), server.faults);
        boolean reused = everyone.stream()
                        .map(player -> player.welcomes.get(0).name())
                        .distinct()
                        .count()
                < everyone.size();
        Statistics.label("a name was reused")
                .collect(reused)
                .coverage(checker -> checker.check(true).percentage(percent -> percent >= 20));
    }

    private static void play(SimulatedServer server, List<SimulatedPlayer> present, int roll, Random dice) {
        SimulatedPlayer player = present.get(dice.nextInt(present.size()));
        List<RoomClient.Offer> offers = player.client.prompt().choices();
        if (roll < 6) {
            present.remove(player);
            player.client.leave();
        } else if (roll < 10) {
            player.connect();
        } else if (roll < 12) {
            server.takeSnapshot();
        } else if (roll < 14) {
            server.crash();
            present.forEach(SimulatedPlayer::connect);
        } else if (roll < 16) {
            server.stall(dice.nextInt(3_000));
        } else if (roll < 20) {
            player.client.setLanguage(dice.nextBoolean() ? "pseudo" : "", true);
        } else if (!offers.isEmpty()) {
            player.client.pick(offers.get(dice.nextInt(offers.size())));
        }
    }
}
