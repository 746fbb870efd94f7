package dev.dormouse.runtime.internal.program;

/** Whether an opcode may run while a condition is checked, and if not, which side effect forbids it. */
public enum Purity {
    PURE("changes nothing"),
    WRITES_GLOBAL("changes the variable"),
    WRITES_REFERENCE("changes what was passed by `ref` as"),
    DRAWS_RANDOM("draws a random number"),
    SEEDS_RANDOM("seeds the random numbers"),
    ADVANCES_SEQUENCE("advances a sequence"),
    SPAWNS("starts a flow"),
    STOPS("stops a flow"),
    OFFERS_CHOICE("offers a choice"),
    STARTS_THREAD("starts a thread"),
    SLEEPS("sleeps"),
    ENDS_FLOW("ends the flow"),
    ARMS("arms or disarms an interrupt"),
    PREPARES_CHOICES("changes how the next choice is made"),
    SETS_STOP_HANDLER("calls `ON_STOP`"),
    SETS_CHANNELS("changes who hears lines");

    private final String description;

    Purity(String description) {
        this.description = description;
    }

    /** Completes the sentence "This condition …". */
    public String description() {
        return description;
    }
}
