package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.View;
import java.util.List;

/** Discards a run's output. Its {@link RunRecorder} records what the report needs. */
final class SilentView implements View {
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
