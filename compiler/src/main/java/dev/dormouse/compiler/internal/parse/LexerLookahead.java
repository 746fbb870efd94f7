package dev.dormouse.compiler.internal.parse;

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

    private final StrippedSource script;
    private @Nullable BracePairs pairs;

    LexerLookahead(StrippedSource script) {
        this.script = script;
    }

    /** The offset of the brace that closes the one at an offset, or {@link BracePairs#UNCLOSED}. */
    int closeOf(int open) {
        if (pairs == null) {
            pairs = new BracePairs(script);
        }
        return pairs.closeOf(open);
    }

    /** Where a run of plain text ends. A backslash takes the next character with it, even a line end. */
    int textEnd(int start, boolean inString, boolean inChoice) {
        for (int i = start; ; i++) {
            boolean ends = switch (script.at(i)) {
                case '{', '}', '|', '#', '\n' -> true;
                case '"' -> inString;
                case '[', ']' -> inChoice && !inString;
                case '-' -> script.at(i + 1) == '>';
                case '<' -> script.at(i + 1) == '>' || script.at(i + 1) == '-';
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

    /** Whether an expression and a colon stand at an offset. */
    boolean isTest(int start) {
        int end = expressionEnd(start);
        return end != NONE && script.at(end) == ':';
    }

    /** Whether the inside of braces is a sequence, given that it starts with no annotation and no line end. */
    boolean isSequence(int start, boolean inString, boolean inChoice) {
        int end = expressionEnd(start);
        if ((end != NONE && script.at(end) == ':') || !hasBar(start)) {
            return false;
        }
        // What reads both ways, such as `{a||b}`, is a sequence.
        return end == NONE || script.at(end) != '}' || readsAsText(start, end, inString, inChoice);
    }

    private boolean hasBar(int start) {
        for (int i = textEnd(start, false, false); ; i = textEnd(i + 1, false, false)) {
            char c = script.at(i);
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
            char c = script.at(i);
            if (c == '{') {
                i = closeOf(i);
            } else if (c == '-' && !inChoice) {
                i = targetEnd(i + 2, end);
                if (script.at(i) != '|' && i < end) {
                    return false;
                }
            } else if (c != '|' && !script.has("<>", i)) {
                return false;
            }
            if (i == BracePairs.UNCLOSED) {
                return false;
            }
        }
        return true;
    }

    private int targetEnd(int start, int limit) {
        int i = pathEnd(script.skipSpaces(start));
        for (int depth = 0; i < limit && (depth > 0 || script.at(i) == '('); i++) {
            if (script.at(i) == '(') {
                depth++;
            } else if (script.at(i) == ')') {
                depth--;
            }
        }
        return script.skipSpaces(i);
    }

    /** The offset after an expression and its trailing spaces, or {@link #NONE}. */
    private int expressionEnd(int start) {
        int depth = 0;
        int i = start;
        while (true) {
            i = prefixesEnd(i);
            if (script.at(i) != '(' && !(script.at(i) == ')' && depth > 0)) {
                int end = valueEnd(i);
                if (end == NONE || (script.at(end) == '(' && !takesArguments(i, end))) {
                    return NONE;
                }
                i = end;
            }
            if (script.at(i) == '(') {
                depth++;
                i++;
                continue;
            }
            for (; depth > 0 && script.at(i) == ')'; depth--) {
                i = script.skipSpaces(i + 1);
            }
            int next = depth > 0 && script.at(i) == ',' ? i + 1 : operatorEnd(i);
            if (next == NONE) {
                return depth == 0 ? i : NONE;
            }
            i = next;
        }
    }

    private int prefixesEnd(int start) {
        int i = script.skipSpaces(start);
        while (true) {
            if (script.at(i) == '!' || (script.at(i) == '-' && script.at(i + 1) != '>')) {
                i = script.skipSpaces(i + 1);
            } else if (script.has("not", i) && script.wordEnd(i) == i + 3) {
                i = script.skipSpaces(i + 3);
            } else {
                return i;
            }
        }
    }

    private int valueEnd(int start) {
        if (script.at(start) == '"') {
            return stringEnd(start + 1);
        }
        int first = script.has("->", start) ? script.skipSpaces(start + 2) : start;
        int word = script.wordEnd(first);
        int digits = digitsEnd(first);
        if (digits < word) {
            return NEVER_VARIABLES.contains(script.text(first, word)) ? NONE : pathEnd(first);
        }
        if (word == first || first != start) {
            return NONE;
        }
        return script.skipSpaces(script.at(digits) == '.' ? digitsEnd(digits + 1) : digits);
    }

    private boolean takesArguments(int start, int end) {
        int word = script.wordEnd(start);
        return script.at(start) == '-' || (digitsEnd(start) < word && script.skipSpaces(word) == end);
    }

    private int digitsEnd(int start) {
        int i = start;
        while (IdentifierChars.isDigit(script.at(i))) {
            i++;
        }
        return i;
    }

    private int pathEnd(int start) {
        int i = start;
        while (digitsEnd(i) < script.wordEnd(i)) {
            i = script.skipSpaces(script.wordEnd(i));
            if (script.at(i) != '.') {
                break;
            }
            i = script.skipSpaces(i + 1);
        }
        return i;
    }

    private int stringEnd(int start) {
        for (int i = textEnd(start, true, false); ; i = textEnd(i + 1, true, false)) {
            char c = script.at(i);
            if (c == '"') {
                return script.skipSpaces(i + 1);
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
        int word = script.wordEnd(start);
        if (word > start) {
            return IdentifierChars.isSpace(script.at(word)) && WORD_OPERATORS.contains(script.text(start, word))
                    ? word
                    : NONE;
        }
        if (script.has("--", start) || script.has("++", start)) {
            return NONE;
        }
        for (String sign : SIGN_OPERATORS) {
            if (script.has(sign, start)) {
                return start + sign.length();
            }
        }
        return NONE;
    }
}
