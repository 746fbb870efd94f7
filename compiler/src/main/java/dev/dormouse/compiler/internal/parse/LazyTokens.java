package dev.dormouse.compiler.internal.parse;

import java.util.Objects;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/**
 * Asks the lexer for a token only when the parser looks at it. ANTLR's own streams read ahead, which would not let
 * recovery move the lexer. This one cannot rewind, so a grammar that needs a second token to decide fails at once.
 */
final class LazyTokens implements TokenStream {
    private final Lexer lexer;
    private @Nullable Token previous;
    private @Nullable Token next;
    private int index;

    LazyTokens(Lexer lexer) {
        this.lexer = lexer;
    }

    /** Forgets the token that the parser has looked at, after the lexer has been moved. */
    void dropNext() {
        next = null;
    }

    /** The token that was consumed last, of which there is one as soon as a line has begun. */
    Token previous() {
        return Objects.requireNonNull(previous);
    }

    Token next() {
        if (next == null) {
            next = lexer.nextToken();
        }
        return next;
    }

    @Override
    public @Nullable Token LT(int ahead) {
        return switch (ahead) {
            case 1 -> next();
            case -1 -> previous;
            default -> throw unsupported();
        };
    }

    @Override
    public int LA(int ahead) {
        Token token = LT(ahead);
        return token == null ? Token.INVALID_TYPE : token.getType();
    }

    @Override
    public void consume() {
        previous = next();
        next = null;
        index++;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public TokenSource getTokenSource() {
        return lexer;
    }

    @Override
    public String getSourceName() {
        return lexer.getSourceName();
    }

    @Override
    public int mark() {
        throw unsupported();
    }

    @Override
    public void release(int marker) {
        throw unsupported();
    }

    @Override
    public void seek(int position) {
        throw unsupported();
    }

    @Override
    public int size() {
        throw unsupported();
    }

    @Override
    public Token get(int position) {
        throw unsupported();
    }

    @Override
    public String getText() {
        throw unsupported();
    }

    @Override
    public String getText(Interval interval) {
        throw unsupported();
    }

    @Override
    public String getText(RuleContext rule) {
        throw unsupported();
    }

    @Override
    public String getText(Token start, Token stop) {
        throw unsupported();
    }

    private static UnsupportedOperationException unsupported() {
        return new UnsupportedOperationException("only the previous token and the next are kept");
    }
}
