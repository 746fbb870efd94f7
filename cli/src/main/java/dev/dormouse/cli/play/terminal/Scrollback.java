package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.View;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** The text that scrolls away above the prompt, in paragraphs. It is printed in bunches, to spare redrawing. */
final class Scrollback implements View {
    private static final int MAX_HELD_ROWS = 500;

    private final Renderer typesetter;
    private final TerminalOutput page;
    private final List<AttributedString> held = new ArrayList<>();

    /** The flow whose words came last, or empty if something else did. */
    private String speaker = "";

    /** What was entered, until it is known whether to show it as typed or as the choice that it picked. */
    private String input = "";

    Scrollback(Renderer typesetter, TerminalOutput page) {
        this.typesetter = typesetter;
        this.page = page;
    }

    void typed(String line) {
        input = line;
    }

    @Override
    public void picked(OfferedChoices.Option option) {
        input = option.text();
    }

    @Override
    public void line(String flow, String text, List<String> tags) {
        if (text.isEmpty() && tags.isEmpty()) {
            return;
        }
        echo();
        if (flow.equals(speaker)) {
            held.add(typesetter.bar(flow));
        } else {
            paragraph(typesetter.heading(flow));
        }
        speaker = flow;
        add(typesetter.speech(flow, text, tags));
    }

    @Override
    public void end(String flow) {}

    @Override
    public void problem(Problem problem) {
        remark(typesetter.problem(problem));
    }

    @Override
    public void answer(Answer answer) {
        remark(typesetter.answer(answer.lines()));
    }

    @Override
    public void note(String text) {
        remark(typesetter.note(text));
    }

    /** Adds rows that are not the story's own. A reply stands right under its question. */
    void remark(List<AttributedString> rows) {
        if (echo()) {
            add(rows);
        } else {
            paragraph(rows);
        }
    }

    /** Prints what is held, and returns whether there was any. */
    boolean flush() {
        echo();
        if (held.isEmpty()) {
            return false;
        }
        page.print(held);
        held.clear();
        return true;
    }

    private boolean echo() {
        if (input.isEmpty()) {
            return false;
        }
        String entered = input;
        input = "";
        paragraph(typesetter.echo(entered));
        return true;
    }

    private void paragraph(List<AttributedString> rows) {
        speaker = "";
        held.add(AttributedString.EMPTY);
        add(rows);
    }

    private void add(List<AttributedString> rows) {
        held.addAll(rows);
        if (held.size() > MAX_HELD_ROWS) {
            flush();
        }
    }
}
