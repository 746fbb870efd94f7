package dev.dormouse.cli.play;

import dev.dormouse.cli.console.Problem;
import java.util.List;

/** Shows what a session does. It accepts untrusted text, and escapes it itself. */
public interface View {
    /** A flow said something. */
    void line(String flow, String text, List<String> tags);

    /** The same, with the ids of the units that made the line. Only a program is told those. */
    default void line(String flow, String text, List<String> tags, List<String> ids) {
        line(flow, text, tags);
    }

    /** The player's pick is about to go to the session. */
    default void picked(OfferedChoices.Option option) {}

    /** A flow finished or faulted. */
    void end(String flow);

    void problem(Problem problem);

    default void problems(List<Problem> problems) {
        for (Problem problem : problems) {
            problem(problem);
        }
    }

    void answer(Answer answer);

    /** A remark for a person, such as that a file was saved. Programs are not told. */
    void note(String text);
}
