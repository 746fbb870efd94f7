package dev.dormouse.compiler.internal.layout;

import dev.dormouse.runtime.internal.program.InkPathEntry;

/**
 * An index in one of ink's containers, at which one of ink's own saves can resume.
 *
 * @param shift what to add to the index for ink's formats before 21
 * @param operands for a call, as {@link InkPathEntry} describes them
 */
public record InkPosition(InkPathEntry kind, InkContainer container, int index, int shift, String operands) {
    /** The same position, with these values waiting. */
    public InkPosition withOperands(CharSequence waiting) {
        int first = 0;
        while (first < waiting.length() && waiting.charAt(first) == InkPathEntry.KEPT) {
            first++;
        }
        return first == waiting.length()
                ? this
                : new InkPosition(
                        kind,
                        container,
                        index,
                        shift,
                        waiting.subSequence(first, waiting.length()).toString());
    }
}
