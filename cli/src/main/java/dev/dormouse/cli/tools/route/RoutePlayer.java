package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.AddressedLine;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.PlayerCommand;
import dev.dormouse.cli.play.SilentView;
import dev.dormouse.cli.play.local.LocalSession;
import dev.dormouse.cli.play.local.Playthrough;
import dev.dormouse.cli.storyfile.StoryFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a route's inputs to the same session as {@code play} uses, and keeps what is said in answer. */
final class RoutePlayer extends SilentView {
    /** The audience is null in a game of one. */
    private record Said(String text, @Nullable List<String> audience) {}

    /** The ids of the lines that anyone heard, and of the choices that were taken. */
    final Set<String> seenIds = new HashSet<>();

    private final LocalSession session;
    private final CommandInterpreter interpreter;
    private final List<Said> said = new ArrayList<>();
    private final List<Problem> errors = new ArrayList<>();

    RoutePlayer(StoryFile file, Route route) {
        session = new LocalSession(file, route.seed(), false, false);
        session.startWith(route.players());
        interpreter = new CommandInterpreter(session, this);
    }

    void start() {
        session.start(this, () -> {});
        failOnErrors(0);
    }

    Playthrough playthrough() {
        return session.playthrough();
    }

    /** What the player at the keyboard has heard since the last input. */
    List<String> heard() {
        String player = playthrough().players().current();
        return said.stream()
                .filter(line -> line.audience() == null || line.audience().contains(player))
                .map(Said::text)
                .toList();
    }

    List<String> choices() {
        return session.offer().options().stream()
                .map(OfferedChoices.Option::text)
                .toList();
    }

    /** Whether an input only passes the keyboard on. What was said then stays, to be checked as another player. */
    static boolean onlySwitches(Step input) {
        return CommandInterpreter.firstWord(input.text()).equals(PlayerCommand.AS.word());
    }

    void input(Step input) {
        if (!onlySwitches(input)) {
            said.clear();
        }
        String text = input.text();
        if (text.startsWith(":") && !CommandInterpreter.firstWord(text).equals(Step.PICK)) {
            interpreter.submit(text, session.offer());
        } else {
            int number = text.startsWith(":") ? numberAfterPick(input) : numberOf(Step.unescape(text), input.line());
            interpreter.submit(String.valueOf(number), session.offer());
        }
        failOnErrors(input.line());
    }

    private static int numberAfterPick(Step input) {
        try {
            return Integer.parseInt(input.text().substring(Step.PICK.length()).strip());
        } catch (NumberFormatException e) {
            throw new RouteFailure(RouteCode.MALFORMED, input.line(), "write that as `" + Step.PICK + " NUMBER`");
        }
    }

    private int numberOf(String text, int line) {
        List<String> choices = choices();
        List<String> matches = choices.contains(text)
                ? List.of(text)
                : choices.stream().filter(choice -> choice.contains(text)).toList();
        if (matches.size() != 1) {
            throw new RouteFailure(
                    RouteCode.CANNOT_PICK,
                    line,
                    (matches.isEmpty() ? "no choice has `" : "more than one choice has `") + text + "` in it",
                    describeChoices());
        }
        return choices.indexOf(matches.get(0)) + 1;
    }

    List<String> describeChoices() {
        return list(choices(), "on offer:", "no choices are on offer");
    }

    List<String> describeHeard() {
        return list(heard(), "said since the last input:", "nothing was said since the last input");
    }

    private static List<String> list(List<String> items, String heading, String ifEmpty) {
        List<String> lines = new ArrayList<>(List.of(items.isEmpty() ? ifEmpty : heading));
        items.forEach(item -> lines.add("  " + item));
        return lines;
    }

    private void failOnErrors(int line) {
        if (!errors.isEmpty()) {
            List<String> details =
                    errors.stream().flatMap(error -> error.text().lines()).toList();
            throw new RouteFailure(
                    RouteCode.STORY_FAILED,
                    line,
                    line == 0 ? "the story went wrong as it started" : "this input led to an error",
                    details);
        }
    }

    @Override
    public void line(String flow, String text, List<String> tags) {
        line(flow, text, tags, List.of());
    }

    @Override
    public void line(String flow, String text, List<String> tags, List<String> ids) {
        add(text, ids, null);
    }

    @Override
    public void line(AddressedLine line) {
        add(line.line().text(), line.line().ids(), line.to());
    }

    private void add(String text, List<String> ids, @Nullable List<String> audience) {
        seenIds.addAll(ids);
        text.lines().filter(line -> !line.isBlank()).forEach(line -> said.add(new Said(line.strip(), audience)));
    }

    @Override
    public void picked(OfferedChoices.Option option) {
        seenIds.addAll(option.ids());
    }

    @Override
    public void problem(Problem problem) {
        if (problem.isError() || problem.code().equals(CliCode.NEVER_SETTLES.id())) {
            errors.add(problem);
        }
    }
}
