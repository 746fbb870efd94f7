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

    private Limits(int stepsPerTurn, int outputPerTurn, int callDepth, int stringLength, int flows) {
        this.stepsPerTurn = positive("steps per turn", stepsPerTurn);
        this.outputPerTurn = positive("output per turn", outputPerTurn);
        this.callDepth = positive("call depth", callDepth);
        this.stringLength = positive("string length", stringLength);
        this.flows = positive("flows", flows);
    }

    private static int positive(String name, int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the limit on " + name + " must be at least 1, not " + limit);
        }
        return limit;
    }

    /** {@return limits far above what real stories need, with a flow count that follows the heap's size} */
    public static Limits defaults() {
        long flows = Math.min(Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_FLOW, 100_000_000);
        return new Limits(20_000_000, 2_000_000, 100_000, 1_000_000, (int) flows);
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
     * {@return these limits with another {@link #stepsPerTurn}}
     *
     * @param limit at least 1
     */
    public Limits withStepsPerTurn(int limit) {
        return new Limits(limit, outputPerTurn, callDepth, stringLength, flows);
    }

    /**
     * {@return these limits with another {@link #outputPerTurn}}
     *
     * @param limit at least 1
     */
    public Limits withOutputPerTurn(int limit) {
        return new Limits(stepsPerTurn, limit, callDepth, stringLength, flows);
    }

    /**
     * {@return these limits with another {@link #callDepth}}
     *
     * @param limit at least 1
     */
    public Limits withCallDepth(int limit) {
        return new Limits(stepsPerTurn, outputPerTurn, limit, stringLength, flows);
    }

    /**
     * {@return these limits with another {@link #stringLength}}
     *
     * @param limit at least 1
     */
    public Limits withStringLength(int limit) {
        return new Limits(stepsPerTurn, outputPerTurn, callDepth, limit, flows);
    }

    /**
     * {@return these limits with another number of {@link #flows}}
     *
     * @param limit at least 1
     */
    public Limits withFlows(int limit) {
        return new Limits(stepsPerTurn, outputPerTurn, callDepth, stringLength, limit);
    }
}
