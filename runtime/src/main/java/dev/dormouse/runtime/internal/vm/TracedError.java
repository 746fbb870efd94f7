package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A story error with its ink stack trace. Adding the flow's name makes it a {@link Fault}. */
public final class TracedError extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int INNERMOST_KEPT = 20;
    private static final int OUTERMOST_KEPT = 10;

    private final StoryError error;
    private final transient List<Location> trace;

    /** Traces the frames of a stack, from an address in the innermost. */
    public TracedError(StoryError error, Executable program, int address, long[] slots, int frame) {
        super(error.getMessage(), error.getCause(), false, false);
        this.error = error;
        IntArrayList addresses = IntArrayList.of(address);
        for (int open = frame; open > Frames.HEADER; open = Frames.caller(slots, open)) {
            addresses.add(Frames.returnAddress(slots, open) - 1);
        }
        if (addresses.size() > INNERMOST_KEPT + OUTERMOST_KEPT) {
            addresses.removeElements(INNERMOST_KEPT, addresses.size() - OUTERMOST_KEPT);
        }
        trace = new ArrayList<>();
        for (int i = 0; i < addresses.size(); i++) {
            trace.add(program.locate(addresses.getInt(i)));
        }
    }

    boolean isSideEffect() {
        return error.code() == FaultCode.IMPURE_CONDITION;
    }

    public Fault toFault(String flow) {
        String message = Objects.requireNonNull(error.getMessage());
        return new Fault(error.code().id(), message, flow, List.copyOf(trace), error.getCause());
    }
}
