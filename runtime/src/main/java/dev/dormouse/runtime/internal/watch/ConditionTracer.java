package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.TargetUse;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.Operators;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.Times;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Dependencies;
import dev.dormouse.runtime.internal.vm.EvaluationListener;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Frames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows a check, and works out its triggers: while none of them fires, the same check gives the same result.
 *
 * <p>It keeps a {@link Term} beside each value on the stack. A term that decides a branch, the result, or whether an
 * instruction faults is kept. One that is dropped, such as the other side of a false "and", leaves only a trigger on
 * the types of its cells. An instruction that has no case here keeps all that it uses, so a new one is safe.
 */
final class ConditionTracer implements EvaluationListener {
    private static final int READ = 1;
    private static final int HAS_TRIGGER = 2;
    private static final int ANY_CHANGE = 4;

    private final Executable program;
    private final int[] code;
    private final WatchIndex index;
    private final Comparisons comparisons;
    private final List<CellIndex> cellsRead = new ArrayList<>();

    /** By slot, counted from the frame that the condition starts in. Null from {@link #used} up. */
    private @Nullable Term[] terms = new Term[16];

    private int used;
    private int base;
    private @Nullable Trigger triggers;

    /** Whether the read that the current instruction makes has been given a term already. */
    private boolean readHasTerm;

    ConditionTracer(Executable program, WatchIndex index) {
        this.program = program;
        this.index = index;
        code = program.bytecode().code();
        comparisons = new Comparisons(index);
    }

    /** Forgets all that has been traced. */
    void clear() {
        for (int i = 0; i < cellsRead.size(); i++) {
            cellsRead.get(i).traceFlags = 0;
        }
        cellsRead.clear();
        triggers = null;
    }

    /**
     * The triggers of all conditions since the last {@link #clear}, linked as siblings.
     *
     * @param onAnyChange whether the values read matter too, and not only the results
     */
    @Nullable
    Trigger takeTriggers(boolean onAnyChange) {
        for (int i = 0; i < cellsRead.size(); i++) {
            CellIndex cell = cellsRead.get(i);
            if (onAnyChange) {
                keepAnyChange(cell);
            } else if ((cell.traceFlags & HAS_TRIGGER) == 0) {
                keep(new Trigger(cell, Trigger.Type.CHANGES_TYPE, 0));
            }
        }
        Trigger taken = triggers;
        clear();
        return taken;
    }

    /** Adds a trigger for when the clock reaches a time. */
    void until(long millis) {
        keep(new Trigger(index.of(program.layout().clock()), Trigger.Type.RISES, millis));
    }

    @Override
    public void begin(int frame) {
        base = frame;
    }

    @Override
    public void end(ValueStack stack) {
        keep(takeTruth(stack, stack.size - 1));
        Arrays.fill(terms, 0, used, null);
        used = 0;
    }

    @Override
    public void close() {
        keepAll();
        readHasTerm = false;
    }

    @Override
    public void read(int cell) {
        if (!readHasTerm) {
            keepAnyChange(index.of(cell));
        }
    }

    @Override
    public void readRow(Dependencies row) {
        keepAnyChange(index.of(row));
    }

    @Override
    public void beforeInstruction(int address, ValueStack stack, int frame) {
        Opcode opcode = Opcode.of(code[address]);
        int operand = opcode.length() > 1 ? code[address + 1] : 0;
        int top = stack.size - 1;
        readHasTerm = false;
        if (opcode.firstOperand() == Operand.TEMP && operand >= program.slotCount(program.scopeAt(address))) {
            // A temp with no slot has no term either.
            keepAll();
            return;
        }
        switch (opcode) {
            case GET_GLOBAL -> readCell(operand, top + 1);
            case GET_VISITS -> readCell(program.layout().visits(operand), top + 1);
            case NOW -> readCell(program.layout().clock(), top + 1);
            case TURNS -> readCell(program.layout().turns(), top + 1);
            case PLAYERS -> readCell(program.layout().players(), top + 1);
            case TABLE_GET -> readKey(operand, TableKey.of(stack.slots[top], stack.objects[top]), top);
            case RUNNING ->
                readKey(
                        program.layout().flows(),
                        Values.kind(stack.slots[top]) == Values.PLACE
                                ? (Object) (int) stack.slots[top]
                                : stack.slots[top] == Values.A_STRING ? stack.objects[top] : null,
                        top);
            case GET_TEMP -> getTemp(stack.slots[frame + operand], frame + operand, top + 1);
            case SET_TEMP, DECLARE_TEMP -> setTemp(stack, frame + operand);
            case DUPLICATE -> put(top + 1, get(top));
            case POP -> take(top);
            case JUMP_IF_FALSE, JUMP_IF_TRUE -> keep(takeTruth(stack, top));
            case NOT -> put(top, takeTruth(stack, top));
            case AND, OR -> logical(opcode == Opcode.OR, stack, top);
            case EQUAL, NOT_EQUAL, LESS, GREATER, LESS_OR_EQUAL, GREATER_OR_EQUAL, HAS, HAS_NOT ->
                compare(opcode, stack, top);
            case ADD, SUBTRACT -> add(opcode == Opcode.SUBTRACT, stack, top);
            case DIVIDE, MODULO -> {
                keep(take(top));
                put(top - 1, Term.both(take(top - 1), null));
            }
            case MULTIPLY, MIN, MAX, POW, INTERSECT -> put(top - 1, Term.both(take(top - 1), take(top)));
            case NEGATE,
                    FLOOR,
                    CEILING,
                    INT,
                    FLOAT,
                    LIST_MIN,
                    LIST_MAX,
                    LIST_ALL,
                    LIST_COUNT,
                    LIST_VALUE,
                    LIST_INVERT -> put(top, Term.both(take(top), null));
            case CALL -> call(code[address + 2], top);
            case RETURN -> leave(frame, top);
            case CHOICE, CONDITION_END -> {}
            default -> keepOperands(opcode, top);
        }
    }

    private void keepOperands(Opcode opcode, int top) {
        if (opcode.effects().targetUse() != TargetUse.NONE || (!opcode.fallsThrough() && opcode != Opcode.JUMP)) {
            // It may lay the frames out anew.
            keepAll();
        } else {
            for (int i = 0; i < opcode.fixedPops(); i++) {
                keep(take(top - i));
            }
        }
    }

    private void readCell(int cell, int slot) {
        if (!program.isLocal(cell)) {
            CellIndex read = index.of(cell);
            flag(read, READ);
            put(slot, Term.ofCell(read));
            readHasTerm = true;
        }
    }

    /** With no key, the instruction is about to fault. */
    private void readKey(int cell, @Nullable Object key, int slot) {
        keep(take(slot));
        if (key != null) {
            CellIndex read = index.of(cell, key);
            flag(read, READ);
            put(slot, Term.ofCell(read));
        }
    }

    private void getTemp(long held, int temp, int slot) {
        if (Values.kind(held) == Values.GLOBAL_REF) {
            readCell((int) held, slot);
        } else if (Values.kind(held) == Values.TEMP_REF) {
            keepAll();
        } else {
            put(slot, get(temp));
        }
    }

    /** An empty list takes on the origins of the one that it replaces, so then the old value matters too. */
    private void setTemp(ValueStack stack, int temp) {
        if (Values.isReference(stack.slots[temp]) || stack.slots[temp] == Values.A_LIST) {
            keepAll();
        } else {
            put(temp, take(stack.size - 1));
        }
    }

    private void call(int arguments, int top) {
        for (int slot = top; slot > top - arguments; slot--) {
            put(slot + Frames.HEADER, take(slot));
        }
    }

    /** A policy's function leaves its result where it is. */
    private void leave(int frame, int top) {
        if (frame != base) {
            Term result = take(top);
            for (int slot = frame; slot < top; slot++) {
                take(slot);
            }
            put(frame - Frames.HEADER, result);
        }
    }

    /** One side that is false decides an "and", and one that is true decides an "or". */
    private void logical(boolean deciding, ValueStack stack, int top) {
        Term left = takeTruth(stack, top - 1);
        Term right = takeTruth(stack, top);
        boolean leftDecides = decides(deciding, stack, top - 1);
        boolean rightDecides = decides(deciding, stack, top);
        if (leftDecides && rightDecides) {
            put(top - 1, left == null || right == null ? null : right.noise.compareTo(left.noise) < 0 ? right : left);
        } else {
            put(top - 1, leftDecides ? left : rightDecides ? right : Term.both(left, right));
        }
    }

    /** A divert target has no truth, and it is for the instruction itself to report that. */
    private static boolean decides(boolean deciding, ValueStack stack, int slot) {
        long value = stack.slots[slot];
        return (Values.isNumber(value) || value == Values.A_LIST || value == Values.A_STRING)
                && Operators.isTrue(value, stack.objects[slot]) == deciding;
    }

    private @Nullable Term takeTruth(ValueStack stack, int slot) {
        return comparisons.truth(take(slot), stack.slots[slot]);
    }

    private void compare(Opcode operator, ValueStack stack, int top) {
        boolean onLeft = followsLeft(top);
        int slot = onLeft ? top - 1 : top;
        int fixedSlot = onLeft ? top : top - 1;
        Term term = take(slot);
        Term fixed = take(fixedSlot);
        Term result = term;
        if (term != null && term.cell != null) {
            if (operator != Opcode.HAS && operator != Opcode.HAS_NOT) {
                result = comparisons.compare(
                        onLeft ? operator : mirrored(operator),
                        term,
                        stack.slots[slot],
                        stack.objects[slot],
                        stack.slots[fixedSlot],
                        stack.objects[fixedSlot]);
            } else if (stack.slots[top] == Values.A_LIST && stack.slots[top - 1] == Values.A_LIST) {
                InkList list = (InkList) Objects.requireNonNull(stack.objects[slot]);
                InkList other = (InkList) Objects.requireNonNull(stack.objects[fixedSlot]);
                result = onLeft
                        ? Comparisons.has(term.cell, list, other)
                        : Comparisons.isIn(term, term.cell, list, other);
            }
        }
        put(top - 1, Term.both(result, fixed));
    }

    /** Which of two operands to follow, while the other is taken as fixed. The clock moves most, so it is preferred. */
    private boolean followsLeft(int top) {
        Term left = get(top - 1);
        Term right = get(top);
        if (right == null || right.cell == null || left == null || left.cell == null) {
            return right == null || right.cell == null;
        }
        // One key of a table is likely to be a sleeper's own threshold.
        return index.isClock(left.cell)
                || (!index.isClock(right.cell) && (left.cell.key == null || right.cell.key != null));
    }

    private static Opcode mirrored(Opcode comparison) {
        return switch (comparison) {
            case LESS -> Opcode.GREATER;
            case GREATER -> Opcode.LESS;
            case LESS_OR_EQUAL -> Opcode.GREATER_OR_EQUAL;
            case GREATER_OR_EQUAL -> Opcode.LESS_OR_EQUAL;
            default -> comparison;
        };
    }

    private void add(boolean subtracts, ValueStack stack, int top) {
        boolean onLeft = followsLeft(top);
        long value = stack.slots[onLeft ? top - 1 : top];
        long other = stack.slots[onLeft ? top : top - 1];
        Term term = take(onLeft ? top - 1 : top);
        Term addend = take(onLeft ? top : top - 1);
        boolean exact = (Values.kind(value) == Values.INT && Values.isIntOrBool(other))
                || (Values.kind(value) == Values.TIME
                        && Values.isNumber(other)
                        && Times.toMillis(other) != Times.NOT_A_TIME);
        if (exact && term != null && term.cell != null) {
            put(top - 1, term.shifted(subtracts && !onLeft, addend));
        } else if (value == Values.A_STRING || other == Values.A_STRING) {
            // Joining strings faults if the result is too long.
            keep(Term.both(term, addend));
        } else {
            put(top - 1, Term.both(term, addend));
        }
    }

    private @Nullable Term get(int slot) {
        return slot - base < used ? terms[slot - base] : null;
    }

    private @Nullable Term take(int slot) {
        Term term = get(slot);
        put(slot, null);
        return term;
    }

    private void put(int slot, @Nullable Term term) {
        int at = slot - base;
        if (term != null && at >= used) {
            used = at + 1;
            terms = used > terms.length ? Arrays.copyOf(terms, 2 * used) : terms;
        }
        if (at < used) {
            terms[at] = term;
        }
    }

    private void keepAll() {
        while (used > 0) {
            keep(terms[--used]);
            terms[used] = null;
        }
    }

    private void keep(@Nullable Term term) {
        if (term != null && !term.kept) {
            term.kept = true;
            if (term.cell != null) {
                keepAnyChange(term.cell);
            } else if (term.trigger != null) {
                keep(term.trigger);
            }
            keep(term.left);
            keep(term.right);
        }
    }

    private void keepAnyChange(CellIndex cell) {
        if ((cell.traceFlags & ANY_CHANGE) == 0) {
            keep(new Trigger(cell, Trigger.Type.CHANGES, 0));
        }
    }

    private void keep(Trigger trigger) {
        if ((trigger.index.traceFlags & ANY_CHANGE) == 0) {
            flag(trigger.index, trigger.type == Trigger.Type.CHANGES ? HAS_TRIGGER | ANY_CHANGE : HAS_TRIGGER);
            trigger.sibling = triggers;
            triggers = trigger;
        }
    }

    private void flag(CellIndex cell, int flags) {
        if (cell.traceFlags == 0) {
            cellsRead.add(cell);
        }
        cell.traceFlags |= flags;
    }
}
