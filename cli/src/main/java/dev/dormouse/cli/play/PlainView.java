package dev.dormouse.cli.play;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.text.SafeText;
import java.util.List;

/** Plain text for a pipe: the story and the answers on standard output, and all else on standard error. */
final class PlainView implements PipeView {
    private final Console console;
    private OfferedChoices listed = OfferedChoices.NONE;

    PlainView(Console console) {
        this.console = console;
    }

    @Override
    public void line(String flow, String text, List<String> tags) {
        if (!text.isEmpty()) {
            console.print(SafeText.ofLines(text) + "\n");
        }
    }

    @Override
    public void end(String flow) {}

    @Override
    public void problem(Problem problem) {
        console.printError(problem.text());
    }

    @Override
    public void answer(Answer answer) {
        for (String line : answer.lines()) {
            console.print(SafeText.of(line) + "\n");
        }
    }

    @Override
    public void note(String text) {
        console.printError(SafeText.of(text) + "\n");
    }

    @Override
    public void update(OfferedChoices offer) {
        if (offer.isOpen() && !offer.matches(listed)) {
            StringBuilder list = new StringBuilder("\n");
            int number = 1;
            for (OfferedChoices.Option option : offer.options()) {
                list.append(number++)
                        .append(". ")
                        .append(SafeText.of(option.text()))
                        .append('\n');
            }
            console.print(list + "\n");
        }
        listed = offer;
    }

    @Override
    public void ready(OfferedChoices offer) {
        update(offer);
    }
}
