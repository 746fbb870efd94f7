package dev.dormouse.compiler.internal.translation;

import dev.dormouse.compiler.internal.units.Piece;
import dev.dormouse.compiler.internal.units.Piece.Slot;
import dev.dormouse.compiler.internal.units.SourceUnit;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the source's slot that braces in a translation stand for. Of several that are alike, it looks first among
 * those of the branch being translated, and takes them in order. Any further use repeats the last.
 */
final class SlotFinder {
    final List<Slot> all;

    /** The source's pieces for each branch that is open in the translation, the innermost first. */
    final Deque<List<Piece>> scopes = new ArrayDeque<>();

    BitSet used = new BitSet();

    SlotFinder(SourceUnit unit) {
        all = unit.slots();
    }

    /** One that is sure to have run wherever the translation now stands. */
    @Nullable
    Slot inScope(Predicate<Slot> alike) {
        for (List<Piece> scope : scopes) {
            Slot slot = next(scope, alike);
            if (slot != null) {
                return slot;
            }
        }
        return null;
    }

    @Nullable
    Slot anywhere(Predicate<Slot> alike) {
        Slot slot = inScope(alike);
        return slot != null ? slot : next(all, alike);
    }

    private @Nullable Slot next(List<? extends Piece> pieces, Predicate<Slot> alike) {
        Slot last = null;
        for (Piece piece : pieces) {
            if (piece instanceof Slot slot && alike.test(slot)) {
                if (!used.get(slot.number())) {
                    return slot;
                }
                last = slot;
            }
        }
        return last;
    }

    /** Where a slot's logic ends if a text has it at an index, spaces aside; or else -1. */
    static int endOfLogic(String logic, String text, int start) {
        int at = skipSpaces(text, start);
        for (int i = skipSpaces(logic, 0); i < logic.length(); i = skipSpaces(logic, i + 1)) {
            if (at == text.length() || text.charAt(at) != logic.charAt(i)) {
                return -1;
            }
            at = skipSpaces(text, at + 1);
        }
        return at;
    }

    /** French puts a no-break space before a colon, and editors add it unasked. */
    static int skipSpaces(String text, int from) {
        int at = from;
        while (at < text.length() && (Character.isSpaceChar(text.charAt(at)) || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }
}
