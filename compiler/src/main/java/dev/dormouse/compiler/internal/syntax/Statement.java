package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One unit of content or logic. Lines are not nodes: a line of text is a run of statements, the last of them a
 * {@link Text} that is a line end. Text is split and trimmed exactly as ink does it, because a shuffle's seed depends
 * on how many things come before it.
 */
public sealed interface Statement extends Node
        permits Weave,
                Conditional,
                Sequence,
                Divert,
                Declaration,
                Statement.Text,
                Statement.Glue,
                Statement.TagStart,
                Statement.TagEnd,
                Statement.Print,
                Statement.TunnelReturn,
                Statement.Temp,
                Statement.Assignment,
                Statement.Increment,
                Statement.CallLine,
                Statement.Return,
                Statement.Todo,
                Statement.Broken {

    /**
     * Literal text with its escapes resolved, or a line end. A line end spans the line that it ends. One follows
     * every line of text that does not start with a tag, and every {@code ~} line with a call anywhere in it.
     */
    record Text(Span span, String text) implements Statement {
        public static final String LINE_END = "\n";

        public boolean isLineEnd() {
            return text.equals(LINE_END);
        }
    }

    /** {@code <>} */
    record Glue(Span span) implements Statement {}

    /**
     * {@code #}. What is printed from here to the next {@link TagEnd} is the tag. A tag that starts inside braces may
     * end only after them, so the two need not be in the same list.
     */
    record TagStart(Span span) implements Statement {}

    /** The unwritten end of a tag. */
    record TagEnd(Span span) implements Statement {}

    /** {@code {value}} */
    record Print(Span span, Expression value) implements Statement {}

    /** {@code ->->}, or {@code ->-> onward} to go elsewhere than back. */
    record TunnelReturn(Span span, @Nullable Divert onward) implements Statement {}

    /** {@code ~ temp name = value} */
    record Temp(Span span, Name name, Expression value) implements Statement {}

    /** {@code ~ name = value} */
    record Assignment(Span span, Name name, Expression value) implements Statement {}

    /** {@code ~ name += amount} or {@code -=}. {@code ++} and {@code --} have the amount 1. */
    record Increment(Span span, Name name, boolean subtracts, Expression amount) implements Statement {}

    /** {@code ~ function()}, whose result is dropped. */
    record CallLine(Span span, Expression.Call call) implements Statement {}

    /** {@code ~ return value} */
    record Return(Span span, @Nullable Expression value) implements Statement {}

    /** A note to self, which the parser has reported. It prints nothing, and excuses a loose end. */
    record Todo(Span span, String note) implements Statement {}

    /**
     * Source whose error the parser has reported. So that one mistake gives one error, later passes should assume the
     * best: that it diverts, and that it declares each of {@code names}.
     */
    record Broken(Span span, List<String> names) implements Statement {}
}
