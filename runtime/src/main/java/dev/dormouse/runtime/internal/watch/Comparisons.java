package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.ListOperators;
import dev.dormouse.runtime.internal.value.Times;
import dev.dormouse.runtime.internal.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out the triggers that must fire before a comparison of a cell with a fixed value can give another result. */
final class Comparisons {
    /** A float holds every whole number below this exactly. */
    private static final float EXACT_FLOATS = 0x1p24f;

    /** Bounds the memory that one comparison with a list takes. */
    private static final int MAX_ITEMS = 8;

    private final WatchIndex index;

    Comparisons(WatchIndex index) {
        this.index = index;
    }

    /** What must happen before a value can turn from true to false, or back. */
    @Nullable
    Term truth(@Nullable Term term, long value) {
        if (term == null || term.cell == null) {
            return term;
        }
        if (term.slope == 0 && (Values.kind(value) == Values.BOOL || value == Values.ofInt(0))) {
            return Term.onFlag(term.cell);
        }
        return compare(Opcode.NOT_EQUAL, term, value, null, Values.ofInt(0), null);
    }

    /** For {@code value operator fixed}, where the value follows a cell. If nothing better is known: any change. */
    @Nullable
    Term compare(
            Opcode operator, Term term, long value, @Nullable Object object, long fixed, @Nullable Object fixedObject) {
        CellIndex cell = Objects.requireNonNull(term.cell);
        boolean equality = operator == Opcode.EQUAL || operator == Opcode.NOT_EQUAL;
        if (SortKeys.isSortable(value)
                && SortKeys.isSortable(fixed)
                && Values.kind(value) == Values.kind(index.valueOf(cell))) {
            return numbers(operator, term, cell, value, fixed);
        }
        if (value == Values.A_LIST && fixed == Values.A_LIST) {
            InkList list = (InkList) Objects.requireNonNull(object);
            InkList other = (InkList) Objects.requireNonNull(fixedObject);
            return equality ? listsEqual(term, cell, list, other) : listsInOrder(term, cell, list, other);
        }
        if (equality
                && !Values.isNumber(value)
                && Values.kind(value) == Values.kind(fixed)
                && !Values.identical(value, object, fixed, fixedObject)) {
            return Term.on(cell, Trigger.Type.MATCHES, SortKeys.hash(fixed, fixedObject));
        }
        return anyChange(term);
    }

    private static @Nullable Term anyChange(Term term) {
        return Term.both(term, null);
    }

    private @Nullable Term numbers(Opcode operator, Term term, CellIndex cell, long value, long fixed) {
        // The keys of the value's type that equal the fixed value. If there are none, the first is above the last.
        long firstEqual;
        long lastEqual;
        if (Values.kind(value) == Values.TIME && Times.toMillis(fixed) != Times.NOT_A_TIME) {
            firstEqual = Times.toMillis(fixed);
            lastEqual = firstEqual;
        } else if (Values.kind(value) == Values.FLOAT && Values.kind(fixed) != Values.TIME) {
            firstEqual = SortKeys.of(Values.ofFloat(Values.toFloat(fixed)));
            lastEqual = firstEqual;
        } else if (Values.isIntOrBool(value | fixed)) {
            firstEqual = (int) fixed;
            lastEqual = firstEqual;
        } else if (Values.isIntOrBool(value) && Values.kind(fixed) == Values.TIME) {
            firstEqual = -Math.floorDiv(-Values.millis(fixed), 1000L);
            lastEqual = Math.floorDiv(Values.millis(fixed), 1000L);
        } else if (Values.isIntOrBool(value) && Math.abs(Values.toFloat(fixed)) < EXACT_FLOATS) {
            firstEqual = (long) Math.ceil(Values.toFloat(fixed));
            lastEqual = (long) Math.floor(Values.toFloat(fixed));
        } else {
            return anyChange(term);
        }

        long key = SortKeys.of(value);
        if (operator == Opcode.EQUAL || operator == Opcode.NOT_EQUAL) {
            if (key != firstEqual || key != lastEqual) {
                if (term.slope == 0 && !index.isClock(cell)) {
                    return Term.on(cell, Trigger.Type.MATCHES, firstEqual);
                }
                return eitherSide(term, cell, value, key < firstEqual ? firstEqual : lastEqual + 1);
            }
            return stayWithin(term, cell, value, key, key);
        }
        return eitherSide(
                term,
                cell,
                value,
                operator == Opcode.LESS || operator == Opcode.GREATER_OR_EQUAL ? firstEqual : lastEqual + 1);
    }

    /** Fires when the value crosses between the keys below a boundary and the others. */
    private @Nullable Term eitherSide(Term term, CellIndex cell, long value, long boundary) {
        long max = maxKey(value);
        return SortKeys.of(value) < boundary
                ? stayWithin(term, cell, value, ~max, Math.min(max, boundary - 1))
                : stayWithin(term, cell, value, Math.max(~max, boundary), max);
    }

    /** Fires when the value leaves a range of keys. A range ends at the limits of the type, where a sum wraps around. */
    private @Nullable Term stayWithin(Term term, CellIndex cell, long value, long lowest, long highest) {
        long key = SortKeys.of(value);
        long cellKey = SortKeys.of(index.valueOf(cell));
        long riseTo = cellKey + (term.slope < 0 ? key - lowest : highest - key) + 1;
        long fallTo = cellKey - (term.slope < 0 ? highest - key : key - lowest) - 1;
        Term rises = riseTo > maxKey(value) ? null : Term.on(cell, Trigger.Type.RISES, riseTo);
        Term falls = fallTo < ~maxKey(value) || index.isClock(cell) ? null : Term.on(cell, Trigger.Type.FALLS, -fallTo);
        return Term.both(term.left, Term.both(rises, falls));
    }

    private static long maxKey(long value) {
        return Values.kind(value) == Values.TIME ? CellLayout.LAST_MILLI : Integer.MAX_VALUE;
    }

    private static @Nullable Term listsEqual(Term term, CellIndex cell, InkList list, InkList fixed) {
        int missing = firstNotIn(fixed, list);
        if (missing != Bytecode.NONE) {
            return Term.on(cell, Trigger.Type.MATCHES, missing);
        }
        int extra = firstNotIn(list, fixed);
        return extra == Bytecode.NONE ? anyChange(term) : Term.on(cell, Trigger.Type.LOSES, extra);
    }

    /** While all of a list lies on one side of another, every ordering of the two keeps its result. */
    private @Nullable Term listsInOrder(Term term, CellIndex cell, InkList list, InkList fixed) {
        ListOperators lists = index.lists;
        if (list.isEmpty() || fixed.isEmpty()) {
            return anyChange(term);
        }
        if (lists.maxValue(list) < lists.minValue(fixed)) {
            return Term.on(cell, Trigger.Type.RISES, lists.minValue(fixed));
        }
        return lists.minValue(list) > lists.maxValue(fixed)
                ? Term.on(cell, Trigger.Type.FALLS, -(long) lists.maxValue(fixed))
                : anyChange(term);
    }

    /** For {@code list ? fixed}, where the list is a cell's value. */
    static @Nullable Term has(CellIndex cell, InkList list, InkList fixed) {
        int missing = firstNotIn(fixed, list);
        return missing == Bytecode.NONE
                ? onEach(cell, Trigger.Type.LOSES, fixed)
                : Term.on(cell, Trigger.Type.MATCHES, missing);
    }

    /** For {@code fixed ? list}, where the list is a cell's value. */
    static @Nullable Term isIn(Term term, CellIndex cell, InkList list, InkList fixed) {
        if (list.countShared(fixed) == 0) {
            return onEach(cell, Trigger.Type.MATCHES, fixed);
        }
        int extra = firstNotIn(list, fixed);
        return extra == Bytecode.NONE ? anyChange(term) : Term.on(cell, Trigger.Type.LOSES, extra);
    }

    private static @Nullable Term onEach(CellIndex cell, Trigger.Type type, InkList items) {
        if (items.size() > MAX_ITEMS) {
            return anyChange(Term.ofCell(cell));
        }
        Term all = null;
        for (int i = 0; i < items.size(); i++) {
            all = Term.both(all, Term.on(cell, type, items.item(i)));
        }
        return all;
    }

    private static int firstNotIn(InkList items, InkList other) {
        for (int i = 0; i < items.size(); i++) {
            if (!other.has(items.item(i))) {
                return items.item(i);
            }
        }
        return Bytecode.NONE;
    }
}
