package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BlockContext;
import dev.dormouse.compiler.internal.parse.InkParser.HeadingContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/**
 * Reports a line's first mistake and skips the rest of that line, with any block that it opens. The line keeps the
 * exception, and a last child that covers all its source.
 */
final class ErrorRecovery implements ANTLRErrorStrategy {
    private final BuildState state;
    private final StrippedSource source;
    private final ContextLexer lexer;
    private final LazyTokens tokens;

    ErrorRecovery(BuildState state, ContextLexer lexer, LazyTokens tokens) {
        this.state = state;
        this.source = state.source();
        this.lexer = lexer;
        this.tokens = tokens;
    }

    /** The offset at which a line with a mistake ends. */
    static int endOf(ParserRuleContext broken) {
        return broken.getToken(InkLexer.BLANK, 0).getSymbol().getStopIndex() + 1;
    }

    @Override
    public void recover(Parser parser, RecognitionException error) {
        ParserRuleContext line = parser.getContext();
        if (!(line instanceof LineContext || line instanceof HeadingContext)) {
            throw error;
        }
        Token found = error.getOffendingToken();
        new SyntaxError(state, lexer.lookahead(), (ParserRuleContext) error.getCtx(), tokens.previous(), found)
                .report();

        int[] blocks = lexer.unwindTo(blocksAround(line));
        int end = found.getStartIndex();
        if (found.getType() != Token.EOF && found.getType() != InkLexer.KNOT && found.getType() != InkLexer.STITCH) {
            end = skipLine((InkParser) parser, line.start.getStartIndex(), found, blocks);
            // Nothing more would be shown, and recovering from an error costs more than parsing a line.
            lexer.resumeAt(state.hasTooManyErrors() ? Integer.MAX_VALUE : end);
            tokens.dropNext();
        }
        CommonToken skipped = new CommonToken(InkLexer.BLANK);
        skipped.setStopIndex(end - 1);
        line.addChild(parser.createTerminalNode(line, skipped));
    }

    private static int blocksAround(ParserRuleContext line) {
        int count = 0;
        for (ParserRuleContext rule = line; rule != null; rule = rule.getParent()) {
            count += rule instanceof BlockContext ? 1 : 0;
        }
        return count;
    }

    private int skipLine(InkParser parser, int start, Token found, int[] blocks) {
        LexerLookahead lookahead = lexer.lookahead();
        // If an outer block lacks its brace, it is likelier that braces on this line have taken it than that they
        // reach so far.
        boolean trustPairs = true;
        int blockEnd = BracePairs.UNCLOSED;
        for (int brace : blocks) {
            blockEnd = lookahead.closeOf(brace);
            trustPairs &= blockEnd != BracePairs.UNCLOSED;
        }
        int errorOffset = found.getStartIndex();
        int lineEnd = source.lineEnd(errorOffset);
        int i = start;
        for (; i < errorOffset || (source.at(i) != '\n' && i != blockEnd); i++) {
            if (source.at(i) == '\\') {
                i++;
            } else if (source.at(i) == '{' && trustPairs && belongTogether(i, lookahead.closeOf(i))) {
                int close = lookahead.closeOf(i);
                if (i < lineEnd && lineEnd < close && found.getType() != InkLexer.TOO_DEEP) {
                    checkBlock(parser, i, lineEnd, blocks.length);
                }
                i = close;
            }
        }
        return i;
    }

    /** A brace left open and a stray one pair up by chance, unless they look like a block or a wrapped line. */
    private boolean belongTogether(int open, int close) {
        if (close == BracePairs.UNCLOSED) {
            return false;
        }
        for (int i = open; source.at(i) != '\n'; i++) {
            if (i == close || source.at(i) == ':' || source.at(i) == '|') {
                return true;
            }
        }
        return source.beforeSpaces(close) == '\n' || close < source.lineEnd(source.lineEnd(open) + 1);
    }

    /** Parses the rest of a block whose first line has an error, to report the errors in its other lines. */
    private void checkBlock(InkParser parser, int brace, int lineEnd, int blocks) {
        if (source.beforeSpaces(lineEnd) == ':'
                && source.lineEnd(brace) == lineEnd
                && lexer.resumeInBlock(brace, lineEnd)) {
            tokens.dropNext();
            try {
                parser.block();
            } catch (RecognitionException unclosed) {
                // The block as a whole is known to be broken, and its lines have reported their own mistakes.
            }
            lexer.unwindTo(blocks);
        }
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw new InputMismatchException(parser);
    }

    @Override
    public void reset(Parser parser) {}

    @Override
    public void sync(Parser parser) {}

    @Override
    public boolean inErrorRecoveryMode(Parser parser) {
        return false;
    }

    @Override
    public void reportMatch(Parser parser) {}

    @Override
    public void reportError(Parser parser, RecognitionException error) {}
}
