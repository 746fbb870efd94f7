package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/**
 * A file without its comments, with a map from its offsets back to the file's. Past its end it reads as line ends, so
 * every scan stops and the last line needs no line end of its own.
 */
final class StrippedSource {
    private final SourceFile file;
    private final String text;

    /** The same characters. The scans read each several times, and until Java has optimised them an array is far faster. */
    private final char[] chars;

    private int length;

    // Each range that was kept starts at an offset here, and at an offset in the file.
    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList fileStarts = new IntArrayList();

    private final List<Span> comments = new ArrayList<>();
    private int unclosedComment = -1;

    /** The range that held the last offset asked for, and so probably holds the next. */
    private int range;

    /** As in ink, a comment may start anywhere, in a string or after a backslash too, and keeps its line ends. */
    StrippedSource(SourceFile file) {
        this.file = file;
        String fileText = file.text();
        chars = fileText.toCharArray();
        int from = 0;
        for (int slash = fileText.indexOf('/'); slash >= 0; slash = fileText.indexOf('/', Math.max(from, slash + 1))) {
            int end = commentEnd(fileText, slash);
            if (end > slash) {
                comments.add(new Span(file, slash, end));
                keep(from, slash);
                for (int i = slash; i < end; i++) {
                    if (fileText.charAt(i) == '\n') {
                        keep(i, i + 1);
                    }
                }
                from = end;
            }
        }
        starts.add(length);
        fileStarts.add(from);
        append(from, fileText.length());
        text = from == 0 ? fileText : new String(chars, 0, length);
    }

    private int commentEnd(String fileText, int slash) {
        if (fileText.startsWith("//", slash)) {
            int lineEnd = fileText.indexOf('\n', slash);
            return lineEnd < 0 ? fileText.length() : lineEnd;
        }
        // To ink, a comment with nothing in it is text: see `emptyCommentIsText`.
        if (!fileText.startsWith("/*", slash) || fileText.startsWith("*/", slash + 2)) {
            return slash;
        }
        int close = fileText.indexOf("*/", slash + 2);
        if (close < 0) {
            unclosedComment = slash;
            return fileText.length();
        }
        return close + 2;
    }

    private void keep(int from, int to) {
        if (from < to) {
            starts.add(length);
            fileStarts.add(from);
            append(from, to);
        }
    }

    private void append(int from, int to) {
        System.arraycopy(chars, from, chars, length, to - from);
        length += to - from;
    }

    SourceFile file() {
        return file;
    }

    List<Span> comments() {
        return comments;
    }

    /** The offset in the file of a comment that runs to its end, or -1. */
    int unclosedComment() {
        return unclosedComment;
    }

    int length() {
        return length;
    }

    char at(int offset) {
        return offset < length ? chars[offset] : '\n';
    }

    boolean has(String expected, int offset) {
        return offset >= 0 && at(offset) == expected.charAt(0) && text.startsWith(expected, offset);
    }

    /** The first offset from this one on whose character is neither a small letter nor a space. */
    int skipSmallWords(int offset) {
        int end = offset;
        while (end < length && ((chars[end] >= 'a' && chars[end] <= 'z') || chars[end] == ' ')) {
            end++;
        }
        return end;
    }

    String text() {
        return text;
    }

    String text(int start, int end) {
        return text.substring(Math.min(start, text.length()), Math.min(end, text.length()));
    }

    String text(Token token) {
        return text(token.getStartIndex(), token.getStopIndex() + 1);
    }

    int skipSpaces(int offset) {
        int end = offset;
        while (IdentifierChars.isSpace(at(end))) {
            end++;
        }
        return end;
    }

    /** The last character before an offset that is not a space. */
    char beforeSpaces(int offset) {
        int i = offset - 1;
        while (i >= 0 && IdentifierChars.isSpace(at(i))) {
            i--;
        }
        return i < 0 ? '\n' : at(i);
    }

    /** The end of the run of letters and digits at an offset, which may be empty. */
    int wordEnd(int offset) {
        int end = offset;
        while (IdentifierChars.isInName(at(end))) {
            end++;
        }
        return end;
    }

    int lineEnd(int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? Math.max(offset, text.length()) : end;
    }

    Span span(int start, int end) {
        int first = inFile(start);
        return new Span(
                file,
                first,
                end > start ? Math.min(inFile(end - 1) + 1, file.text().length()) : first);
    }

    Edit replace(int start, int end, String replacement) {
        return new Edit(span(start, end), replacement);
    }

    Edit replace(Lookalikes.Match match) {
        return replace(match.start(), match.end(), match.meant());
    }

    Edit insert(int offset, String inserted) {
        return replace(offset, offset, inserted);
    }

    /** The span without the white space that it ends in. */
    Span trimmedSpan(int start, int end) {
        int last = end;
        while (last > start && (IdentifierChars.isSpace(at(last - 1)) || at(last - 1) == '\n')) {
            last--;
        }
        return span(start, last);
    }

    Span span(Token token) {
        return trimmedSpan(token.getStartIndex(), token.getStopIndex() + 1);
    }

    Span span(ParserRuleContext rule) {
        return trimmedSpan(rule.start.getStartIndex(), rule.stop.getStopIndex() + 1);
    }

    private int inFile(int offset) {
        int[] sorted = starts.elements();
        if (offset < sorted[range] || (range + 1 < starts.size() && offset >= sorted[range + 1])) {
            int found = Arrays.binarySearch(sorted, 0, starts.size(), offset);
            range = found >= 0 ? found : -found - 2;
        }
        return Math.min(
                fileStarts.getInt(range) + offset - sorted[range], file.text().length());
    }
}
