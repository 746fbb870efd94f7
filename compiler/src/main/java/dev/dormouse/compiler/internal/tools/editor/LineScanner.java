package dev.dormouse.compiler.internal.tools.editor;

import dev.dormouse.compiler.internal.parse.SourceScanner;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.tools.editor.CursorContext.Wanted;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a line up to the cursor, to tell prose from logic. The lexer cannot do this, since it settles what an opening
 * brace means by looking for the closing one, which has not been typed yet.
 */
final class LineScanner {
    private static final Pattern BULLETS = Pattern.compile("[ \\t]*+(?:(?:[*+]|-(?!>))[ \\t]*+)*+");
    private static final Pattern LABEL = Pattern.compile("\\([^()]*+(\\)[ \\t]*+)?");
    private static final Pattern NO_LOGIC =
            Pattern.compile("=|TODO\\b|(?:LIST|EXTERNAL|CONST)[ \\t]|(?:VAR|~[ \\t]*temp)[ \\t][^=]*$");
    private static final Pattern SEQUENCE =
            Pattern.compile("[ \\t]*+(?:[!&~$]|(?:(?:stopping|cycle|once|shuffle)[ \\t]*+)++:)");
    private static final Pattern MARK = Pattern.compile("#[ \\t]*(@[a-zA-Z]*)$");
    private static final Pattern LIST_OPERATOR = Pattern.compile("(?:[?^]|[ \\t)]has(?:nt)?)[ \\t(]*$");
    private static final Set<String> OPERATOR_WORDS = Set.of("and", "or", "not", "has", "hasnt", "mod", "return");

    private enum Mode {
        TEXT,
        STRING,
        CODE,
        PARENTHESES
    }

    /** The line itself, or something that is open in it. */
    private static final class Frame {
        Mode mode;
        final int start;
        int commas;

        Frame(Mode mode, int start) {
            this.mode = mode;
            this.start = start;
        }
    }

    /** The file up to the cursor, with spaces in place of its comments. */
    private final String text;

    private final int lineStart;
    private final boolean inComment;
    private final Deque<Frame> open = new ArrayDeque<>();

    /** Where a brace would open a choice's condition. */
    private int conditionStart = -1;

    LineScanner(SourceFile file, int offset) {
        StringBuilder blanked = new StringBuilder(offset).append(file.text(), 0, offset);
        boolean within = false;
        for (Span comment : SourceScanner.comments(file)) {
            for (int i = comment.start(); i < Math.min(comment.end(), offset); i++) {
                blanked.setCharAt(i, blanked.charAt(i) == '\n' ? '\n' : ' ');
            }
            within |= comment.start() < offset
                    && (offset < comment.end()
                            || (offset == comment.end() && !comment.text().endsWith("*/")));
        }
        text = blanked.toString();
        lineStart = file.lineStart(file.lineAt(offset));
        inComment = within;
    }

    CursorContext scan() {
        int first = endOf(BULLETS, lineStart);
        String bullets = text.substring(lineStart, first).strip();
        boolean branch = bullets.equals("-") && isInConditionalBlock();
        if (!bullets.isEmpty() && !branch && text.startsWith("(", first)) {
            Matcher label = LABEL.matcher(text).region(first, text.length());
            if (!label.lookingAt() || label.group(1) == null) {
                return simple(Wanted.NOTHING, text.length());
            }
            first = label.end();
        }
        boolean choice = bullets.contains("*") || bullets.contains("+");
        if (inComment || (!choice && endOf(NO_LOGIC, first) >= 0)) {
            return simple(Wanted.NOTHING, text.length());
        } else if (!choice && text.startsWith("INCLUDE ", first)) {
            return simple(Wanted.FILE, skipSpaces(first + "INCLUDE".length()));
        }
        boolean declaration = !choice && (text.startsWith("VAR ", first) || text.startsWith("VAR\t", first));
        boolean logic = !choice && text.startsWith("~", first);
        conditionStart = choice ? first : -1;
        open.push(new Frame(logic || declaration || branch ? Mode.CODE : Mode.TEXT, first));
        for (int i = first; i < text.length(); i++) {
            i = isInCode() ? readCode(i) : readText(i);
        }
        return classify(logic ? first : -1, declaration);
    }

    /** Whether the innermost braces that earlier lines left open hold a conditional, whose dashes start tests. */
    private boolean isInConditionalBlock() {
        int depth = 0;
        for (int i = lineStart - 1; i >= 0 && !text.startsWith("\n=", i); i--) {
            char c = i > 0 && text.charAt(i - 1) == '\\' ? ' ' : text.charAt(i);
            if (c == '}') {
                depth++;
            } else if (c == '{' && depth-- == 0) {
                return endOf(SEQUENCE, i + 1) < 0;
            }
        }
        return false;
    }

    /** Returns the last offset that it has read. */
    private int readText(int at) {
        switch (text.charAt(at)) {
            case '\\' -> {
                return at + 1;
            }
            case '{' ->
                open.push(new Frame(at != conditionStart && endOf(SEQUENCE, at + 1) >= 0 ? Mode.TEXT : Mode.CODE, at));
            case '}' -> closeBraces(at);
            case '"' -> closeIf(Mode.STRING);
            case '(' -> {
                if (isAfterArrow(pathStart(skipSpacesBack(at)))) {
                    open.push(new Frame(Mode.PARENTHESES, at));
                }
            }
            default -> {}
        }
        return at;
    }

    private int readCode(int at) {
        Frame frame = open.element();
        switch (text.charAt(at)) {
            case '"' -> open.push(new Frame(Mode.STRING, at));
            case '(' -> open.push(new Frame(Mode.PARENTHESES, at));
            case ')' -> closeIf(Mode.PARENTHESES);
            case ',' -> frame.commas++;
            case '}' -> closeBraces(at);
            case ':', '|' -> {
                if (text.startsWith("||", at)) {
                    return at + 1;
                }
                frame.mode = Mode.TEXT;
            }
            default -> {}
        }
        return at;
    }

    private void closeIf(Mode mode) {
        if (open.element().mode == mode) {
            open.pop();
        }
    }

    private void closeBraces(int at) {
        while (open.size() > 1) {
            int start = open.pop().start;
            if (text.charAt(start) == '{') {
                conditionStart = start == conditionStart ? skipSpaces(at + 1) : conditionStart;
                return;
            }
        }
    }

    private CursorContext classify(int tilde, boolean declaration) {
        int word = wordStart(text.length());
        int path = pathStart(text.length());
        Matcher mark = MARK.matcher(text).region(lineStart, text.length());
        if (!isInCode() && mark.find() && !text.startsWith("\\", mark.start() - 1)) {
            return simple(Wanted.MARK, mark.start(1));
        }
        Frame frame = open.element();
        Wanted wanted = declaration ? Wanted.INITIAL_VALUE : Wanted.VALUE;
        if (isAfterArrow(path)) {
            wanted = isInCode() ? Wanted.TARGET_VALUE : Wanted.DIVERT_TARGET;
        } else if (!isInCode()) {
            wanted = Wanted.NOTHING;
        } else if (tilde >= 0 && skipSpaces(tilde + 1) == path) {
            wanted = Wanted.STATEMENT;
        } else if ((frame.mode == Mode.PARENTHESES && callAt(frame) == null && (frame.commas > 0 || declaration))
                || LIST_OPERATOR.matcher(text).region(lineStart, path).find()) {
            wanted = Wanted.LIST_ITEM;
        }
        List<String> qualifier = path == word ? List.of() : names(path, word - 1);
        CursorContext.Call call = open.stream()
                .map(this::callAt)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return new CursorContext(wanted, word, qualifier, operandBefore(path), call);
    }

    private CursorContext.@Nullable Call callAt(Frame frame) {
        if (frame.mode != Mode.PARENTHESES) {
            return null;
        }
        int end = skipSpacesBack(frame.start);
        int start = pathStart(end);
        return start == end || OPERATOR_WORDS.contains(text.substring(start, end))
                ? null
                : new CursorContext.Call(names(start, end), isAfterArrow(start), frame.commas);
    }

    private String operandBefore(int at) {
        Frame frame = open.element();
        int operator = frame.mode == Mode.PARENTHESES && callAt(frame) == null ? frame.start : at;
        int end = operator;
        while (end > lineStart && " \t=!<>?^+-".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        if (text.substring(wordStart(end), end).matches("has|hasnt")) {
            end = skipSpacesBack(wordStart(end));
        }
        return text.substring(wordStart(end), end);
    }

    private boolean isAfterArrow(int at) {
        int arrow = skipSpacesBack(at) - 2;
        return arrow >= lineStart
                && !text.startsWith("\\", arrow - 1)
                && (text.startsWith("->", arrow) || isThread(arrow));
    }

    /** In logic, {@code <-} means "less than minus". */
    private boolean isThread(int arrow) {
        return text.startsWith("<-", arrow)
                && open.stream()
                        .filter(frame -> frame.start <= arrow)
                        .findFirst()
                        .map(frame -> frame.mode == Mode.TEXT)
                        .orElse(false);
    }

    private boolean isInCode() {
        Mode mode = open.element().mode;
        return mode == Mode.CODE || mode == Mode.PARENTHESES;
    }

    private List<String> names(int start, int end) {
        return List.of(text.substring(start, end).split("\\.", -1));
    }

    private int wordStart(int end) {
        int start = end;
        while (start > lineStart && SourceScanner.isInName(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private int pathStart(int end) {
        int start = wordStart(end);
        while (start > lineStart && text.charAt(start - 1) == '.') {
            start = wordStart(start - 1);
        }
        return start;
    }

    private int skipSpaces(int from) {
        int at = from;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    private int skipSpacesBack(int from) {
        int at = from;
        while (at > lineStart && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '\t')) {
            at--;
        }
        return at;
    }

    /** Where a match that starts at an offset ends, or -1. */
    private int endOf(Pattern pattern, int from) {
        Matcher matcher = pattern.matcher(text).region(from, text.length());
        return matcher.lookingAt() ? matcher.end() : -1;
    }

    private static CursorContext simple(Wanted wanted, int start) {
        return new CursorContext(wanted, start, List.of(), "", null);
    }
}
