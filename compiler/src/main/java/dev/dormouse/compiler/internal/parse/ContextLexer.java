package dev.dormouse.compiler.internal.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;

/**
 * The actions of {@code InkLexer.g4}, and the stack of what is open. A closing token that fits nothing is passed on
 * unchanged, for the parser to refuse.
 */
public abstract class ContextLexer extends Lexer {
    private enum Kind {
        LOGIC,
        SEQUENCE,
        CONDITIONAL_BLOCK,
        SEQUENCE_BLOCK,
        CHOICE_CONDITION,
        BRANCH_TEST,
        PARENTHESES,
        STRING,
        NOTHING;

        boolean isBlock() {
            return this == CONDITIONAL_BLOCK || this == SEQUENCE_BLOCK;
        }
    }

    /** An open brace, parenthesis or string, and the state to go back to when it closes. */
    private record OpenConstruct(Kind kind, int offset, int mode, boolean inString, boolean inChoice) {}

    private final StrippedSource source;
    private final LexerLookahead lookahead;
    private final List<OpenConstruct> openConstructs = new ArrayList<>();
    private int nestingLimit;
    private boolean inString;
    private boolean inChoice;

    ContextLexer(CharStream input) {
        super(input);
        source = ((StrippedSourceStream) input).source();
        lookahead = new LexerLookahead(source);
    }

    void limitNesting(int limit) {
        nestingLimit = limit;
    }

    LexerLookahead lookahead() {
        return lookahead;
    }

    /** Shortens the token to its first {@code count} characters; the rest are read again. */
    void keep(int count) {
        _input.seek(_tokenStartCharIndex + count);
    }

    void retryIn(int mode) {
        keep(0);
        mode(mode);
        skip();
    }

    void endLine() {
        inChoice = false;
        inString = false;
        mode(DEFAULT_MODE);
    }

    void startChoice() {
        inChoice = true;
    }

    /** Dashes are a gather, except in a block, where they start a branch. */
    void readDashes() {
        if (source.at(_input.index()) == '>' && source.at(_input.index() - 1) == '-') {
            _input.seek(_input.index() - 1);
        }
        if (!innermost().isBlock()) {
            mode(InkLexer.LABELLED);
            return;
        }
        setType(InkLexer.BRANCH);
        if (innermost() == Kind.CONDITIONAL_BLOCK) {
            readBranchTest(source.skipSpaces(_tokenStartCharIndex + 1));
        }
    }

    private void readBranchTest(int start) {
        if (source.has("else", start) && source.at(source.skipSpaces(start + 4)) == ':') {
            setType(InkLexer.ELSE);
            _input.seek(source.skipSpaces(start + 4) + 1);
        } else if (lookahead.isTest(start)) {
            setType(InkLexer.CASE);
            keep(1);
            open(Kind.BRANCH_TEST, InkLexer.OPERAND, DEFAULT_MODE);
        }
    }

    void endLabel() {
        if (inChoice) {
            skipLineBreak();
        }
        mode(modeAfterLabel());
    }

    void retryAfterLabel() {
        retryIn(modeAfterLabel());
    }

    private int modeAfterLabel() {
        return inChoice ? InkLexer.CONDITIONS : DEFAULT_MODE;
    }

    /** A choice may go on in the next line after its label, and after each condition. */
    private void skipLineBreak() {
        int end = source.skipSpaces(_input.index());
        _input.seek(end < source.length() && source.at(end) == '\n' ? end + 1 : end);
    }

    void openCondition() {
        // A condition is code, in which brackets mean nothing.
        open(Kind.CHOICE_CONDITION, InkLexer.OPERAND, InkLexer.CONDITIONS);
        inChoice = false;
    }

    void openBraces() {
        if (!atLineEnd() && lookahead.isSequence(_input.index(), inString, inChoice)) {
            setType(InkLexer.SEQUENCE);
            open(Kind.SEQUENCE, InkLexer.CONTENT, InkLexer.CONTENT);
        } else {
            open(Kind.LOGIC, blockOr(InkLexer.OPERAND), InkLexer.CONTENT);
        }
    }

    void openSequence() {
        open(Kind.SEQUENCE, blockOr(InkLexer.CONTENT), InkLexer.CONTENT);
    }

    void endTest() {
        if (innermost() == Kind.BRANCH_TEST) {
            close();
        } else if (innermost() == Kind.LOGIC) {
            mode(blockOr(InkLexer.CONTENT));
        }
    }

    private int blockOr(int inlineMode) {
        return atLineEnd() ? InkLexer.BLOCK_START : inlineMode;
    }

    private boolean atLineEnd() {
        return source.at(source.skipSpaces(_input.index())) == '\n';
    }

    void startBlock() {
        OpenConstruct braces = openConstructs.remove(openConstructs.size() - 1);
        Kind kind = braces.kind() == Kind.SEQUENCE ? Kind.SEQUENCE_BLOCK : Kind.CONDITIONAL_BLOCK;
        openConstructs.add(
                new OpenConstruct(kind, braces.offset(), braces.mode(), braces.inString(), braces.inChoice()));
        endLine();
    }

    void closeBlock() {
        if (innermost().isBlock()) {
            close();
        } else {
            setType(InkLexer.PROSE);
            keep(0);
            mode(InkLexer.CONTENT);
        }
    }

    void closeBraces() {
        if (innermost() == Kind.CHOICE_CONDITION) {
            close();
            skipLineBreak();
            _input.seek(source.skipSpaces(_input.index()));
        } else if (innermost() == Kind.LOGIC || innermost() == Kind.SEQUENCE) {
            close();
        }
    }

    void openParenthesis(int modeAfter) {
        setType(InkLexer.OPEN_PAREN);
        open(Kind.PARENTHESES, InkLexer.OPERAND, modeAfter);
    }

    void closeParenthesis() {
        if (innermost() == Kind.PARENTHESES) {
            mode(openConstructs.remove(openConstructs.size() - 1).mode());
        }
    }

    void openString() {
        open(Kind.STRING, InkLexer.CONTENT, InkLexer.OPERATOR);
        inString = true;
    }

    void refuseInString() {
        if (inString) {
            setType(InkLexer.STRAY);
        }
    }

    void readTextUnlessInString() {
        if (!inString) {
            readText();
        } else if (innermost() == Kind.STRING) {
            close();
            // Until its braces close, ink forgets an outer string: see `quotesAreTextAfterAnInnerString`.
            inString = false;
        }
    }

    void readTextUnlessInChoice() {
        if (!inChoice || inString) {
            readText();
        }
    }

    /** Most of a story is prose, so a run of it is one token, found without the cost of ANTLR's automaton. */
    void readText() {
        setType(InkLexer.TEXT);
        _input.seek(lookahead.textEnd(_tokenStartCharIndex, inString, inChoice));
    }

    private Kind innermost() {
        return openConstructs.isEmpty()
                ? Kind.NOTHING
                : openConstructs.get(openConstructs.size() - 1).kind();
    }

    private void open(Kind kind, int modeInside, int modeAfter) {
        if (openConstructs.size() >= nestingLimit) {
            setType(InkLexer.TOO_DEEP);
        }
        openConstructs.add(new OpenConstruct(kind, _tokenStartCharIndex, modeAfter, inString, inChoice));
        mode(modeInside);
    }

    private void close() {
        OpenConstruct closed = openConstructs.remove(openConstructs.size() - 1);
        inString = closed.inString();
        inChoice = closed.inChoice();
        mode(closed.mode());
    }

    /**
     * Forgets all that is open inside the outermost blocks.
     *
     * @return the offsets of the braces of the blocks that stay open, outermost first
     */
    int[] unwindTo(int blocks) {
        int[] offsets = new int[blocks];
        int kept = 0;
        for (int found = 0; found < blocks; kept++) {
            if (openConstructs.get(kept).kind().isBlock()) {
                offsets[found++] = openConstructs.get(kept).offset();
            }
        }
        openConstructs.subList(kept, openConstructs.size()).clear();
        return offsets;
    }

    /** Goes on at an offset as at the start of a line. */
    void resumeAt(int offset) {
        _input.seek(offset);
        _hitEOF = false;
        endLine();
    }

    /** Goes on at a line end as if a conditional block had been opened by a brace, unless that would be too deep. */
    boolean resumeInBlock(int brace, int lineEnd) {
        if (openConstructs.size() >= nestingLimit) {
            return false;
        }
        resumeAt(lineEnd);
        openConstructs.add(new OpenConstruct(Kind.LOGIC, brace, InkLexer.CONTENT, false, false));
        mode(InkLexer.BLOCK_START);
        return true;
    }
}
