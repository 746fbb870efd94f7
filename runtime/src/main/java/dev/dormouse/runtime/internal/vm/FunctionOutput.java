package dev.dormouse.runtime.internal.vm;

/** Tracks which open functions have printed nothing yet. In ink, such a function swallows line ends. */
final class FunctionOutput {
    private static final int NO_FRAME = Integer.MAX_VALUE;

    /** The buffer index at which the innermost function's output starts. Its frame keeps the caller's. */
    int start;

    private final FragmentBuffer buffer;
    private final OutputContext context;

    /** The lowest frame of the silent functions, or {@link #NO_FRAME}. */
    private int silentFrom = NO_FRAME;

    FunctionOutput(FragmentBuffer buffer, OutputContext context) {
        this.buffer = buffer;
        this.context = context;
    }

    boolean anySilent() {
        return silentFrom != NO_FRAME;
    }

    /** Whether a line end would be swallowed now. A string that began inside the function keeps its line ends. */
    boolean swallowsNewlines() {
        return silentFrom != NO_FRAME && context.stringStart() < start;
    }

    boolean isSilent(int frame) {
        return frame >= silentFrom;
    }

    /** From now on, no open function counts as silent. */
    void endSilence() {
        silentFrom = NO_FRAME;
    }

    void enter(int frame) {
        silentFrom = Math.min(silentFrom, frame);
        start = buffer.size;
    }

    /** Leaves a function only if it has output nothing at all, so that there is nothing to trim. */
    boolean leaveIfUnchanged(int frame, int callersStart) {
        boolean unchanged = frame >= silentFrom && buffer.size == start;
        if (unchanged) {
            leave(frame, callersStart);
        }
        return unchanged;
    }

    /** The lowest buffer index that may be trimmed when a function returns. */
    int trimFloor(int frame) {
        return frame >= silentFrom ? start : 0;
    }

    void leave(int frame, int callersStart) {
        start = callersStart;
        if (silentFrom >= frame) {
            silentFrom = NO_FRAME;
        }
    }
}
