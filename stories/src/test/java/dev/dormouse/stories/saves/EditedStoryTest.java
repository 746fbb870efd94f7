package dev.dormouse.stories.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small stories, each saved, edited in one way and loaded again. */
class EditedStoryTest {
    private static final String MARKET = """
            VAR coins = 3
            -> square
            == square
            The square is {busy|quiet|empty|dark}.
            * [Buy an apple] You bite into something crisp and sour.
            * [Ask the way] A drover points north with his stick.
            * [Rest by the well] Cold water runs over your wrists.
            + [Leave] -> road
            - -> square
            == road
            Dust, for miles.
            = bridge
            -> END
            """;

    private static final String WATCH = """
            VAR alarm = false
            VAR dawn = false
            -> post
            == post
            The guard arrives.
            -> rounds
            = rounds
            She walks the wall.
            ~ SLEEP_UNTIL(alarm)
            She runs to the gate.
            ~ SLEEP_UNTIL(dawn)
            She goes home.
            -> END
            """;

    private static final String ERRAND = """
            -> day
            == day
            Morning comes.
            -> shop ->
            Noon is hot and still.
            -> shop ->
            Evening falls on the town.
            -> END
            == shop
            + [Pay]
            - ->->
            """;

    /** The source with each text replaced by the one after it. */
    private static String edit(String source, String... pairs) {
        String edited = source;
        for (int i = 0; i < pairs.length; i += 2) {
            assertTrue(edited.contains(pairs[i]), pairs[i]);
            edited = edited.replace(pairs[i], pairs[i + 1]);
        }
        return edited;
    }

    private static LoggedStory market(String... edits) {
        return new LoggedStory(MARKET).after("Ask the way").editedTo(edit(MARKET, edits));
    }

    private static List<String> raise(LoggedStory logged, String variable) {
        logged.story.set(variable, Value.of(true));
        return logged.settle();
    }

    @Test
    void choiceThatIsRewordedAndMovedIsKnownByItsShortReply() {
        LoggedStory before = new LoggedStory("""
                -> quay
                == quay
                * [Buy a boat] He sells you a skiff.
                * [Mend a net] It takes all day.
                + [Leave] -> END
                - -> quay
                """).after("Buy a boat");
        LoggedStory after = before.editedTo("""
                -> quay
                == quay
                * [Mend a net] It takes all day.
                * [Count the gulls] There are nine.
                * [Purchase one vessel] He sells you a skiff.
                + [Leave] -> END
                - The tide turns, and the light goes out of the sky over the water.
                -> quay
                """);
        assertEquals(
                List.of("Count the gulls", "Leave"), after.after("Mend a net").choices());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[Ask about the road] It is closed. | [Ask about the roads] It is closed now. | true",
                "[Ask about the road] It is closed. | [Ask about the north road] It is closed today. | true",
                "[Pear] You eat the pear. | [A ripe pear] You eat the ripe pear. | true",
                "[Ask about the road] It is closed. | [Ask about the mill] It is burning. | false"
            })
    void aTakenChoiceThatIsTouchedUpBesideANewOneStaysTaken(String was, String is, boolean same) {
        String hub = """
                - (hub)
                * [Ask about the weather] It will rain. -> hub
                * %s -> hub
                * [Ask about the inn] It is full. -> hub
                + [Leave] -> END
                """;
        LoggedStory before = new LoggedStory(hub.formatted(was)).after(was.substring(1, was.indexOf(']')));
        LoggedStory after = before.editedTo(hub.formatted("[Ask about the ferry] It has sunk. -> hub\n* " + is));

        List<String> offered = after.after("Ask about the weather").choices();
        assertEquals("Ask about the ferry", offered.get(0));
        assertEquals(!same, offered.contains(is.substring(1, is.indexOf(']'))));
    }

    @Test
    void aFaintlySimilarChoiceElsewhereIsANewOne() {
        String sword = "* [Take the sword] You take the sword.\n";
        String hub = "- (hub)\n%s* [Rest] You doze.\n* [Sing] La.\n%s+ [Leave] -> END\n- -> hub\n";
        LoggedStory before = new LoggedStory(hub.formatted(sword, "")).after("Take the sword");
        LoggedStory after = before.editedTo(hub.formatted("", "* [Take the shield] You lift the heavy shield.\n"));

        assertEquals(
                List.of("Sing", "Take the shield", "Leave"), after.after("Rest").choices());
    }

    @Test
    void aCommentIsNoChange() {
        assertEquals(new LoadReport(false, List.of()), market("== road", "// north\n== road").report);
    }

    @Test
    void waitingChoicesShowTheirNewWordsAndATakenOneStaysTaken() {
        LoggedStory logged = market("Buy an apple", "Try the fruit", "Ask the way", "Seek directions");
        assertEquals(new LoadReport(true, List.of()), logged.report);
        assertEquals(List.of("Try the fruit", "Rest by the well", "Leave"), logged.choices());
        assertEquals(
                List.of("Cold water runs over your wrists.", "The square is empty."), logged.pick("Rest by the well"));
        assertEquals(List.of("Try the fruit", "Leave"), logged.choices());
    }

    @Test
    void aNewChoiceAndSequenceStartAt0AndAreOfferedNextTime() {
        LoggedStory logged = market("* [Buy", "* [Sing] La.\n* [Buy", "The square is", "{One|Two}.\nThe square is");
        assertEquals(List.of(), logged.notes());
        assertEquals(List.of("Buy an apple", "Rest by the well", "Leave"), logged.choices());
        assertEquals(
                List.of("One.", "The square is empty."),
                logged.pick("Buy an apple").subList(1, 3));
        assertEquals(List.of("Sing", "Rest by the well", "Leave"), logged.choices());
    }

    @Test
    void aChoiceThatIsMovedAndRewordedAtOnceIsKnownByWhatFollowsIt() {
        String ask = "* [Ask the way] A drover points north with his stick.\n";
        LoggedStory logged = market(ask, "", "+ [Leave]", ask.replace("Ask the way", "Inquire") + "+ [Leave]");
        assertEquals(List.of(), logged.notes());
        assertEquals(
                List.of("Rest by the well", "Leave"),
                logged.after("Buy an apple").choices());
    }

    @Test
    void aRemovedChoicesCountGoesToNoOther() {
        LoggedStory logged =
                market("* [Ask the way] A drover points north with his stick.\n", "", "* [Buy", "* [Sing] La.\n* [Buy");
        assertEquals(List.of("DROPPED choice 2 of `square` is gone, so its count is dropped"), logged.notes());
        assertEquals(
                List.of("Sing", "Rest by the well", "Leave"),
                logged.after("Buy an apple").choices());
    }

    @Test
    void aChoiceRewrittenInPlaceIsAGuessUnlessItsLogicDiffersToo() {
        String old = "[Ask the way] A drover points north with his stick.";
        LoggedStory rewritten = market(old, "[Demander] Un bouvier montre le chemin.");
        assertEquals(
                List.of("GUESSED choice 2 of `square` has changed too much to be sure of, so the likeliest choice takes"
                        + " its place"),
                rewritten.notes());
        assertEquals(6, rewritten.report.notes().get(0).location().orElseThrow().line());
        assertFalse(rewritten.after("Buy an apple").choices().contains("Demander"));
        assertTrue(market(old, "[Flee] Off! -> road")
                .after("Buy an apple")
                .choices()
                .contains("Flee"));
    }

    @Test
    void choicesWithTheSameTextAreToldApart() {
        String source = """
                - (top)
                * [Yes] The red door opens.
                * [Yes] A blue window shuts.
                + [Stay]
                - -> top
                """;
        LoggedStory logged = new LoggedStory(source)
                .after("Yes")
                .editedTo(edit(
                        source,
                        "* [Yes] The red door opens.\n",
                        "",
                        "+ [Stay]",
                        "* [Yes] The red door opens.\n+ [Stay]"));
        assertEquals(List.of("Yes", "Stay"), logged.after("Stay").choices());
        assertEquals(List.of("A blue window shuts."), logged.pick("Yes"));
    }

    @Test
    void aCommonChoiceThatSharesItsSiblingsEndingIsFoundUnderANewPrompt() {
        String source = """
                - (top) Well?
                * (deny) [Deny] Never. -> top
                * [Lie] -> deny
                + [Shrug] -> top
                - And then?
                * [Lie] Of course. -> END
                """;
        String edited = edit(source, "Well?", "So?", "* [Lie] -> deny\n", "", "- And", "* [Lie] -> deny\n- And");
        LoggedStory logged = new LoggedStory(source).after("Lie").editedTo(edited);
        assertFalse(logged.notes().toString().contains("DROPPED"), logged.notes()::toString);
        assertEquals(List.of("Shrug"), logged.after("Shrug").choices());
    }

    @Test
    void variablesKeepTheirValuesAndNewOnesTakeTheDeclared() {
        LoggedStory before = new LoggedStory("VAR old = 1\n" + MARKET).after();
        before.story.set("coins", Value.of(9));
        LoggedStory logged = before.editedTo("VAR fresh = 7\n" + MARKET.replace("= 3", "= 4"));
        assertEquals(List.of(Value.of(9), Value.of(7)), List.of(logged.story.get("coins"), logged.story.get("fresh")));
        assertEquals(List.of("DROPPED the variable `old` is gone, so its value is dropped"), logged.notes());
    }

    @Test
    void aVariableThatBecomesLocalStaysWithMain() {
        LoggedStory before = new LoggedStory(MARKET).after();
        before.story.set("coins", Value.of(9));
        LoggedStory local = before.editedTo("#@local\n" + MARKET);
        assertEquals(Value.of(9), local.story.main().get("coins"));
        assertEquals(Value.of(3), local.story.spawn("road").get("coins"));
        assertEquals(Value.of(9), local.editedTo(MARKET).story.get("coins"));
    }

    @Test
    void listsAndDivertsGoByName() {
        String source = "LIST L = (a), (b), (c)\nVAR to = -> road.bridge\n" + MARKET;
        LoggedStory logged = new LoggedStory(source)
                .editedTo(edit(source, "(a), (b), (c)", "z, c, a", "-> road.bridge", "-> square", "= bridge\n", ""));
        assertEquals("c, a", logged.story.get("L").toString());
        assertEquals(Value.divert("road"), logged.story.get("to"));
        assertEquals(
                Set.of(
                        "DROPPED the list item `L.b` is gone, so the lists that had it lose it",
                        "MOVED `road.bridge` is gone, so `road` takes its place"),
                Set.copyOf(logged.notes()));
    }

    @Test
    void aRenamedKnotIsKnownByItsContent() {
        LoggedStory logged = market("-> square", "-> plaza", "== square", "== plaza");
        assertEquals(List.of("GUESSED `square` is gone, so it is taken to be `plaza`"), logged.notes());
        assertEquals(1, logged.story.main().visitCount("plaza"));
        assertEquals(
                List.of("Rest by the well", "Leave"),
                logged.after("Buy an apple").choices());
    }

    @Test
    void choicesThatMoveIntoANewStitchKeepTheirCounts() {
        LoggedStory logged = market("* [Buy", "-> stalls\n= stalls\n* [Buy");
        assertEquals(List.of(), logged.notes());
        assertEquals(
                List.of("Rest by the well", "Leave"),
                logged.after("Buy an apple").choices());
    }

    @Test
    void aPickOfAChoiceThatIsGoneIsDropped() {
        LoggedStory before = new LoggedStory(MARKET).after();
        before.story.choose(0);
        LoggedStory logged =
                before.editedTo(edit(MARKET, "* [Buy an apple] You bite into something crisp and sour.\n", ""));
        assertEquals(List.of("Ask the way", "Rest by the well", "Leave"), logged.choices());
        assertTrue(logged.notes().toString().contains("the pick is dropped"), logged.notes()::toString);
    }

    @Test
    void aSleeperStaysAtItsSleepAmongNewOnes() {
        LoggedStory logged = new LoggedStory(WATCH)
                .after()
                .editedTo(edit(
                        WATCH,
                        "She walks",
                        "~ SLEEP_UNTIL(alarm)\nShe yawns.\n~ SLEEP_FOR(9)\nShe walks",
                        "to the gate",
                        "down"));
        assertEquals(List.of(), logged.notes());
        assertEquals(List.of("She runs down."), raise(logged, "alarm"));
    }

    @Test
    void aSleeperWaitsForItsNewCondition() {
        LoggedStory logged = new LoggedStory(WATCH).after().editedTo(edit(WATCH, "(alarm)", "(not dawn)"));
        assertEquals(List.of("She runs to the gate."), logged.settle());
    }

    @Test
    void aSleepThatGainsATimeLimitBeginsAgainAndOneThatLosesItWaitsOn() {
        LoggedStory timed =
                new LoggedStory(WATCH).after().editedTo(edit(WATCH, "UNTIL(alarm)", "UNTIL_OR(alarm, 2 + 3)"));
        assertEquals(List.of(), timed.after().settle(4));
        assertEquals(List.of(), timed.editedTo(WATCH).settle(100));
        assertEquals(List.of("She runs to the gate."), timed.settle(1));
    }

    @Test
    void aFlowWhoseSleepIsGoneRestartsAtItsStitchWithoutANewVisit() {
        LoggedStory logged = new LoggedStory(WATCH).after().editedTo(edit(WATCH, "~ SLEEP_UNTIL(alarm)\n", ""));
        assertEquals(
                List.of("MOVED in the flow `main`, sleep 1 of `post.rounds` is gone, so it restarts in `post.rounds`"),
                logged.notes());
        assertEquals(List.of("She walks the wall.", "She runs to the gate."), logged.settle());
        assertEquals(1, logged.story.main().visitCount("post.rounds"));
    }

    @Test
    void aFlowWhoseStitchIsGoneRestartsAtItsKnot() {
        LoggedStory logged =
                new LoggedStory(WATCH).after().editedTo(WATCH.substring(0, WATCH.indexOf("-> rounds")) + "-> END\n");
        assertEquals(List.of("The guard arrives."), logged.settle());
    }

    @Test
    void whenItsKnotIsGoneMainGoesBackToTheLastThatItVisited() {
        String source = edit(MARKET, "Dust, for miles.", "* [Walk] -> END");
        LoggedStory logged = new LoggedStory(source)
                .after("Leave")
                .editedTo(edit(source.substring(0, source.indexOf("== road")), "-> road", "-> END"));
        assertEquals(List.of("The square is quiet."), logged.settle());
    }

    @Test
    void flowsWhoseKnotIsGoneEndWithOneNote() {
        LoggedStory before = new LoggedStory(MARKET + "== crow\n~ SLEEP_FOR(1)\n-> END\n");
        IntStream.range(0, 50).forEach(i -> before.story.spawn("crow"));
        LoggedStory logged = before.after().editedTo(MARKET);
        assertEquals(List.of(logged.story.main()), logged.story.flows());
        assertTrue(
                logged.notes()
                        .contains("DROPPED in the flow `crow` and 49 more, sleep 1 of `crow` is gone, so it ends"),
                logged.notes()::toString);
    }

    @Test
    void aTunnelReturnsToTheCallThatItCameFrom() {
        LoggedStory logged = new LoggedStory(ERRAND)
                .after("Pay")
                .editedTo(edit(ERRAND, "Morning comes.", "-> shop ->\nMorning comes.\n-> shop ->\nA bell."));
        assertEquals(List.of(), logged.notes());
        assertEquals(List.of("Evening falls on the town."), logged.pick("Pay"));
    }

    @Test
    void aTunnelWhoseCallIsGoneReturnsToTheStartOfTheKnot() {
        LoggedStory logged =
                new LoggedStory(ERRAND).after("Pay").editedTo(edit(ERRAND, "still.\n-> shop ->", "still."));
        assertEquals(LoadReport.Kind.MOVED, logged.report.notes().get(0).kind());
        assertEquals(List.of("Morning comes."), logged.pick("Pay"));
    }

    @Test
    void aFlowBetweenLinesGoesOnAfterTheLastThatItSaid() {
        LoggedStory before =
                new LoggedStory(WATCH.replace("The guard arrives.", "Dusk falls.\nThe guard arrives.\nA dog barks."));
        before.story.nextLine();
        before.story.nextLine();
        LoggedStory added =
                before.editedTo(WATCH.replace("The guard arrives.", "Rain.\nThe guard arrives late.\nNew."));
        assertEquals("New.", added.story.nextLine().text());
        LoggedStory removed = before.editedTo(WATCH.replace("The guard arrives.", "Dusk falls.\nA dog barks."));
        assertEquals("A dog barks.", removed.story.nextLine().text());
    }

    @Test
    void aFunctionDoesNotReturnIntoAnExpressionOfAnotherShape() {
        LoggedStory logged =
                Lighthouse.midway().editedTo(edit(Lighthouse.SOURCE, "100 + tally(total)", "tally(total)"));
        assertEquals(Flow.Status.RUNNABLE, logged.flow("clerk").status());
        assertTrue(logged.notes().toString().contains("it restarts in `clerk`"), logged.notes()::toString);
        assertTrue(logged.after().settle(1).contains("Second page.15, and 15."));
    }

    @Test
    void aPolicyThatNoLongerFitsIsDropped() {
        LoggedStory logged =
                Lighthouse.midway().editedTo(edit(Lighthouse.SOURCE, "isHigh(mark)", "isHigh(mark, extra)"));
        assertEquals(
                List.of(
                        "DROPPED in the flow `watch`, `isHigh` takes 2 arguments, but is given 1, so its policy is dropped"
                                + " and it ends"),
                logged.notes());
        assertEquals(Optional.empty(), logged.story.flow("watch"));
    }

    @Test
    void aBusyStoryOutlastsManyEditsAtOnce() {
        String edited = new EditableSource(
                        edit(
                                Lighthouse.SOURCE,
                                "~ temp total = 10",
                                "~ temp spare = 0\n~ temp total = 10",
                                "oil, (wick)",
                                "flares, oil, (wick)",
                                "* [Eat",
                                "* {lit > 9} [Sleep] -> END\n* [Eat",
                                "She climbs the stair.",
                                "The stair is steep.\nUp she goes."),
                        1)
                .addKnotAndVariable()
                .shuffleKnots()
                .source();
        LoggedStory logged = Lighthouse.midway().editedTo(edited);
        assertEquals(List.of(), logged.notes());
        assertEquals(Lighthouse.finish(Lighthouse.midway()), Lighthouse.finish(logged));
    }

    @Test
    void aStoryWithNoNamesCanBeTranslated() {
        LoggedStory logged = new LoggedStory("Hello.\n* [Yes] Good.\n* [No] Pity.\n- -> END\n")
                .after()
                .editedTo("Hallo.\n* [Ja] Gut.\n* [Nein] Schade.\n- -> END\n");
        assertEquals(List.of("Schade."), logged.pick("Nein"));
    }
}
