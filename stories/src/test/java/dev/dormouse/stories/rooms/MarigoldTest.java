package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.Translation;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.stories.translation.Translators;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays the story for rooms. In a transcript, {@code > Ann joins}, {@code > Ann: CHOICE} and {@code > wait SECONDS} are
 * the moves, and each other line says who heard what. {@code -Dgolden.update} rewrites those.
 */
class MarigoldTest {
    private static final Path STORIES = Path.of(System.getProperty("dormouse.root"), "stories");

    private final Map<String, SimulatedPlayer> players = new LinkedHashMap<>();

    private static SimulatedServer server(long seed) throws IOException {
        Compilation story = InkCompiler.compile(STORIES.resolve("ink/marigold.ink"));
        assertEquals(List.of(), story.diagnostics());
        return new SimulatedServer(
                story.program(), Room.Settings.DEFAULT, new SimulatedNetwork(seed, NetworkConditions.CALM));
    }

    @Test
    void theFrenchIsCompleteAndSharesARoomWithTheEnglish() throws IOException {
        Path file = STORIES.resolve("ink/marigold.fr.po");
        Path source = STORIES.resolve("ink/marigold.ink");
        Compilation story = InkCompiler.compile(source).withTranslation(file);
        assertEquals(List.of(), story.diagnostics());
        Units units = Translators.compile(Files.readString(source)).units();
        assertEquals(
                List.of(),
                Translation.read(units, file.toString(), Files.readAllBytes(file), "", new Diagnostics())
                        .gaps());

        SimulatedServer server = new SimulatedServer(
                story.program(), Room.Settings.DEFAULT, new SimulatedNetwork(1, NetworkConditions.CALM));
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bea = server.join("Bea", player -> player.client.setLanguage("fr", false));
        ann.pick("Sit up. Was that thunder?");
        bea.pick("Se redresser. C’était le tonnerre\u00A0?");
        assertTrue(ann.lines().stream().anyMatch(line -> line.startsWith("Lightning.")), ann.lines()::toString);
        assertTrue(bea.lines().stream().anyMatch(line -> line.startsWith("La foudre.")), bea.lines()::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"over-the-top", "without-the-piano", "the-snowfield", "the-trees"})
    void transcriptReachesItsEnding(String name) throws IOException {
        Path file = STORIES.resolve("src/test/resources/dev/dormouse/stories/rooms/marigold/" + name + ".txt");
        SimulatedServer server = server(1);
        List<String> played = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            if (line.startsWith("> ")) {
                move(line.substring(2), server);
                played.add(line);
                played.addAll(takeWhatWasHeard());
            }
        }
        if (System.getProperty("golden.update") != null) {
            Files.writeString(file, String.join("\n", played) + "\n");
        }

        assertEquals(Files.readAllLines(file), played);
        assertTrue(players.values().stream()
                .allMatch(player -> player.client.prompt().over()));
    }

    private void move(String move, SimulatedServer server) {
        String[] words = move.split(":? ", 2);
        if (words[0].equals("wait")) {
            server.network.run(1_000.0 * Integer.parseInt(words[1]));
        } else if (words[1].equals("joins")) {
            players.put(words[0], server.join(words[0]));
        } else {
            players.get(words[0]).pick(words[1]);
        }
    }

    private List<String> takeWhatWasHeard() {
        Map<String, List<String>> hearers = new LinkedHashMap<>();
        for (SimulatedPlayer player : players.values()) {
            player.lines()
                    .forEach(line -> hearers.computeIfAbsent(line, unused -> new ArrayList<>())
                            .add(player.name));
            player.events.clear();
        }
        return hearers.entrySet().stream()
                .map(heard -> String.join(", ", heard.getValue()) + " | " + heard.getKey())
                .toList();
    }

    @Test
    void aPlayerWhoLeavesLetsGoOfTheLifeline() throws IOException {
        Story story = InkCompiler.compile(STORIES.resolve("ink/marigold.ink"))
                .program()
                .start(1);
        List<String> lines = new ArrayList<>();
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                lines.add(line.text());
            }
        });
        Flow ann = story.addPlayer("Ann").get(0);
        Flow bob = story.addPlayer("Bob").get(0);
        story.setPlayerCount(2);
        // Both sit up and go to the envelope. Ann holds the lifeline, and Bob climbs.
        for (Flow hand : List.of(ann, bob, ann, bob, ann, bob)) {
            story.fastForward(Duration.ZERO);
            hand.choose(0);
        }
        story.fastForward(Duration.ofSeconds(4));
        assertEquals(Value.of("Ann"), story.get("on_the_lifeline"));
        story.removePlayer("Ann");
        story.fastForward(Duration.ofSeconds(10));
        assertTrue(lines.get(lines.size() - 1).startsWith("The lifeline runs loose. Bob"), lines.toString());
        assertEquals("Hold the lifeline", bob.choices().get(0).text());
    }

    @Property(tries = 25, seed = "5")
    void crewThatPicksAtRandomAlwaysComesToAnEnd(@ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int count)
            throws IOException {
        SimulatedServer server = server(seed);
        Random random = server.network.random;
        List<SimulatedPlayer> crew = new ArrayList<>();
        while (crew.size() < count) {
            crew.add(server.join("Hand " + crew.size()));
        }
        for (int second = 0; second < 300; second++) {
            RoomClient client = crew.get(random.nextInt(count)).client;
            List<RoomClient.Offer> offers = client.prompt().choices();
            if (!offers.isEmpty()) {
                client.pick(offers.get(random.nextInt(offers.size())));
            }
            server.network.run(1_000);
        }

        assertEquals(List.of(), server.faults);
        assertTrue(crew.stream().allMatch(player -> player.client.prompt().over()));
    }
}
