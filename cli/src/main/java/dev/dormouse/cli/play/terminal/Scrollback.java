package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.AddressedLine;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.View;
import dev.dormouse.runtime.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedString;

/** The text that scrolls away above the prompt, in paragraphs. It is printed in batches, to reduce redrawing. */
final class Scrollback implements View {
    private static final int MAX_BUFFERED_ROWS = 500;
    private static final int MAX_MISSED_LINES = 100;

    private final Renderer renderer;
    private final TerminalOutput output;
    private final List<AttributedString> buffered = new ArrayList<>();
    private final Map<String, Deque<Line>> missed = new HashMap<>();

    /** The flow whose words came last, or empty if something else did. */
    private String speaker = "";

    /** What was entered, until it is known whether to show it as typed or as the choice that it picked. */
    private String input = "";

    private boolean inputIsChoice;

    Scrollback(Renderer renderer, TerminalOutput output) {
        this.renderer = renderer;
        this.output = output;
    }

    void typed(String line) {
        input = line;
        inputIsChoice = false;
    }

    @Override
    public void picked(OfferedChoices.Option option) {
        input = option.text();
        inputIsChoice = true;
    }

    @Override
    public void playerNamed(String player) {
        renderer.addName(player);
    }

    @Override
    public void line(String flow, String text, List<String> tags) {
        if (text.isEmpty() && tags.isEmpty()) {
            return;
        }
        echo();
        if (flow.equals(speaker)) {
            buffered.add(renderer.bar(flow));
        } else {
            paragraph(renderer.heading(flow));
        }
        speaker = flow;
        add(renderer.speech(flow, text, tags));
    }

    /** People who share a keyboard read what they have missed when it comes to them. */
    @Override
    public void line(AddressedLine said) {
        View.super.line(said);
        for (String player : said.to()) {
            if (!player.equals(said.reader())) {
                Deque<Line> lines = missed.computeIfAbsent(player, unused -> new ArrayDeque<>());
                lines.addLast(said.line());
                if (lines.size() > MAX_MISSED_LINES) {
                    lines.removeFirst();
                }
            }
        }
    }

    @Override
    public void switchedTo(String player) {
        Deque<Line> lines = missed.remove(player);
        for (Line line : lines == null ? List.<Line>of() : lines) {
            line(line.flow().name(), line.text(), line.tags());
        }
    }

    @Override
    public void jumped() {
        missed.clear();
    }

    @Override
    public void end(String flow) {}

    @Override
    public void problem(Problem problem) {
        addMessage(renderer.problem(problem));
    }

    @Override
    public void answer(Answer answer) {
        addMessage(renderer.answer(answer.lines()));
    }

    @Override
    public void note(String text) {
        addMessage(renderer.note(text));
    }

    /** Adds rows that are not story text. A reply goes directly under the command that asked for it. */
    void addMessage(List<AttributedString> rows) {
        if (echo()) {
            add(rows);
        } else {
            paragraph(rows);
        }
    }

    /** Prints what is held, and returns whether there was any. */
    boolean flush() {
        echo();
        if (buffered.isEmpty()) {
            return false;
        }
        output.print(buffered);
        buffered.clear();
        return true;
    }

    private boolean echo() {
        if (input.isEmpty()) {
            return false;
        }
        String entered = input;
        input = "";
        paragraph(renderer.echo(entered, inputIsChoice));
        return true;
    }

    private void paragraph(List<AttributedString> rows) {
        speaker = "";
        buffered.add(AttributedString.EMPTY);
        add(rows);
    }

    private void add(List<AttributedString> rows) {
        buffered.addAll(rows);
        if (buffered.size() > MAX_BUFFERED_ROWS) {
            flush();
        }
    }
}
