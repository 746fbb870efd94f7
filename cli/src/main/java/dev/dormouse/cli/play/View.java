package dev.dormouse.cli.play;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.runtime.Line;
import java.util.List;

/** Shows what a session does. It accepts untrusted text, and escapes it itself. */
public interface View {
    /** A flow said something. */
    void line(String flow, String text, List<String> tags);

    /** The same, with the ids of the units that made the line. Only a program is told those. */
    default void line(String flow, String text, List<String> tags, List<String> ids) {
        line(flow, text, tags);
    }

    /** A line that at least one of several players hears. Only a program is told those that the reader does not. */
    default void line(AddressedLine said) {
        if (said.to().contains(said.reader())) {
            Line line = said.line();
            line(line.flow().name(), line.text(), line.tags(), line.ids());
        }
    }

    /** The story may print this name, which is never markup. */
    default void playerNamed(String player) {}

    /** Another player has the keyboard now. */
    default void switchedTo(String player) {}

    /** Play has jumped to another moment, by a restart, a load or an undo. */
    default void jumped() {}

    /** Whether input is read even when play is over. */
    default boolean readsAfterEnd() {
        return false;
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
