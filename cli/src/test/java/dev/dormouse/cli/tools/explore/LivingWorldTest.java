package dev.dormouse.cli.tools.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exploring stories in which time passes, players come in numbers and endings are shared. */
class LivingWorldTest {
    private static final String GULL = "=== gull\n~ SLEEP_FOR(1)\n-> gull\n";
    private static final String WELL = """
            VAR held = false
            VAR drawn = 0
            -> DONE
            === villager
            #@player
            ~ SLEEP_UNTIL(not held)
            ~ held = true
            + [Draw water]
            - ~ held = false
            ~ drawn++
            -> END
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SLEEP_FOR(600)",
                "SLEEP_FOR(3000)",
                "SLEEP_UNTIL(NOW() >= 600)",
                "SLEEP_UNTIL(FLOOR(NOW()) > 90000)"
            })
    void everyRunReachesAnEndingThatOnlyTakesTime(String sleep) throws IOException {
        Outcome outcome = explore("""
                VAR shut = false
                ~ SPAWN(-> gull)
                ~ SPAWN(-> landlord)
                - (bar)
                + {not shut} [Drink] -> bar
                + -> END
                === landlord
                ~ %s
                ~ shut = true
                -> DONE
                """.formatted(sleep) + GULL, "--runs", 20, "--strict");
        assertEquals(0, outcome.status(), outcome.out());
        assertTrue(outcome.out().contains("\"runs\":20,\"ended\":20,"), outcome.out());
    }

    @Test
    void aRunHasEndedWhenItsPlayersHaveThoughTheWorldGoesOn() throws IOException {
        Outcome outcome = explore("~ SPAWN(-> gull)\n-> DONE\n=== me\n#@player\n* [Go] -> END\n" + GULL, "--runs", 20);
        assertEquals(List.of("20"), all(outcome, "\"way\":\"END\",\"runs\":(\\d+)"));
        assertTrue(outcome.out().contains("\"runs\":20,\"ended\":20,"), outcome.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "+ [Quit] -> END\n"})
    void anEndingBehindAFallbackThatIsNeverTakenIsAWarning(String otherWayOut) throws IOException {
        Outcome outcome = explore("""
                VAR shut = false
                ~ SPAWN(-> landlord)
                -> bar
                === home
                -> END
                === landlord
                ~ SLEEP_FOR(600)
                ~ shut = true
                -> DONE
                === bar
                + [Drink] -> bar
                + {shut} -> home
                """ + otherWayOut, "--runs", 20, "--strict");
        assertEquals(1, outcome.status());
        assertEquals(List.of("5"), all(outcome, "C0821.*?\"line\":(\\d+)"));
    }

    @Test
    void endingsThatShareAnEndAreToldApart() throws IOException {
        Outcome outcome = explore("""
                * [Win] -> won
                * [Lose] -> lost
                * {false} [Cheat] -> credits
                === won
                ~ SLEEP_FOR(5)
                -> credits
                === lost
                -> credits
                === credits
                -> END
                """, "--runs", 20);
        assertEquals(List.of("1", "2"), all(outcome, "\"via\".*?\"line\":(\\d+)"));
        assertEquals(List.of("3"), all(outcome, "C0821.*?\"line\":(\\d+)"));
    }

    @Test
    void aPlayerWhoLeavesWithTheOnlyBucketStopsTheOthers() throws IOException {
        Outcome outcome = explore(WELL, "--players", 2, "--runs", 600, "--routes", folder);
        assertEquals(List.of("C0822"), all(outcome, "\"code\":\"(\\w+)"));
        assertEquals(List.of("\":leave\",\":flows\""), all(outcome, "\"script\":\\[(.*)]"));
        assertTrue(Files.readString(folder.resolve("C0822-1.route")).contains("> :leave"));

        String mended = WELL.replace("~ held = true", "~ held = true\n~ ON_STOP(-> drop)")
                + "=== function drop\n~ held = false\n";
        Outcome after = explore(mended, "--players", 2, "--runs", 600, "--strict");
        assertEquals(0, after.status(), after.out());
    }

    @Test
    void theRouteToAFaultFailsUntilItIsMendedAndIsNeverOverwritten() throws IOException {
        String story = WELL.replace("-> END", "{1 / (2 - drawn)} -> END");
        assertEquals(0, explore(story, "--runs", 50).status(), "one player cannot meet the fault");
        Outcome found = explore(story, "--players", 2, "--runs", 50, "--routes", folder);
        assertEquals(List.of("\"1\",\":as player2\",\"1\""), all(found, "R0202.*\"script\":\\[(.*)]"));
        Path route = folder.resolve("R0202-1.route");
        Outcome failed = Outcome.of("", "test", folder.resolve("story.ink"), route);
        assertEquals(1, failed.status());
        assertTrue(failed.toString().contains("R0202"), failed.toString());

        String edited = Files.readString(route) + "? drawn == 2\n";
        Files.writeString(route, edited);
        explore(story, "--players", 2, "--runs", 50, "--routes", folder);
        assertEquals(edited, Files.readString(route));
        assertTrue(Files.exists(folder.resolve("R0202-2.route")));

        Files.writeString(folder.resolve("story.ink"), story.replace("(2 - drawn)", "drawn"));
        Outcome passed = Outcome.of("", "test", folder.resolve("story.ink"), route);
        assertEquals(0, passed.status(), passed.toString());
    }

    @Test
    void aHoldThatOutlivesItsPlayerIsReportedThoughTheStoryEnds() throws IOException {
        String story = """
                VAR pump = ""
                VAR last = ""
                ~ SLEEP_FOR(60)
                -> END
                === hand
                #@player
                // handler
                + {pump == ""} [Pump]
                - ~ pump = PLAYER()
                ~ last = PLAYER()
                + [Stop]
                - ~ drop()
                -> hand
                === function drop
                {pump == PLAYER():
                  ~ pump = ""
                }
                """;
        Outcome outcome = explore(story, "--players", 2, "--runs", 200);
        assertEquals(List.of("C0823"), all(outcome, "\"code\":\"(\\w+)"));
        assertEquals(List.of("pump"), all(outcome, ":leave.*:get (\\w+)"));

        Outcome after =
                explore(story.replace("// handler", "~ ON_STOP(-> drop)"), "--players", 2, "--runs", 200, "--strict");
        assertEquals(0, after.status(), after.out());
    }

    @Test
    void aCounterThatStepsOverItsNumberIsReportedThoughOtherRunsMeetIt() throws IOException {
        String story = """
                VAR hour = 0
                ~ SPAWN(-> bell)
                - (day)
                + [Walk]
                  ~ hour++
                + [Sleep]
                  ~ hour += 2
                - {hour < 6: -> day}
                -> END
                === bell
                ~ SLEEP_UNTIL(hour == 3)
                -> DONE
                """;
        assertEquals(List.of("C0824"), all(explore(story, "--runs", 50), "\"code\":\"(\\w+)"));
        for (String sound : List.of(story.replace("== 3", ">= 3"), story.replace("hour++", "hour--"))) {
            Outcome outcome = explore(sound, "--runs", 50, "--strict");
            assertEquals(0, outcome.status(), outcome.out());
        }
    }

    @Test
    void usedUpChoicesAreReportedThoughAnInterruptEndsTheWait() throws IOException {
        String story = """
                VAR late = false
                ~ SPAWN(-> clock)
                ~ DIVERT_WHEN(late, -> home)
                - (yard)
                * [Dig] -> yard
                === home
                -> END
                === clock
                ~ SLEEP_FOR(60)
                ~ late = true
                -> DONE
                """;
        assertEquals(List.of("C0825"), all(explore(story, "--runs", 20), "\"code\":\"(\\w+)"));
        Outcome after = explore(story.replace("* [", "+ ["), "--runs", 20, "--strict");
        assertEquals(0, after.status(), after.out());
    }

    @Test
    void aStoryGetsAsFewPlayersAsCanEndIt() throws IOException {
        String story = "VAR crew = 0\n-> DONE\n=== oar\n#@player\n~ crew++\n~ SLEEP_UNTIL(crew == 3)\n-> END\n";
        Outcome outcome = explore(story, "--runs", 10, "--strict");
        assertEquals(0, outcome.status(), outcome.out());
        assertTrue(outcome.out().contains("\"runs\":10,\"ended\":10,"), outcome.out());
        assertEquals(List.of("C0803"), all(explore(story, "--runs", 10, "--players", 1), "\"code\":\"(\\w+)"));
    }

    @Test
    void badOptionsAreRefusedByName() throws IOException {
        assertTrue(explore(WELL, "--players", 0).toString().contains("--players must be at least 1"));
        assertTrue(explore(WELL, "--players", 101).toString().contains("--players must be at most 100"));
        assertTrue(explore(WELL, "--routes", folder.resolve("story.ink"))
                .toString()
                .contains("not a folder"));
    }

    private Outcome explore(String source, Object... options) throws IOException {
        Path story = Files.writeString(folder.resolve("story.ink"), source);
        return Outcome.of(
                "",
                Stream.concat(Stream.of("explore", story, "--json"), Stream.of(options))
                        .toArray());
    }

    private static List<String> all(Outcome outcome, String pattern) {
        return Pattern.compile(pattern)
                .matcher(outcome.out())
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
