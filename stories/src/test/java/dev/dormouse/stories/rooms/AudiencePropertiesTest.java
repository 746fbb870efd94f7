package dev.dormouse.stories.rooms;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.stories.wakes.Coverage;
import dev.dormouse.stories.wakes.PropertyViolation;
import dev.dormouse.stories.wakes.Seeded;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.statistics.StatisticsReport;

/** Who hears a line, in generated stories that keep their own record of who should. */
@StatisticsReport(onFailureOnly = true)
class AudiencePropertiesTest {
    public static final class Whispers extends Scenarios {
        public Whispers() {
            super("/rooms/audiences.grammar");
        }
    }

    /** On a bad network, through reconnections, crashes, restarts, late arrivals, reused names and other languages. */
    @Property(tries = 60)
    @AddLifecycleHook(Seeded.class)
    void noByteOfALineReachesAPlayerOutsideItsAudience(@ForAll(supplier = Whispers.class) Scenario scenario) {
        Random dice = new Random(scenario.source().hashCode());
        NetworkConditions conditions = new NetworkConditions(
                1 + dice.nextInt(150), dice.nextInt(300), dice.nextDouble(0.3), dice.nextDouble(0.3));
        SimulatedServer server = new SimulatedServer(
                scenario.compile(), Room.Settings.DEFAULT, new SimulatedNetwork(dice.nextLong(), conditions));
        List<SimulatedPlayer> everyone = new ArrayList<>();
        List<SimulatedPlayer> present = new ArrayList<>();
        for (String command : scenario.script()) {
            String[] words = command.split(" ", -1);
            if (words[0].equals("join")) {
                everyone.add(join(server, words[1], words[2].equals("1")));
                present.add(everyone.get(everyone.size() - 1));
            } else if (!present.isEmpty()) {
                play(server, present, words, dice);
            }
            server.network.run(dice.nextInt(500));
        }
        server.room.story().set("talking", Value.of(false));
        server.network.run(20_000);
        server.faults.forEach(AudiencePropertiesTest::checkIsAFall);

        Story story = server.room.story();
        List<Integer> taken = new ArrayList<>();
        for (SimulatedPlayer player : everyone) {
            List<Integer> seats = upTo(story, "seats")
                    .filter(seat -> player.wasSent("¶" + seat + "¶"))
                    .boxed()
                    .toList();
            seats.forEach(seat -> PropertyViolation.unless(!taken.contains(seat), () -> "two heard of seat " + seat));
            taken.addAll(seats);
            upTo(story, "said")
                    .forEach(line -> PropertyViolation.unless(
                            seats.stream().anyMatch(seat -> mayHear(story, line, seat))
                                    || !player.wasSent("§" + line + "§"),
                            () -> "line " + line + " went to the player in seats " + seats));
            if (present.contains(player) && seats.size() == 1) {
                checkNothingIsMissing(story, player, seats.get(0));
            }
        }
        long names = everyone.stream()
                .map(player -> player.welcomes.get(0).name())
                .distinct()
                .count();
        Coverage.require("a name is reused", names < everyone.size(), 30);
        Coverage.require("a player starts again", taken.size() > everyone.size(), 30);
    }

    private static SimulatedPlayer join(SimulatedServer server, String name, boolean versionOne) {
        SimulatedPlayer player = server.join(name, each -> {
            each.versionOne = versionOne;
            // No line is then cut between patches, where the search would miss it.
            each.patchBytes = 1 << 16;
        });
        server.runUntil(() -> !player.choices().isEmpty(), "a newcomer had choices");
        return player;
    }

    private static void play(SimulatedServer server, List<SimulatedPlayer> present, String[] words, Random dice) {
        SimulatedPlayer player = present.get(words.length > 1 ? Integer.parseInt(words[1]) % present.size() : 0);
        switch (words[0]) {
            case "pick" -> {
                List<String> choices = player.choices();
                // By its place, since the player may read another language.
                if (!choices.isEmpty()) {
                    player.client.pick(player.client.prompt().choices().get(indexOfChoice(words[2])));
                }
            }
            case "leave" -> {
                present.remove(player);
                player.client.leave();
            }
            case "connect" -> player.connect();
            case "snapshot" -> server.takeSnapshot();
            case "crash" -> {
                server.crash();
                present.forEach(SimulatedPlayer::connect);
            }
            case "stall" -> server.stall(dice.nextInt(3_000));
            case "language" -> player.client.setLanguage(dice.nextBoolean() ? "pseudo" : "", true);
            default -> throw new IllegalArgumentException("there is no command " + words[0]);
        }
    }

    private static void checkNothingIsMissing(Story story, SimulatedPlayer player, int seat) {
        List<Integer> owed = upTo(story, "said")
                .filter(line -> mustHear(story, line, seat))
                .boxed()
                .toList();
        List<Integer> shown = player.lines().stream()
                .filter(line -> line.contains("§"))
                .map(AudiencePropertiesTest::numberOf)
                .filter(line -> mustHear(story, line, seat))
                .toList();
        PropertyViolation.unless(owed.equals(shown), () -> "seat " + seat + " got " + shown + ", not " + owed);
        owed.forEach(line ->
                PropertyViolation.unless(player.wasSent("§" + line + "§"), () -> "the search is blind to " + line));
    }

    /** A room runs whole turns. A game that asks for one line at a time makes the machine look ahead and go back. */
    @Property(tries = 300)
    @AddLifecycleHook(Seeded.class)
    void aLineThatIsReadAloneHasItsOwnAudience(@ForAll(supplier = Whispers.class) Scenario scenario) {
        Story story = scenario.compile().start(Scenario.SEED);
        Map<String, Integer> seats = new HashMap<>();
        StoryListener listener = new StoryListener() {
            @Override
            public void onLine(Line line) {
                if (line.text().contains("¶")) {
                    seats.put(line.flow().player(), numberOf(line.text()));
                } else if (line.text().contains("§")) {
                    seats.forEach((player, seat) -> PropertyViolation.unless(
                            line.isHeardBy(player) == mayHear(story, numberOf(line.text()), seat),
                            () -> line + " has the wrong audience for seat " + seat));
                }
            }

            @Override
            public void onFault(Fault fault) {
                checkIsAFall(fault);
            }
        };
        story.setListener(listener);
        for (String command : scenario.script()) {
            String[] words = command.split(" ", -1);
            List<Flow> choosing = story.flows().stream()
                    .filter(flow -> !flow.choices().isEmpty())
                    .toList();
            if (words[0].equals("join")) {
                story.addPlayer("player " + seats.size());
            } else if (words[0].equals("pick") && !choosing.isEmpty()) {
                choosing.get(Integer.parseInt(words[1]) % choosing.size()).choose(indexOfChoice(words[2]));
            }
            story.advance(Duration.ofMillis(250));
            story.runWakePass();
            for (Flow flow : List.copyOf(story.flows())) {
                for (Line line = flow.nextLine(); line != null; line = flow.nextLine()) {
                    listener.onLine(line);
                }
            }
        }
        Coverage.require("lines are said", story.get("said").asInt() >= 10, 80);
    }

    private static void checkIsAFall(Fault fault) {
        PropertyViolation.unless(fault.message().contains("zero"), fault::toString);
    }

    private static int indexOfChoice(String word) {
        return List.of("Move", "One", "Two", "Three", "Send", "Fall").indexOf(word);
    }

    private static int numberOf(String line) {
        return Integer.parseInt(line.replaceAll("[^0-9]", ""));
    }

    private static IntStream upTo(Story story, String counter) {
        return IntStream.rangeClosed(1, story.get(counter).asInt());
    }

    private static boolean mustHear(Story story, int line, int seat) {
        return story.get("heard", Value.of(line * 100 + seat)).equals(Value.of(true));
    }

    /** A line for everyone is also for those who come later, as far as the room remembers it. */
    private static boolean mayHear(Story story, int line, int seat) {
        return mustHear(story, line, seat)
                || seat >= story.get("newcomers", Value.of(line)).asInt();
    }
}
