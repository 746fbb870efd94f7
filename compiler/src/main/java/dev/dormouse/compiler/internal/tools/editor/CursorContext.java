package dev.dormouse.compiler.internal.tools.editor;

import dev.dormouse.compiler.internal.source.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is being typed at a position.
 *
 * @param start where the word under way starts
 * @param qualifier the names before it, as in {@code knot.stitch.}
 * @param operand the name before the last operator, as in {@code mood == }; empty if there is none
 * @param call the innermost call whose parentheses are open
 */
public record CursorContext(
        Wanted wanted,
        int start,
        List<String> qualifier,
        String operand,
        @Nullable Call call) {
    /** What may be written there. */
    public enum Wanted {
        /** It is prose, a comment, or a name that is being declared. */
        NOTHING,
        /** After the arrow of a divert, a tunnel or a thread. */
        DIVERT_TARGET,
        /** After an arrow in an expression. */
        TARGET_VALUE,
        /** Straight after a {@code ~}. */
        STATEMENT,
        VALUE,
        /** What a {@code VAR} starts as. */
        INITIAL_VALUE,
        /** In a list of several items, or after an operator that tests a list. */
        LIST_ITEM,
        /** After {@code #}. The word under way includes the {@code @}. */
        MARK,
        /** After {@code INCLUDE}. */
        FILE
    }

    /**
     * A call or a divert with arguments.
     *
     * @param argument which argument the position is in, from 0
     */
    public record Call(List<String> path, boolean isDivert, int argument) {}

    /** Reads the text alone, so it works on a half-typed line and needs no compilation. */
    public static CursorContext at(SourceFile file, int offset) {
        return new LineScanner(file, offset).scan();
    }
}
