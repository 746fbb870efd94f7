package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.ListOperators;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** Reads and writes temps and globals for the running flow, following references and carrying temps over diverts. */
final class VariableAccess {
    /** Bounds a chain of references. A chain arises when a divert turns a referenced temp into a reference too. */
    private static final int MAX_REFERENCE_CHAIN = 1000;

    /** Changing a carried temp copies the path to it, which is about this many nodes. */
    private static final int NODES_PER_CHANGE = 8;

    private final int[][] tempNames;
    private final int[][] allTempNames;
    private final MemoryMeter memory;
    private final ListOperators lists;
    private final CallStack stack;
    private final FlowCells cells;

    VariableAccess(Executable program, CallStack stack, FlowCells cells, MemoryMeter memory) {
        this.allTempNames = program.allTempNames;
        this.memory = memory;
        this.tempNames = program.tempNames;
        this.lists = program.lists();
        this.stack = stack;
        this.cells = cells;
    }

    void getGlobal(int global) {
        stack.push(cells.read(global), cells.object(global));
    }

    void setGlobal(int global) {
        long value = popValue();
        cells.assign(global, value, stack.popped());
    }

    private long popValue() {
        long value = stack.pop();
        if (Values.isReference(value) || Values.kind(value) == Values.CHOICE_TEXT) {
            throw StoryError.wrongType("a variable holds a value", value);
        }
        return value;
    }

    /** Pushes a temp's value. If the temp is undeclared, pushes 0 and returns false. */
    boolean getTemp(int slot) {
        pushTemp(slot);
        long value = stack.slots[stack.size - 1];
        if (Values.kind(value) == Values.GLOBAL_REF) {
            getGlobal((int) stack.pop());
        } else if (value == Values.UNDECLARED) {
            stack.slots[stack.size - 1] = Values.ofInt(0);
        }
        return value != Values.UNDECLARED;
    }

    /** Follows references to other temps, and pushes the result: a value, a reference to a global, or undeclared. */
    void pushTemp(int slot) {
        long held = held(slot);
        if (Values.isReference(held)) {
            long reference = follow(held);
            if (Values.kind(reference) == Values.GLOBAL_REF) {
                stack.push(reference);
            } else {
                pushReferent(reference);
            }
        } else if (hasSlot(slot)) {
            stack.push(held, stack.objects[stack.frame + slot]);
        } else {
            pushCarried(carried(stack.frame), nameOf(slot));
        }
    }

    private boolean hasSlot(int temp) {
        return temp < tempNames[Frames.scope(stack.slots, stack.frame)].length;
    }

    /** What a temp of the innermost frame holds, without following a reference. */
    private long held(int temp) {
        if (hasSlot(temp)) {
            return stack.slots[stack.frame + temp];
        }
        CarriedTemps found = CarriedTemps.find(carried(stack.frame), nameOf(temp));
        return found == null ? Values.UNDECLARED : found.value();
    }

    void setTemp(int slot) {
        long held = held(slot);
        if (!Values.isReference(held)) {
            declareTemp(slot);
            return;
        }
        long reference = follow(held);
        if (Values.kind(reference) == Values.GLOBAL_REF) {
            setGlobal((int) reference);
            return;
        }
        int frame = Frames.frameOfReference(reference);
        int index = indexOf(frame, (int) reference);
        stack.beforeWrite(frame);
        if (index >= 0) {
            popInto(index);
        } else {
            setCarried(frame, (int) reference, popValue());
        }
    }

    void declareTemp(int slot) {
        if (hasSlot(slot)) {
            popInto(stack.frame + slot);
        } else {
            setCarried(stack.frame, nameOf(slot), stack.pop());
        }
    }

    /** The value must be the one that was just popped. */
    private void setCarried(int frame, int name, long value) {
        Object object = stack.popped();
        pushCarried(carried(frame), name);
        object = lists.assigned(stack.pop(), stack.popped(), value, object);
        carry(frame, with(carried(frame), name, value, object));
    }

    @SuppressWarnings("ReferenceEquality") // An unchanged tree is the same object.
    private CarriedTemps with(@Nullable CarriedTemps temps, int name, long value, @Nullable Object object) {
        CarriedTemps changed = CarriedTemps.with(temps, name, value, object);
        memory.allocate(changed == temps ? 0 : NODES_PER_CHANGE * MemoryCensus.CARRIED_TEMP);
        return changed;
    }

    private void popInto(int index) {
        long value = stack.pop();
        if (Values.hasObject(value)) {
            stack.objects[index] = lists.assigned(stack.slots[index], stack.objects[index], value, stack.popped());
        }
        stack.slots[index] = value;
    }

    void refTemp(int slot) {
        long held = held(slot);
        stack.push(Values.isReference(held) ? held : Frames.tempReference(stack.frame, nameOf(slot)));
    }

    /** The program-wide number of a temp's name. */
    int nameOf(int slot) {
        return allTempNames[Frames.scope(stack.slots, stack.frame)][slot];
    }

    /** The last reference of a chain. */
    private long follow(long first) {
        long reference = first;
        for (int length = 0; Values.kind(reference) == Values.TEMP_REF; length++) {
            int frame = Frames.frameOfReference(reference);
            if (length == MAX_REFERENCE_CHAIN
                    || frame > stack.frame
                    || Values.kind(stack.slots[frame - 1]) != Values.FRAME_LINK) {
                throw new StoryError(FaultCode.DANGLING_REFERENCE, "this `ref` parameter's variable no longer exists");
            }
            pushReferent(reference);
            long held = stack.pop();
            if (!Values.isReference(held)) {
                break;
            }
            reference = held;
        }
        return reference;
    }

    private void pushReferent(long reference) {
        int frame = Frames.frameOfReference(reference);
        int index = indexOf(frame, (int) reference);
        if (index >= 0) {
            stack.push(stack.slots[index], stack.objects[index]);
        } else {
            pushCarried(carried(frame), (int) reference);
        }
    }

    private void pushCarried(@Nullable CarriedTemps carried, int name) {
        CarriedTemps temp = CarriedTemps.find(carried, name);
        stack.push(temp == null ? Values.UNDECLARED : temp.value(), temp == null ? null : temp.object());
    }

    private int indexOf(int frame, int name) {
        int[] names = tempNames[Frames.scope(stack.slots, frame)];
        for (int slot = 0; slot < names.length; slot++) {
            if (names[slot] == name) {
                return frame + slot;
            }
        }
        return -1;
    }

    private @Nullable CarriedTemps carried(int frame) {
        int head = frame - Frames.HEADER;
        return Values.hasObject(stack.slots[head]) ? (CarriedTemps) stack.objects[head] : null;
    }

    private void carry(int frame, @Nullable CarriedTemps temps) {
        if (temps != null) {
            stack.slots[frame - Frames.HEADER] = Frames.carrying(stack.slots[frame - Frames.HEADER]);
            stack.objects[frame - Frames.HEADER] = temps;
        }
    }

    /** Lays the innermost frame out for a scope, with the arguments on top of the stack as its first temps. */
    void enterScope(int scope, int arguments) {
        int frame = stack.frame;
        int first = stack.size - arguments;
        int[] names = tempNames[scope];
        if (scope != Frames.scope(stack.slots, frame)) {
            CarriedTemps carried = packTemps();
            // Move the arguments above the new temps, so that they are not overwritten.
            int moved = Math.max(first, frame + names.length);
            stack.reserve(moved + arguments);
            for (int i = arguments - 1; i >= 0; i--) {
                stack.copy(first + i, moved + i);
            }
            first = moved;
            stack.size = frame;
            for (int name : names) {
                pushCarried(carried, name);
            }
            stack.slots[frame - Frames.HEADER] =
                    Frames.head(stack.kind(), scope, Frames.returnAddress(stack.slots, frame));
            carry(frame, carried);
        }
        for (int i = 0; i < arguments; i++) {
            // A temp that is passed by `ref` to a parameter of its own name simply stays.
            if (stack.slots[first + i] != Frames.tempReference(frame, names[i])) {
                stack.size = first + i + 1;
                popInto(frame + i);
            }
        }
        stack.size = frame + names.length;
    }

    private @Nullable CarriedTemps packTemps() {
        CarriedTemps carried = carried(stack.frame);
        int[] names = tempNames[Frames.scope(stack.slots, stack.frame)];
        for (int slot = 0; slot < names.length; slot++) {
            int index = stack.frame + slot;
            if (stack.slots[index] != Values.UNDECLARED) {
                carried = with(carried, names[slot], stack.slots[index], stack.objects[index]);
            }
        }
        return carried;
    }
}
