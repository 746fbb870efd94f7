package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.OfferedChoices;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Turns all that the player shows into styled rows that fit the terminal, with no control codes in them. */
final class Renderer {
    private static final String MAIN_FLOW = "main";
    private static final String CARET = "> ";
    private static final int MAX_NAME_LENGTH = 24;
    private static final int MAX_NAME_WORDS = 3;

    private final Palette palette;
    private final TerminalOutput output;
    private final InlineMarkup markup;

    Renderer(Palette palette, TerminalOutput output) {
        this.palette = palette;
        this.output = output;
        this.markup = new InlineMarkup(palette);
    }

    void addName(String player) {
        markup.addName(player);
    }

    /** The bar that runs down the left of all that a flow says, unless the flow is {@code main}. */
    AttributedString bar(String flow) {
        return flow.equals(MAIN_FLOW) ? AttributedString.EMPTY : styled("│ ", palette.speakerStyle(flow));
    }

    List<AttributedString> heading(String flow) {
        return flow.equals(MAIN_FLOW)
                ? List.of()
                : wrap(styled(flow, palette.speakerStyle(flow)), bar(flow), bar(flow));
    }

    List<AttributedString> speech(String flow, String text, List<String> tags) {
        int nameEnd = endOfName(text);
        AttributedStringBuilder line = new AttributedStringBuilder();
        if (nameEnd > 0) {
            line.append(styled(text.substring(0, nameEnd), palette.speakerStyle(text.substring(0, nameEnd - 1))));
        }
        line.append(markup.render(text.substring(nameEnd), AttributedStyle.DEFAULT));
        AttributedString bar = bar(flow);
        return wrap(
                tagged(line, tags),
                bar,
                nameEnd > 0 ? AttributedString.join(AttributedString.EMPTY, bar, spaces(2)) : bar);
    }

    List<AttributedString> choices(OfferedChoices offer) {
        List<AttributedString> rows = new ArrayList<>();
        if (offer.isOpen() && !offer.flow().equals(MAIN_FLOW)) {
            rows.addAll(wrap(styled(offer.flow(), palette.speakerStyle(offer.flow())), spaces(2), spaces(2)));
        }
        int marginWidth = ("  " + offer.options().size() + ". ").length();
        int number = 1;
        for (OfferedChoices.Option option : offer.options()) {
            String label = number++ + ". ";
            rows.addAll(wrap(
                    tagged(
                            new AttributedStringBuilder().append(markup.render(option.text(), AttributedStyle.DEFAULT)),
                            option.tags()),
                    styled(" ".repeat(marginWidth - label.length()) + label, palette.bold()),
                    spaces(marginWidth)));
        }
        return rows;
    }

    AttributedString caret() {
        return styled(CARET, palette.bold());
    }

    /** What the player typed or picked, as it stays in the transcript. */
    List<AttributedString> echo(String input, boolean picked) {
        return wrap(
                picked ? markup.render(input, palette.faint()) : styled(input, palette.faint()),
                styled(CARET, palette.faint()),
                spaces(CARET.length()));
    }

    List<AttributedString> note(String text) {
        return wrap(styled(text, palette.faint()), AttributedString.EMPTY, AttributedString.EMPTY);
    }

    List<AttributedString> answer(List<String> lines) {
        List<AttributedString> rows = new ArrayList<>();
        for (String line : lines) {
            rows.addAll(wrap(plain(line), spaces(2), spaces(6)));
        }
        return rows;
    }

    List<AttributedString> problem(Problem problem) {
        List<AttributedString> rows = new ArrayList<>();
        for (String line : problem.text().split("\n", 0)) {
            int headEnd = rows.isEmpty() ? line.indexOf(':') + 1 : 0;
            AttributedString text = new AttributedStringBuilder()
                    .append(styled(line.substring(0, headEnd), palette.problem(problem.isError())))
                    .append(plain(line.substring(headEnd)))
                    .toAttributedString();
            // Source and its underline must break at the same column, so they are left for the terminal to fold.
            boolean excerpt = !rows.isEmpty() && line.contains(" |");
            rows.addAll(excerpt ? List.of(text) : wrap(text, AttributedString.EMPTY, spaces(4)));
        }
        return rows;
    }

    /** Where the colon of a leading {@code Name:} ends, or 0. */
    private static int endOfName(String text) {
        int colon = text.indexOf(": ");
        if (colon < 1 || colon > MAX_NAME_LENGTH || InlineMarkup.mayHoldMarkup(text.substring(0, colon))) {
            return 0;
        }
        String[] words = text.substring(0, colon).split(" ", -1);
        for (String word : words) {
            if (word.isEmpty() || !Character.isLetterOrDigit(word.codePointAt(0))) {
                return 0;
            }
        }
        boolean capitalised = Character.isLetter(text.codePointAt(0))
                && !Character.isLowerCase(text.codePointAt(0))
                && !Character.isLowerCase(words[words.length - 1].codePointAt(0));
        return capitalised && words.length <= MAX_NAME_WORDS ? colon + 1 : 0;
    }

    private AttributedString tagged(AttributedStringBuilder text, List<String> tags) {
        for (String tag : tags) {
            text.append(text.length() == 0 ? "" : " ").append(styled("#" + tag, palette.faint()));
        }
        return text.toAttributedString();
    }

    private List<AttributedString> wrap(AttributedString text, AttributedString firstMargin, AttributedString margin) {
        // Terminals disagree on where the cursor goes after the last column, so that one stays empty.
        return WordWrap.rows(text, firstMargin, margin, output.columns() - 1);
    }

    private static AttributedString spaces(int count) {
        return new AttributedString(" ".repeat(count));
    }

    private static AttributedString plain(String text) {
        return styled(text, AttributedStyle.DEFAULT);
    }

    private static AttributedString styled(String text, AttributedStyle style) {
        return new AttributedString(InlineMarkup.safe(text), style);
    }
}
