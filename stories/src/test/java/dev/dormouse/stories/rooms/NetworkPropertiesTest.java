package dev.dormouse.stories.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** The shipped room and client, over a network that delays, loses, repeats, reorders and partitions, with a server that crashes. */
@StatisticsReport(onFailureOnly = true)
class NetworkPropertiesTest {
    static final Program BUSTLE = compile("bustle.ink");
    private static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Di");

    static Program compile(String resource) {
        try (InputStream in = NetworkPropertiesTest.class.getResourceAsStream(resource)) {
            return InkCompiler.compileText(new String(in.readAllBytes(), UTF_8)).program();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Provide
    Arbitrary<NetworkConditions> networkConditions() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 200),
                        Arbitraries.integers().between(0, 400),
                        Arbitraries.of(0.0, 0.05, 0.2, 0.4),
                        Arbitraries.of(0.0, 0.1, 0.3))
                .as(NetworkConditions::new);
    }

    @Property(tries = 150, seed = "5")
    void everyGuaranteeHoldsOnAnyNetwork(
            @ForAll long seed,
            @ForAll("networkConditions") NetworkConditions conditions,
            @ForAll @IntRange(min = 2, max = 4) int count,
            @ForAll @IntRange(min = 64, max = 400) int patchBytes) {
        SimulatedServer server =
                new SimulatedServer(BUSTLE, Room.Settings.DEFAULT, new SimulatedNetwork(seed, conditions));
        List<SimulatedPlayer> players = new ArrayList<>();
        for (String name : NAMES.subList(0, count)) {
            SimulatedPlayer player = new SimulatedPlayer(server, name);
            player.patchBytes = patchBytes;
            player.connect();
            players.add(player);
        }

        int[] picks = playAtRandom(server, players);
        runUntilQuiet(server, players, picks);

        Story story = server.room.story();
        int taken = 0;
        for (SimulatedPlayer player : players) {
            assertConverged(story, player);
            assertOnceAndInOrder(story, player);
            assertNothingLeaked(player);
            player.patches.forEach(patch -> assertTrue(patch.length <= patchBytes, "a patch of " + patch.length));
            taken += Collections.frequency(player.verdicts, true);
        }
        assertEquals(taken, story.get("picks").asInt());
        assertEquals(List.of(), server.faults);
        cover("a pick was taken", taken > 0);
        cover("a pick was refused", players.stream().anyMatch(player -> player.verdicts.contains(false)));
        cover("a seat was resumed", players.stream().anyMatch(player -> player.welcomes.size() > 1));
        cover("a link timed out", players.stream().anyMatch(player -> !player.closures.isEmpty()));
        cover("a value was over budget", story.get("scroll").asString().length() > patchBytes);
    }

    private static void cover(String what, boolean happened) {
        Statistics.label(what)
                .collect(happened)
                .coverage(checker -> checker.check(true).percentage(percent -> percent >= 20));
    }

    /** Returns how many picks each player made. */
    private static int[] playAtRandom(SimulatedServer server, List<SimulatedPlayer> players) {
        Random random = server.network.random;
        int[] picks = new int[players.size()];
        for (int move = 0; move < 200; move++) {
            int who = random.nextInt(players.size());
            SimulatedPlayer player = players.get(who);
            List<RoomClient.Offer> offers = player.client.prompt().choices();
            int dice = random.nextInt(100);
            if (dice < 2) {
                player.connect();
            } else if (dice < 4) {
                player.partitioned = true;
                server.network.after(random.nextInt(25_000), () -> player.partitioned = false);
            } else if (dice < 10) {
                server.room.story().set("from_host", Value.of(random.nextInt()));
            } else if (dice < 11) {
                server.takeSnapshot();
            } else if (dice < 12) {
                server.crash();
                players.forEach(SimulatedPlayer::connect);
            } else if (!offers.isEmpty() && player.client.pick(offers.get(random.nextInt(offers.size())))) {
                picks[who]++;
            }
            server.network.run(random.nextInt(200));
        }
        return picks;
    }

    /** The story stops changing and the partitions heal, but delay and loss go on. */
    private static void runUntilQuiet(SimulatedServer server, List<SimulatedPlayer> players, int[] picks) {
        server.room.story().set("bustling", Value.of(false));
        server.network.run(25_000);
        server.runUntil(
                () -> IntStream.range(0, picks.length)
                        .allMatch(who -> players.get(who).verdicts.size() == picks[who]),
                "every pick had its one verdict");
        Story story = server.room.story();
        story.set("from_host", Value.of("the last word"));
        server.runUntil(
                () -> players.stream()
                        .allMatch(player -> player.client.isWhole()
                                && player.get("from_host").equals(story.get("from_host"))
                                && cries(player).size() >= story.get("picks").asInt()),
                "every client had caught up");
        server.network.run(3_000);
    }

    private static void assertConverged(Story story, SimulatedPlayer player) {
        Flow own = story.flows().stream()
                .filter(flow -> flow.player().equals(player.name))
                .findFirst()
                .orElseThrow();
        for (Program.Variable variable : BUSTLE.variables()) {
            String name = variable.name();
            assertEquals(name.equals("hush_hush") ? Value.none() : own.get(name), player.get(name), name);
        }
    }

    private static void assertOnceAndInOrder(Story story, SimulatedPlayer player) {
        assertEquals(oneTo(story.get("picks").asInt()), cries(player));
        assertEquals(oneTo(Collections.frequency(player.verdicts, true)), numbersAfter("§" + player.name, player));
    }

    private static void assertNothingLeaked(SimulatedPlayer player) {
        assertFalse(player.wasSent("§none§") || player.wasSent("hush"), "a secret was sent");
        for (String name : NAMES) {
            boolean own = name.equals(player.name);
            assertFalse(!own && player.wasSent("§" + name + "§"), name + "'s text went to " + player.name);
        }
        assertTrue(player.wasSent("§" + player.name) || player.wasSent(player.name + "§"), "the search is blind");
    }

    private static List<Integer> cries(SimulatedPlayer player) {
        return numbersAfter("Cry", player);
    }

    private static List<Integer> numbersAfter(String firstWord, SimulatedPlayer player) {
        return player.lines().stream()
                .filter(line -> line.startsWith(firstWord))
                .map(line -> Integer.valueOf(line.split(" ", -1)[1]))
                .toList();
    }

    private static List<Integer> oneTo(int last) {
        return IntStream.rangeClosed(1, last).boxed().toList();
    }

    @Property(tries = 20, seed = "5")
    void lowPriorityIsLateButNeverStarvedByVariablesOrLines(
            @ForAll @IntRange(min = 20, max = 60) int count, @ForAll @IntRange(min = 2, max = 20) int priority) {
        SimulatedServer server = SimulatedServer.calm(each(count, "#@priority " + priority + "\nVAR urgent% = 0\n")
                + "VAR meek = 0\n- (again)\n~ SLEEP_FOR(0.05)\n" + each(count, "~ urgent%++\n")
                + "~ meek++\nA line that fills what the variables leave of the patch.\n-> again");
        SimulatedPlayer player = new SimulatedPlayer(server, "Ann");
        player.patchBytes = 64;
        player.connect();
        server.runUntil(() -> player.client.get("meek").isPresent(), "the low priority arrived");

        int bound = 2 * (count + 1 + count * priority + 1);
        int longestWait = 0;
        int wait = 0;
        for (int patch = 0; patch < 2 * bound; patch++) {
            Value before = player.get("meek");
            server.network.run(50);
            wait = before.equals(player.get("meek")) ? wait + 1 : 0;
            longestWait = Math.max(longestWait, wait);
        }

        assertTrue(longestWait >= priority, "the budget was never short");
        assertTrue(longestWait <= bound, "it waited for " + longestWait + " patches");
    }

    static String each(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(number -> template.replace("%", Integer.toString(number)))
                .collect(Collectors.joining());
    }

    @Property(tries = 30, seed = "5")
    void clientThatAsksForWholeStatesSeesNoOther(
            @ForAll long seed, @ForAll("networkConditions") NetworkConditions conditions) {
        int count = 40;
        Program program = InkCompiler.compileText(each(count, "VAR v% = 0\n") + "- (again)\n~ SLEEP_FOR(2)\n"
                        + each(count, "~ v%++\n") + "-> again")
                .program();
        SimulatedServer server =
                new SimulatedServer(program, Room.Settings.DEFAULT, new SimulatedNetwork(seed, conditions));
        long[] mostValuesAtOnce = new long[2];
        for (int who = 0; who < 2; who++) {
            int index = who;
            SimulatedPlayer player = new SimulatedPlayer(server, NAMES.get(who));
            player.patchBytes = 64;
            player.client.showOnlyWholeStates(who == 0);
            player.afterEachValue = () -> mostValuesAtOnce[index] = Math.max(
                    mostValuesAtOnce[index],
                    IntStream.range(0, count)
                            .mapToObj(number -> player.get("v" + number))
                            .distinct()
                            .count());
            player.connect();
        }
        server.network.run(30_000);

        assertEquals(1, mostValuesAtOnce[0]);
        assertTrue(mostValuesAtOnce[1] > 1, "the other client saw no mixed state either");
    }

    @Property(tries = 50, seed = "5")
    void serverNowIsWithin10MillisecondsOfTheTruthUnder50OfJitter(
            @ForAll long seed, @ForAll @IntRange(min = 5, max = 200) int delayMillis, @ForAll boolean busy) {
        Program program =
                busy ? BUSTLE : InkCompiler.compileText("* [Wait]\n- -> END").program();
        SimulatedNetwork network = new SimulatedNetwork(seed, new NetworkConditions(delayMillis, 50, 0, 0));
        SimulatedServer server = new SimulatedServer(program, Room.Settings.DEFAULT, network);
        SimulatedPlayer player = new SimulatedPlayer(server, "Ann");
        player.connect();
        network.run(5_000);
        // The room has just ticked, so the story's clock is the truth.
        double lead = server.room.story().now().toMillis() - network.now();

        int readings = 1_000;
        int close = 0;
        for (int reading = 0; reading < readings; reading++) {
            network.run(61);
            close += Math.abs(player.client.clock().serverNow() - (network.now() + lead)) <= 10 ? 1 : 0;
        }

        assertTrue(close >= 0.95 * readings, close + " of " + readings + " readings were close");
    }
}
