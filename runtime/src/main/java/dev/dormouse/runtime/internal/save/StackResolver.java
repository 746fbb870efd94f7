package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.internal.program.StackDepths;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.CarriedTemps;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.StackImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One saved call stack, with its return points found in the program and checked against the code there. */
final class StackResolver {
    /** An address at which a flow can continue, and the stack for it. */
    record Continuation(StackImage stack, int address) {}

    private final ProgramIndex programIndex;
    private final Executable program;
    private final PositionResolver positions;
    private final SavedValueResolver values;
    private final StackDepths depths;
    private final List<SavedFrame> frames;

    /** For each frame but the innermost, where it goes on once the one above returns. */
    private final int[] addresses;

    /** The frames whose return address is gone. They continue at a nearby one, without their operands. */
    private final BitSet redirected = new BitSet();

    /** How many frames, from the lowest up, can be returned to. */
    private int validFrames = 1;

    StackResolver(
            ProgramIndex programIndex, PositionResolver positions, SavedValueResolver values, List<SavedFrame> frames) {
        this.programIndex = programIndex;
        this.positions = positions;
        this.values = values;
        this.frames = frames;
        program = programIndex.program();
        depths = programIndex.depths();
        addresses = new int[frames.size()];
        while (validFrames < frames.size() && resolveReturn(validFrames)) {
            validFrames++;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Choices that share a stack share one list object.
    boolean isOf(List<SavedFrame> otherFrames) {
        return frames == otherFrames;
    }

    private boolean resolveReturn(int index) {
        SavedFrame callee = frames.get(index);
        SavedPosition position = requireNonNull(callee.returnsTo());
        int address = positions.address(position);
        int operands = frames.get(index - 1).operands().size() + (callee.tunnel() ? 0 : 1);
        // A stack trace looks for the call just before a return point, so 0 cannot be one.
        if (address <= 0 || !positions.fits(position, operands, depths.valuesAt(address))) {
            address = callee.tunnel() ? positions.nearest(position) : NONE;
            if (address <= 0) {
                return false;
            }
            positions.notes.moved(
                    positions.describe(position) + " is gone",
                    "the flow will return to the start of what was around it",
                    address);
            redirected.set(index - 1);
        }
        addresses[index - 1] = address;
        return true;
    }

    int innermostOperands() {
        return frames.get(frames.size() - 1).operands().size();
    }

    /** The whole stack, for a flow at an address; null if some frame cannot be returned to. */
    @Nullable
    StackImage at(int address) {
        return validFrames < frames.size() ? null : build(frames.size(), address, true);
    }

    /** The lowest frame alone, for a flow that starts afresh at an address. */
    StackImage lowestAt(int address) {
        return build(1, address, false);
    }

    /** For a position that is gone: the nearest that is left, in the innermost frame that has one. */
    @Nullable
    Continuation nearest(SavedPosition position) {
        for (int count = validFrames; count > 0; count--) {
            int address = positions.nearest(
                    count == frames.size()
                            ? position
                            : requireNonNull(frames.get(count).returnsTo()));
            if (address != NONE) {
                return new Continuation(build(count, address, false), address);
            }
        }
        return null;
    }

    private StackImage build(int count, int address, boolean keepsOperands) {
        int[] scopes = new int[count];
        int[] starts = new int[frames.size()];
        Arrays.fill(starts, Frames.RETURNED);
        long size = 0;
        for (int i = 0; i < count; i++) {
            scopes[i] = program.scopeAt(i + 1 < count ? addresses[i] : address);
            starts[i] = (int) size + Frames.HEADER;
            size += Frames.HEADER
                    + program.slotCount(scopes[i])
                    + operandsOf(i, count, keepsOperands).size();
            if (size >= ValueStack.MAX_SLOTS) {
                throw positions.notes.damage("a stack holds more values than any can");
            }
        }
        ValueStack stack = values.scratch();
        for (int i = 0; i < count; i++) {
            int kind = i == 0 ? Frames.ROOT : frames.get(i).tunnel() ? Frames.TUNNEL : Frames.FUNCTION;
            stack.push(Frames.head(kind, scopes[i], i == 0 ? 0 : addresses[i - 1]));
            // A function's start in the output matters only until its first line, and a save comes after a line.
            stack.push(Frames.link(i == 0 ? Frames.NO_CALLER : starts[i - 1], 0));
            pushTemps(frames.get(i).temps(), scopes[i], starts, stack);
            for (SavedValue operand : operandsOf(i, count, keepsOperands)) {
                values.pushOperand(operand, starts, stack);
            }
        }
        return StackImage.of(stack, stack.size, starts[count - 1]);
    }

    private List<SavedValue> operandsOf(int index, int count, boolean innermostKeeps) {
        boolean keeps = index + 1 < count ? !redirected.get(index) : innermostKeeps;
        return keeps ? frames.get(index).operands() : List.of();
    }

    /** Temps that the scope has no slot for become {@link CarriedTemps}. */
    private void pushTemps(List<SavedVariable> temps, int scope, int[] starts, ValueStack stack) {
        int frame = stack.size;
        for (int slot = 0; slot < program.slotCount(scope); slot++) {
            stack.push(Values.UNDECLARED);
        }
        CarriedTemps carried = null;
        Set<String> seen = temps.size() > 1 ? new HashSet<>() : null;
        for (int i = temps.size() - 1; i >= 0; i--) {
            SavedVariable temp = temps.get(i);
            if (seen != null && !seen.add(temp.name())) {
                throw positions.notes.damage("a frame has the temp `" + temp.name() + "` twice");
            }
            int name = values.temp(temp.name());
            int slot = programIndex.slots(scope).getOrDefault(temp.name(), NONE);
            values.pushTemp(temp.value(), starts, stack);
            long value = stack.pop();
            Object object = Values.hasObject(value) ? stack.popped() : null;
            if (slot != NONE && slot < program.slotCount(scope)) {
                stack.slots[frame + slot] = value;
                stack.objects[frame + slot] = object;
            } else if (name != NONE && value != Values.UNDECLARED) {
                carried = CarriedTemps.with(carried, name, value, object);
            }
        }
        if (carried != null) {
            stack.slots[frame - Frames.HEADER] = Frames.carrying(stack.slots[frame - Frames.HEADER]);
            stack.objects[frame - Frames.HEADER] = carried;
        }
    }
}
