package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.source.SourceFile;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The scans that tell what a brace or a dash starts. Ink finds out by parsing each guess in turn. These only skim, and
 * never enter inner braces.
 */
final class LexerLookahead {
    private static final int NONE = -1;

    private static final Set<String> NEVER_VARIABLES =
            Set.of("return", "else", "VAR", "CONST", "temp", "LIST", "function");
    private static final Set<String> WORD_OPERATORS = Set.of("and", "or", "has", "hasnt", "mod");
    private static final String[] SIGN_OPERATORS = {
        "&&", "||", "==", ">=", "<=", "!=", "!?", "<", ">", "?", "^", "+", "-", "*", "/", "%"
    };

    private final StrippedSource source;
    private @Nullable BracePairs pairs;

    LexerLookahead(StrippedSource source) {
        this.source = source;
    }

    /** The offset of the brace that closes the one at an offset, or {@link BracePairs#UNCLOSED}. */
    int closeOf(int open) {
        if (pairs == null) {
            pairs = new BracePairs(source);
        }
        return pairs.closeOf(open);
    }

    /** Where a run of plain text ends. A backslash takes the next character with it, even a line end. */
    int textEnd(int start, boolean inString, boolean inChoice) {
        for (int i = source.skipSmallWords(start); ; i = source.skipSmallWords(i + 1)) {
            boolean ends = switch (source.at(i)) {
                case '{', '}', '|', '#', '\n' -> true;
                case '"' -> inString;
                case '[', ']' -> inChoice && !inString;
                case '-' -> source.at(i + 1) == '>';
                case '<' -> source.at(i + 1) == '>' || source.at(i + 1) == '-';
                case '\\' -> {
                    i++;
                    yield false;
                }
                default -> false;
            };
            if (ends) {
                return i;
            }
        }
    }

    /** Whether a text is one expression. */
    static boolean isExpression(String text) {
        return new LexerLookahead(new StrippedSource(new SourceFile("", text))).expressionEnd(0) == text.length();
    }

    /** Whether an expression and a colon stand at an offset. */
    boolean isTest(int start) {
        int end = expressionEnd(start);
        return end != NONE && source.at(end) == ':';
    }

    /** Whether the inside of braces is a sequence, given that it starts with no annotation and no line end. */
    boolean isSequence(int start, boolean inString, boolean inChoice) {
        int end = expressionEnd(start);
        if ((end != NONE && source.at(end) == ':') || !hasBar(start)) {
            return false;
        }
        // What reads both ways, such as `{a||b}`, is a sequence.
        return end == NONE || source.at(end) != '}' || readsAsText(start, end, inString, inChoice);
    }

    private boolean hasBar(int start) {
        for (int i = textEnd(start, false, false); ; i = textEnd(i + 1, false, false)) {
            char c = source.at(i);
            if (c == '{') {
                i = closeOf(i);
            }
            if (c == '|' || c == '}' || c == '\n' || i == BracePairs.UNCLOSED) {
                return c == '|';
            }
        }
    }

    /** Whether an expression is also text and diverts between bars. */
    private boolean readsAsText(int start, int end, boolean inString, boolean inChoice) {
        for (int i = textEnd(start, inString, inChoice); i < end; i = textEnd(i + 1, inString, inChoice)) {
            char c = source.at(i);
            if (c == '{') {
                i = closeOf(i);
            } else if (c == '-' && !inChoice) {
                i = targetEnd(i + 2, end);
                if (source.at(i) != '|' && i < end) {
                    return false;
                }
            } else if (c != '|' && !source.has("<>", i)) {
                return false;
            }
            if (i == BracePairs.UNCLOSED) {
                return false;
            }
        }
        return true;
    }

    private int targetEnd(int start, int limit) {
        int i = pathEnd(source.skipSpaces(start));
        for (int depth = 0; i < limit && (depth > 0 || source.at(i) == '('); i++) {
            if (source.at(i) == '(') {
                depth++;
            } else if (source.at(i) == ')') {
                depth--;
            }
        }
        return source.skipSpaces(i);
    }

    /** The offset after an expression and its trailing spaces, or {@link #NONE}. */
    private int expressionEnd(int start) {
        int depth = 0;
        int i = start;
        while (true) {
            i = prefixesEnd(i);
            if (source.at(i) != '(' && !(source.at(i) == ')' && depth > 0)) {
                int end = valueEnd(i);
                if (end == NONE || (source.at(end) == '(' && !takesArguments(i, end))) {
                    return NONE;
                }
                i = end;
            }
            if (source.at(i) == '(') {
                depth++;
                i++;
                continue;
            }
            for (; depth > 0 && source.at(i) == ')'; depth--) {
                i = source.skipSpaces(i + 1);
            }
            int next = depth > 0 && source.at(i) == ',' ? i + 1 : operatorEnd(i);
            if (next == NONE) {
                return depth == 0 ? i : NONE;
            }
            i = next;
        }
    }

    private int prefixesEnd(int start) {
        int i = source.skipSpaces(start);
        while (true) {
            if (source.at(i) == '!' || (source.at(i) == '-' && source.at(i + 1) != '>')) {
                i = source.skipSpaces(i + 1);
            } else if (source.has("not", i) && source.wordEnd(i) == i + 3) {
                i = source.skipSpaces(i + 3);
            } else {
                return i;
            }
        }
    }

    private int valueEnd(int start) {
        if (source.at(start) == '"') {
            return stringEnd(start + 1);
        }
        int first = source.has("->", start) ? source.skipSpaces(start + 2) : start;
        int word = source.wordEnd(first);
        int digits = digitsEnd(first);
        if (digits < word) {
            return NEVER_VARIABLES.contains(source.text(first, word)) ? NONE : pathEnd(first);
        }
        if (word == first || first != start) {
            return NONE;
        }
        return source.skipSpaces(source.at(digits) == '.' ? digitsEnd(digits + 1) : digits);
    }

    private boolean takesArguments(int start, int end) {
        int word = source.wordEnd(start);
        return source.at(start) == '-' || (digitsEnd(start) < word && source.skipSpaces(word) == end);
    }

    private int digitsEnd(int start) {
        int i = start;
        while (IdentifierChars.isDigit(source.at(i))) {
            i++;
        }
        return i;
    }

    private int pathEnd(int start) {
        int i = start;
        while (digitsEnd(i) < source.wordEnd(i)) {
            i = source.skipSpaces(source.wordEnd(i));
            if (source.at(i) != '.') {
                break;
            }
            i = source.skipSpaces(i + 1);
        }
        return i;
    }

    private int stringEnd(int start) {
        for (int i = textEnd(start, true, false); ; i = textEnd(i + 1, true, false)) {
            char c = source.at(i);
            if (c == '"') {
                return source.skipSpaces(i + 1);
            }
            if (c == '{') {
                i = closeOf(i);
            }
            if (c == '|' || c == '}' || c == '\n' || i == BracePairs.UNCLOSED) {
                return NONE;
            }
        }
    }

    private int operatorEnd(int start) {
        int word = source.wordEnd(start);
        if (word > start) {
            return IdentifierChars.isSpace(source.at(word)) && WORD_OPERATORS.contains(source.text(start, word))
                    ? word
                    : NONE;
        }
        if (source.has("--", start) || source.has("++", start)) {
            return NONE;
        }
        for (String sign : SIGN_OPERATORS) {
            if (source.has(sign, start)) {
                return start + sign.length();
            }
        }
        return NONE;
    }
}
