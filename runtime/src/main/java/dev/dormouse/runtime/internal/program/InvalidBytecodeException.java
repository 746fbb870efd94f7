package dev.dormouse.runtime.internal.program;

/** Code or tables that the VM could not run safely. The message completes "the program is not valid: …". */
public final class InvalidBytecodeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int address;

    public InvalidBytecodeException(String problem) {
        this(Bytecode.NONE, problem);
    }

    public InvalidBytecodeException(int address, String problem) {
        super(problem);
        this.address = address;
    }

    /** The instruction at fault, or {@link Bytecode#NONE} if it is a table. */
    public int address() {
        return address;
    }
}
