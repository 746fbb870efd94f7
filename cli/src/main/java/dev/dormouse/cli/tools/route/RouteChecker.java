package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.play.ValueFormat;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.runtime.Program;
import java.util.List;

/** Plays one route, and stops at the first line that does not hold. */
final class RouteChecker {
    private final RoutePlayer player;
    private final StoryFile story;

    /** Where the last plain line was found among those heard, which the next must follow. */
    private int lineIndex;

    private int offset;

    RouteChecker(RoutePlayer player, StoryFile story) {
        this.player = player;
        this.story = story;
    }

    /** Throws a {@link RouteFailure} unless the route passes. */
    void check(Route route) {
        if (route.checksNothing()) {
            throw new RouteFailure(
                    RouteCode.CHECKS_NOTHING, 0, "the route checks nothing; add a line that the story should say");
        }
        player.start();
        for (Step step : route.steps()) {
            switch (step.kind()) {
                case SAID -> expectSaid(step);
                case NOT_SAID -> expect(!anyHas(player.heard(), step), step, "not to be said", player.describeHeard());
                case OFFERED ->
                    expect(anyHas(player.choices(), step), step, "to be on offer", player.describeChoices());
                case HOLDS -> expectHolds(step);
                case INPUT -> {
                    player.input(step);
                    lineIndex = 0;
                    offset = 0;
                }
            }
        }
    }

    private void expectSaid(Step step) {
        List<String> heard = player.heard();
        for (; lineIndex < heard.size(); lineIndex++, offset = 0) {
            int found = heard.get(lineIndex).indexOf(step.text(), offset);
            if (found >= 0) {
                offset = found + step.text().length();
                return;
            }
        }
        expect(
                false,
                step,
                anyHas(heard, step) ? "to be said after what the route expects above it" : "to be said",
                player.describeHeard());
    }

    private void expectHolds(Step step) {
        try {
            if (!player.playthrough().holds(step.text(), story)) {
                expect(false, step, "to hold", valuesIn(step.text()));
            }
        } catch (CommandFailure refusal) {
            List<String> reasons = refusal.problems().stream()
                    .flatMap(problem -> problem.text().lines())
                    .toList();
            throw new RouteFailure(
                    RouteCode.BAD_EXPRESSION, step.line(), "cannot evaluate `" + step.text() + "`", reasons);
        }
    }

    private List<String> valuesIn(String expression) {
        List<String> words = List.of(expression.split("[^\\p{L}\\p{N}_]+", 0));
        return story.program().variables().stream()
                .map(Program.Variable::name)
                .filter(words::contains)
                .map(name ->
                        name + " = " + ValueFormat.literal(player.playthrough().evaluate(name, story)))
                .toList();
    }

    private static boolean anyHas(List<String> texts, Step step) {
        return texts.stream().anyMatch(text -> text.contains(step.text()));
    }

    private static void expect(boolean holds, Step step, String expectation, List<String> instead) {
        if (!holds) {
            throw new RouteFailure(
                    RouteCode.CHECK_FAILED, step.line(), "expected `" + step.text() + "` " + expectation, instead);
        }
    }
}
