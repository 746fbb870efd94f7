package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.Values;

/**
 * Runs the common case of the most frequent instructions, with the machine's registers in local variables. At any other
 * case, or at a limit, it returns and leaves that instruction to the {@link Interpreter}, which defines what
 * instructions mean.
 */
final class HotLoop {
    private HotLoop() {}

    static void run(Machine machine) {
        Executable program = machine.program;
        int[] code = program.code;
        int[] fastPaths = machine.fastPaths;
        CallStack stack = machine.stack;
        long[] slots = stack.slots;
        int size = stack.size;
        int frame = stack.frame;
        int at = machine.address;
        loop:
        while (size < slots.length) {
            int argument = fastPaths[at] >> FastPaths.KIND_BITS;
            switch (fastPaths[at] & FastPaths.KIND_MASK) {
                case FastPaths.PUSH_INT -> {
                    slots[size++] = Values.ofInt(code[at + 1]);
                    at += 2;
                }
                case FastPaths.PUSH_BOOL -> {
                    slots[size++] = Values.ofBool(code[at + 1] != 0);
                    at += 2;
                }
                case FastPaths.POP -> {
                    size--;
                    at++;
                }
                case FastPaths.DUPLICATE -> {
                    stack.copy(size - 1, size);
                    size++;
                    at++;
                }
                case FastPaths.GET_TEMP -> {
                    long value = slots[frame + code[at + 1]];
                    if (!Values.isPlain(value)) {
                        if (Values.hasObject(value)) {
                            stack.objects[size] = stack.objects[frame + code[at + 1]];
                        } else if (Values.kind(value) == Values.GLOBAL_REF && !program.isLocal((int) value)) {
                            stack.objects[size] = machine.world.object((int) value);
                            value = machine.world.global((int) value);
                        } else {
                            break loop;
                        }
                    }
                    slots[size++] = value;
                    at += 2;
                }
                case FastPaths.STORE_TEMP -> {
                    int temp = frame + code[at + 1];
                    if (!Values.isPlain(slots[size - 1]) || Values.isReference(slots[temp])) {
                        break loop;
                    }
                    slots[temp] = slots[--size];
                    at += 2;
                }
                case FastPaths.GET_VISITS -> {
                    slots[size++] = Values.ofInt(machine.world.count(argument));
                    at += 2;
                }
                case FastPaths.GET_GLOBAL -> {
                    long value = machine.world.global(argument);
                    if (Values.hasObject(value)) {
                        stack.objects[size] = machine.world.object(argument);
                    }
                    slots[size++] = value;
                    at += 2;
                }
                case FastPaths.SET_GLOBAL -> {
                    if (!Values.isPlain(slots[size - 1]) || machine.conditionsOnly) {
                        break loop;
                    }
                    machine.world.write(argument, slots[--size], null);
                    at += 2;
                }
                case FastPaths.VISIT -> {
                    if (!machine.conditionsOnly) {
                        machine.world.visit(argument);
                    }
                    at += 2;
                }
                case FastPaths.ADD -> {
                    if (!Values.isIntOrBool(slots[size - 2] | slots[size - 1])) {
                        break loop;
                    }
                    size--;
                    slots[size - 1] = Values.ofInt((int) slots[size - 1] + (int) slots[size]);
                    at++;
                }
                case FastPaths.SUBTRACT -> {
                    if (!Values.isIntOrBool(slots[size - 2] | slots[size - 1])) {
                        break loop;
                    }
                    size--;
                    slots[size - 1] = Values.ofInt((int) slots[size - 1] - (int) slots[size]);
                    at++;
                }
                case FastPaths.NOT -> {
                    if (!Values.isIntOrBool(slots[size - 1])) {
                        break loop;
                    }
                    slots[size - 1] = Values.ofBool((int) slots[size - 1] == 0);
                    at++;
                }
                case FastPaths.LOGICAL -> {
                    if (!Values.isIntOrBool(slots[size - 2] | slots[size - 1])) {
                        break loop;
                    }
                    size--;
                    boolean left = (int) slots[size - 1] != 0;
                    boolean right = (int) slots[size] != 0;
                    slots[size - 1] = Values.ofBool(argument == 0 ? left && right : left || right);
                    at++;
                }
                case FastPaths.REF_GLOBAL -> {
                    slots[size++] = Values.of(Values.GLOBAL_REF, code[at + 1]);
                    at += 2;
                }
                case FastPaths.COMPARE -> {
                    if (!Values.isIntOrBool(slots[size - 2] | slots[size - 1])) {
                        break loop;
                    }
                    size--;
                    slots[size - 1] =
                            Values.ofBool(FastPaths.isOutcome(argument, (int) slots[size - 1], (int) slots[size]));
                    at++;
                }
                case FastPaths.JUMP -> {
                    if (code[at + 1] <= at && !machine.trySpendStep()) {
                        break loop;
                    }
                    at = code[at + 1];
                }
                case FastPaths.BRANCH -> {
                    boolean jumps = ((int) slots[size - 1] != 0) == (argument != 0);
                    if (!Values.isIntOrBool(slots[size - 1])
                            || (jumps && code[at + 1] <= at && !machine.trySpendStep())) {
                        break loop;
                    }
                    size--;
                    at = jumps ? code[at + 1] : at + 2;
                }
                case FastPaths.COMPARE_TEMP_AND_BRANCH -> {
                    long value = slots[frame + code[at + 1]];
                    if (!Values.isIntOrBool(value)) {
                        break loop;
                    }
                    at = FastPaths.isOutcome(argument, (int) value, code[at + 3]) ? code[at + 6] : at + 7;
                }
                case FastPaths.COMPARE_TOP_AND_BRANCH -> {
                    if (!Values.isIntOrBool(slots[size - 1])) {
                        break loop;
                    }
                    at = FastPaths.isOutcome(argument, (int) slots[size - 1], code[at + 2]) ? code[at + 5] : at + 6;
                }
                case FastPaths.LIST_COUNT -> {
                    if (slots[size - 1] != Values.A_LIST || !(stack.objects[size - 1] instanceof InkList list)) {
                        break loop;
                    }
                    slots[size - 1] = Values.ofInt(list.size());
                    at++;
                }
                case FastPaths.OFFSET_TEMP -> {
                    long value = slots[frame + code[at + 1]];
                    if (!Values.isIntOrBool(value)) {
                        break loop;
                    }
                    slots[size++] = Values.ofInt((int) value + argument * code[at + 3]);
                    at += 5;
                }
                case FastPaths.NEWLINE -> {
                    if (!machine.output.functions.swallowsNewlines() || machine.channels.beforeSilentTags != null) {
                        break loop;
                    }
                    at++;
                }
                case FastPaths.CALL -> {
                    int callee = size - code[at + 2] + Frames.HEADER;
                    int end = callee + program.tempNames[argument].length;
                    if (end >= slots.length || stack.isAtDepthLimit() || !machine.trySpendStep()) {
                        break loop;
                    }
                    long link = Frames.link(frame, machine.output.functions.start);
                    stack.open(callee, code[at + 2], end, Frames.head(Frames.FUNCTION, argument, at + 3), link);
                    machine.output.functions.enter(callee);
                    frame = callee;
                    size = end;
                    at = code[at + 1];
                }
                case FastPaths.RETURN -> {
                    int caller = Frames.caller(slots, frame);
                    if (!mayReturn(stack, frame, caller)
                            || !machine.output.functions.leaveIfUnchanged(frame, Frames.outputStart(slots, frame))) {
                        break loop;
                    }
                    at = Frames.returnAddress(slots, frame);
                    if (argument == 0) {
                        stack.copy(size - 1, frame - Frames.HEADER);
                    } else {
                        slots[frame - Frames.HEADER] = Values.NOTHING;
                    }
                    stack.depth--;
                    size = frame - Frames.HEADER + 1;
                    frame = caller;
                }
                case FastPaths.LAST_LINE_END -> {
                    int caller = Frames.caller(slots, frame);
                    if (!mayReturn(stack, frame, caller)
                            || machine.channels.beforeSilentTags != null
                            || !machine.output.leaveAfterWords(frame, Frames.outputStart(slots, frame))) {
                        break loop;
                    }
                    at = Frames.returnAddress(slots, frame);
                    slots[frame - Frames.HEADER] = Values.NOTHING;
                    stack.depth--;
                    size = frame - Frames.HEADER + 1;
                    frame = caller;
                }
                default -> {
                    break loop;
                }
            }
        }
        stack.size = size;
        stack.frame = frame;
        machine.address = at;
    }

    /** The interpreter returns from the lowest frame, and to one that a look-ahead has yet to log. */
    private static boolean mayReturn(CallStack stack, int frame, int caller) {
        return Frames.kind(stack.slots, frame) == Frames.FUNCTION && caller - Frames.HEADER >= stack.loggedFrom;
    }
}
