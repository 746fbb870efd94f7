package dev.dormouse.cli.tools.route;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

/** {@code dormouse test}, and {@code play --record}. */
class RoutesTest {
    private static final Path ROOT = Path.of(System.getProperty("dormouse.root"));
    private static final String STORY = """
        VAR gold = 0
        #@local
        VAR secret = 0
        ~ SPAWN(-> clock)
        -> DONE
        === clock ===
        ~ SLEEP_FOR(30)
        The clock strikes.
        -> DONE
        === guest ===
        #@player
        Welcome, {PLAYER()}.
        ! Mind the <>
        step.
        - (top)
        + [Take gold]
          ~ gold++
          ~ secret++
          {PLAYER()} takes gold. #@others
        + [Take gold and run] {1 / (gold - gold)}
        + [:)] You smile.
        + [Same] First.
        + [Same] Second.
        - -> top
        === function spend() ===
        ~ gold--
        ~ return true
        """;

    @TempDir
    Path folder;

    private Path story;

    @BeforeEach
    void writeStory() throws IOException {
        story = Files.writeString(folder.resolve("hall.ink"), STORY);
    }

    private Outcome test(String route) throws IOException {
        Files.writeString(folder.resolve("a.route"), route.replace(';', '\n'));
        return Outcome.of("", "test", story);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Welcome;player;\\! Mind the step.;! clock;* and run",
                "> Take gold;? gold == 1 and secret // a remark;! Welcome",
                "> \\:);You smile.;> :pick 5;Second.;> Same;First.",
                "> :wait 29;! strikes;> :wait 1;strikes;? NOW() == 30 and clock",
                "> :set gold 4;? gold == 4;> Take gold;> :undo;? gold == 4",
                "@players Ann,Bob;> Take gold;! takes;? secret == 1;> :as Bob;Ann takes gold.;? secret == 0",
            })
    void passes(String route) throws IOException {
        Outcome outcome = test(route);
        assertEquals(0, outcome.status(), outcome.toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Goodbye                      | C0815 | :1 | Welcome, player.",
                "step;Welcome                 | C0815 | :2 | after what the route expects",
                "Welcome;Welcome              | C0815 | :2 | after what the route expects",
                "> Take gold;Welcome          | C0815 | :2 | nothing was said",
                "! Mind                       | C0815 | :1 | not to be said",
                "* Fly                        | C0815 | :1 | Take gold and run",
                "> Take gold;? gold > secret  | C0815 | :2 | secret = 1",
                "? 1 / gold                   | C0814 | :1 | zero",
                "Welcome;> Take               | C0816 | :2 | more than one",
                "Welcome;> Fly                | C0816 | :2 | no choice has",
                "Welcome;> run                | C0817 | :2 | hall.ink:20",
                "Welcome;> :wait soon         | C0817 | :2 | not a number of seconds",
                "Welcome;> :pick 9            | C0817 | :2 | no choice has that number",
                "? true;? spend()             | C0814 | :2 | change",
                "? glod                       | C0814 | :1 | glod",
                "@seed x;Welcome              | C0812 | :1 | whole number",
                "@sead 1;Welcome              | C0812 | :1 | no setting",
                "@players Ann,Ann;Welcome     | C0812 | :1 | name of their own",
                "Welcome;@seed 1              | C0812 | :2 | settings come first",
                "Welcome;!                    | C0812 | :2 | nothing follows",
                "// only;> Take gold          | C0813 | '' | checks nothing",
            })
    void failsAndSaysWhereAndWhy(String route, String code, String line, String why) throws IOException {
        Outcome outcome = test(route);
        assertEquals(1, outcome.status(), outcome.toString());
        assertTrue(outcome.out().contains("error[" + code + "]"), outcome.out());
        assertTrue(outcome.out().contains("a.route" + line + "\n"), outcome.out());
        assertTrue(outcome.out().substring(outcome.out().indexOf("error[")).contains(why), outcome.out());
    }

    @Test
    void findsRoutesBelowTheStoryAndSkipsThoseOfOtherStories() throws IOException {
        assertEquals(2, Outcome.of("", "test", story).status());
        Path below = Files.createDirectory(folder.resolve("routes"));
        Files.write(below.resolve("WINDOWS.ROUTE"), "Welcome\r\n* Same\r\n".getBytes(UTF_16));
        Files.write(below.resolve("marked.route"), "\uFEFF@story hall.ink\nWelcome\n? gold == 0".getBytes(UTF_8));
        Files.writeString(below.resolve("other.route"), "@story other.ink\nNever said");
        assertTrue(Outcome.of("", "test", story).out().contains("2 of 2 routes passed."));

        Outcome.of("", "compile", story, "-o", folder.resolve("hall.dorm"));
        assertTrue(Outcome.of("", "test", folder.resolve("hall.dorm")).out().contains("2 of 2 routes passed."));
    }

    @Test
    void listsTheLinesThatNoRouteSaw() throws IOException {
        String out = test("> \\:);smile").out();
        assertTrue(out.contains("hall.ink:8  The clock strikes."), out);
        assertTrue(out.contains("hall.ink:22"), out);
        assertFalse(out.contains("hall.ink:14"), out);
        assertFalse(out.contains("hall.ink:21"), out);
    }

    @Test
    void writesJUnitXmlWhateverTheText() throws Exception {
        Files.writeString(folder.resolve("a.route"), "<b> & \u001B \uFFFF");
        Files.writeString(folder.resolve("b.route"), "Welcome");
        Files.writeString(folder.resolve("c.route"), "");
        Path xml = folder.resolve("results.xml");
        assertFalse(Outcome.of("", "test", story, "--junit", xml).out().contains("\u001B"));

        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertEquals(
                "3 1 1",
                suite.getAttribute("tests") + " " + suite.getAttribute("failures") + " "
                        + suite.getAttribute("errors"));
        assertTrue(
                suite.getElementsByTagName("failure").item(0).getTextContent().contains("<b> & <U+001B>"));
    }

    @Test
    void recordsARouteThatPasses() throws IOException {
        Path route = folder.resolve("a.route");
        Outcome.of(
                "1\n:as Bob\n3\n:flows\n9\n:wait 20\n:tick 10.5\n5\n",
                "play",
                story,
                "--seed",
                7,
                "--players",
                "Ann,Bob",
                "--record",
                route);
        assertEquals("""
            @story hall.ink
            @seed 7
            @players Ann,Bob
            Welcome, Ann.
            \\! Mind the step.
            > Take gold
            > :as Bob
            Ann takes gold.
            > \\:)
            You smile.
            > :wait 20
            > :tick 10.5
            The clock strikes.
            > :pick 5
            Second.
            * Take gold
            * Take gold and run
            * :)
            * Same
            * Same
            """, Files.readString(route));
        assertEquals(0, Outcome.of("", "test", story).status());
    }

    @Test
    void refusesToRecordOverTheStoryOrNowhere() throws IOException {
        assertEquals(2, Outcome.of("", "play", story, "--record", story).status());
        assertEquals(STORY, Files.readString(story));
        assertEquals(
                "",
                Outcome.of("", "play", story, "--record", folder.resolve("no/a.route"))
                        .out());
    }

    @ParameterizedTest
    @CsvSource({"comet.ink, 5", "marigold.ink, 3", "spring-tide.ink, 7"})
    void eachExampleStoryHasARouteToEachEnding(String name, int endings) {
        Outcome outcome = Outcome.of("", "test", ROOT.resolve("stories/ink").resolve(name));
        assertTrue(outcome.out().contains(endings + " of " + endings + " routes passed."), outcome.out());
    }

    @Test
    void theManualExplainsEveryCode() throws IOException {
        String manual = Files.readString(ROOT.resolve("docs/writers/routes.md"));
        for (RouteCode code : RouteCode.values()) {
            assertTrue(manual.contains("| " + code.id() + " |"), code.id());
        }
    }
}
