package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** The running thread's frames and operands, laid out as {@link Frames} says, with an undo log for look-ahead. */
final class CallStack extends ValueStack {
    int frame;

    /** How many frames lie above the lowest. */
    int depth;

    /**
     * During a look-ahead, slots from this index up are saved in the log, and those below are unchanged. Otherwise 0.
     */
    int loggedFrom;

    private final int[][] tempNames;
    private final int depthLimit;
    private final ValueStack log = new ValueStack();
    private int frameAtCheckpoint;
    private int depthAtCheckpoint;
    private @Nullable StackImage lastImage;

    CallStack(Executable program, int depthLimit) {
        this.tempNames = program.tempNames;
        this.depthLimit = depthLimit;
    }

    int kind() {
        return Frames.kind(slots, frame);
    }

    /** Opens a frame, whose first temps are the arguments on top of the stack. */
    void call(int kind, int scope, int arguments, int returnAddress, int outputStart) {
        if (isAtDepthLimit()) {
            throw new StoryError(
                    FaultCode.DEPTH_LIMIT,
                    "more than " + depthLimit + " functions and tunnels are open; does one call itself without end?");
        }
        int callee = size - arguments + Frames.HEADER;
        int end = callee + tempNames[scope].length;
        reserve(end);
        open(callee, arguments, end, Frames.head(kind, scope, returnAddress), Frames.link(frame, outputStart));
        frame = callee;
        size = end;
    }

    boolean isAtDepthLimit() {
        return depth >= depthLimit;
    }

    /** Lays a frame out, moving its arguments up to make room for the header. */
    void open(int callee, int arguments, int end, long head, long link) {
        // Entering the loop costs more than copying one value.
        if (arguments == 1) {
            copy(callee - Frames.HEADER, callee);
        } else {
            for (int slot = callee + arguments - 1; slot >= callee; slot--) {
                copy(slot - Frames.HEADER, slot);
            }
        }
        for (int slot = callee + arguments; slot < end; slot++) {
            slots[slot] = Values.UNDECLARED;
        }
        slots[callee - 2] = head;
        slots[callee - 1] = link;
        depth++;
    }

    /** Closes the innermost frame, keeping the top {@code kept} values. Returns the return address. */
    int leave(int kept) {
        int returnAddress = Frames.returnAddress(slots, frame);
        int base = frame - Frames.HEADER;
        frame = Frames.caller(slots, frame);
        beforeWrite(frame);
        for (int i = 0; i < kept; i++) {
            copy(size - kept + i, base + i);
        }
        size = base + kept;
        depth--;
        return returnAddress;
    }

    void copy(int from, int to) {
        slots[to] = slots[from];
        if (Values.hasObject(slots[from])) {
            objects[to] = objects[from];
        }
    }

    /** An immutable copy of the stack without its top {@code dropped} values. Consecutive choices usually share one. */
    StackImage image(int dropped) {
        int length = size - dropped;
        if (lastImage != null && matches(lastImage, length)) {
            return lastImage;
        }
        lastImage = StackImage.of(this, length, frame);
        return lastImage;
    }

    /** Whether the lowest slots are exactly those of an image. */
    boolean matches(StackImage image, int length) {
        long[] other = image.slots();
        if (other.length != length) {
            return false;
        }
        for (int slot = length - 1; slot >= 0; slot--) {
            if (other[slot] != slots[slot] || (Values.hasObject(other[slot]) && image.object(slot) != objects[slot])) {
                return false;
            }
        }
        return true;
    }

    void restore(StackImage image) {
        beforeWrite(Frames.HEADER);
        long[] from = image.slots();
        reserve(from.length);
        size = from.length;
        for (int slot = 0; slot < from.length; slot++) {
            slots[slot] = from[slot];
            if (Values.hasObject(from[slot])) {
                objects[slot] = image.object(slot);
            }
        }
        frame = image.frame();
        depth = image.depth();
        lastImage = image;
    }

    /** Starts logging, so that {@link #undo} can return to this state. Only frames that may change are copied. */
    void checkpoint() {
        log.reserve(size);
        log.size = size;
        frameAtCheckpoint = frame;
        depthAtCheckpoint = depth;
        loggedFrom = size;
        beforeWrite(frame);
    }

    /** Call this before any write to a frame below the innermost. */
    void beforeWrite(int changing) {
        while (loggedFrom > changing - Frames.HEADER) {
            loggedFrom--;
            log.slots[loggedFrom] = slots[loggedFrom];
            if (Values.hasObject(slots[loggedFrom])) {
                log.objects[loggedFrom] = objects[loggedFrom];
            }
        }
    }

    void release() {
        loggedFrom = 0;
    }

    void undo() {
        size = loggedFrom;
        while (size < log.size) {
            push(log.slots[size], log.objects[size]);
        }
        frame = frameAtCheckpoint;
        depth = depthAtCheckpoint;
        release();
    }
}
