package dev.dormouse.runtime;

/** The limits that stop a runaway story. A flow that passes one faults, and the other flows go on. Immutable. */
public final class Limits {
    /** With this, a 768 MB heap allows a million flows, with room to spare for their choices and a save. */
    private static final long HEAP_BYTES_PER_FLOW = 700;

    private final int stepsPerTurn;
    private final int outputPerTurn;
    private final int callDepth;
    private final int stringLength;
    private final int flows;
    private final long memoryBytes;

    private Limits(int stepsPerTurn, int outputPerTurn, int callDepth, int stringLength, int flows, long memoryBytes) {
        this.stepsPerTurn = positive("steps per turn", stepsPerTurn);
        this.outputPerTurn = positive("output per turn", outputPerTurn);
        this.callDepth = positive("call depth", callDepth);
        this.stringLength = positive("string length", stringLength);
        this.flows = positive("flows", flows);
        if (memoryBytes < 1) {
            throw new IllegalArgumentException("the limit on memory must be at least 1, not " + memoryBytes);
        }
        this.memoryBytes = memoryBytes;
    }

    private static int positive(String name, int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the limit on " + name + " must be at least 1, not " + limit);
        }
        return limit;
    }

    /** {@return limits far above what real stories need, with those on flows and memory following the heap's size} */
    public static Limits defaults() {
        long heap = Runtime.getRuntime().maxMemory();
        long flows = Math.min(heap / HEAP_BYTES_PER_FLOW, 100_000_000);
        return new Limits(20_000_000, 2_000_000, 100_000, 1_000_000, (int) flows, heap / 5 * 3);
    }

    /** {@return how many diverts, loops and calls a turn, or one {@link Flow#nextLine}, may take} */
    public int stepsPerTurn() {
        return stepsPerTurn;
    }

    /** {@return how many characters of lines, tags and choices a turn, or one {@link Flow#nextLine}, may give} */
    public int outputPerTurn() {
        return outputPerTurn;
    }

    /** {@return how many functions and tunnels, or threads, may be open inside one another} */
    public int callDepth() {
        return callDepth;
    }

    /** {@return how many characters a string may have} */
    public int stringLength() {
        return stringLength;
    }

    /** {@return how many flows may live at once} */
    public int flows() {
        return flows;
    }

    /**
     * {@return how many bytes the story's variables and flows may hold together} A story that stays within this never
     * faults for memory. One that goes on growing faults before it holds an eighth more.
     */
    public long memoryBytes() {
        return memoryBytes;
    }

    /**
     * {@return these limits with another {@link #stepsPerTurn}}
     *
     * @param limit at least 1
     */
    public Limits withStepsPerTurn(int limit) {
        return new Limits(limit, outputPerTurn, callDepth, stringLength, flows, memoryBytes);
    }

    /**
     * {@return these limits with another {@link #outputPerTurn}}
     *
     * @param limit at least 1
     */
    public Limits withOutputPerTurn(int limit) {
        return new Limits(stepsPerTurn, limit, callDepth, stringLength, flows, memoryBytes);
    }

    /**
     * {@return these limits with another {@link #callDepth}}
     *
     * @param limit at least 1
     */
    public Limits withCallDepth(int limit) {
        return new Limits(stepsPerTurn, outputPerTurn, limit, stringLength, flows, memoryBytes);
    }

    /**
     * {@return these limits with another {@link #stringLength}}
     *
     * @param limit at least 1
     */
    public Limits withStringLength(int limit) {
        return new Limits(stepsPerTurn, outputPerTurn, callDepth, limit, flows, memoryBytes);
    }

    /**
     * {@return these limits with another number of {@link #flows}}
     *
     * @param limit at least 1
     */
    public Limits withFlows(int limit) {
        return new Limits(stepsPerTurn, outputPerTurn, callDepth, stringLength, limit, memoryBytes);
    }

    /**
     * {@return these limits with another {@link #memoryBytes}}
     *
     * @param limit at least 1
     */
    public Limits withMemoryBytes(long limit) {
        return new Limits(stepsPerTurn, outputPerTurn, callDepth, stringLength, flows, limit);
    }
}
