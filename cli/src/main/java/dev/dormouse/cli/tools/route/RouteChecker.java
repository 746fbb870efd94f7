package dev.dormouse.cli.tools.route;

import java.util.List;

/** Plays one route, and stops at the first line that does not hold. */
final class RouteChecker {
    private final RoutePlayer player;
    private final Expressions expressions;

    /** Where the last plain line was found among those heard, which the next must follow. */
    private int lineIndex;

    private int offset;

    RouteChecker(RoutePlayer player, Expressions expressions) {
        this.player = player;
        this.expressions = expressions;
    }

    /** Throws a {@link RouteFailure} unless the route passes. */
    void check(Route route) {
        if (route.steps().stream().allMatch(step -> step.kind() == Step.Kind.INPUT)) {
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
                case HOLDS -> expressions.check(step, player.playthrough());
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
