package dev.dormouse.cli.play;

import dev.dormouse.cli.console.Problem;
import java.util.List;

/** Discards all output: for play that nobody watches, or as the base of a view that wants only some of it. */
public class SilentView implements View {
    @Override
    public void line(String flow, String text, List<String> tags) {}

    @Override
    public void end(String flow) {}

    @Override
    public void problem(Problem problem) {}

    @Override
    public void answer(Answer answer) {}

    @Override
    public void note(String text) {}
}
