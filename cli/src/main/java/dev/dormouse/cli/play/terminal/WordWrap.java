package dev.dormouse.cli.play.terminal;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.WCWidth;

/** Breaks text into rows: at spaces, between wide characters, and inside a word only if it fills a row. */
final class WordWrap {
    /** Punctuation that must not start a row in Chinese or Japanese. */
    private static final String CLOSING_PUNCTUATION = "、。，．！？：；）」』】〉》ー";

    private WordWrap() {}

    /** Rows of at most {@code columns} cells, margins included. The two margins are for the first row and the rest. */
    static List<AttributedString> rows(
            AttributedString text, AttributedString firstMargin, AttributedString margin, int columns) {
        List<AttributedString> rows = new ArrayList<>();
        int start = 0;
        do {
            AttributedString lead = rows.isEmpty() ? firstMargin : margin;
            int end = endOfRow(text, start, columns - lead.columnLength());
            rows.add(new AttributedStringBuilder()
                    .append(lead)
                    .append(text.subSequence(start, withoutFinalSpaces(text, start, end)))
                    .toAttributedString());
            start = end;
            while (start < text.length() && text.charAt(start) == ' ') {
                start++;
            }
        } while (start < text.length());
        return rows;
    }

    private static int endOfRow(AttributedString text, int start, int room) {
        int lastBreak = start;
        int used = 0;
        int previousCells = 0;
        for (int i = start; i < text.length(); ) {
            int c = text.codePointAt(i);
            int cells = Math.max(0, WCWidth.wcwidth(c));
            boolean besideWide = cells > 0 && (cells == 2 || previousCells == 2) && CLOSING_PUNCTUATION.indexOf(c) < 0;
            if (c == ' ' || besideWide) {
                lastBreak = i;
            }
            used += cells;
            if (used > room && cells > 0 && i > start) {
                return lastBreak > start ? lastBreak : i;
            }
            previousCells = cells;
            i += Character.charCount(c);
        }
        return text.length();
    }

    private static int withoutFinalSpaces(AttributedString text, int start, int end) {
        int last = end;
        while (last > start && text.charAt(last - 1) == ' ') {
            last--;
        }
        return last;
    }
}
