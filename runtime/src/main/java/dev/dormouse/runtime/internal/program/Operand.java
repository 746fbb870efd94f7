package dev.dormouse.runtime.internal.program;

/** What a word after an opcode means. Most are indices into one of the tables of {@link Bytecode}. */
public enum Operand {
    /** Any 32 bits. */
    NUMBER,
    /** How many values the instruction takes from the stack as arguments. */
    ARGUMENTS,
    /** An instruction in the same scope. */
    NEAR_ADDRESS,
    /** An instruction in any scope, at which that scope's operand stack is empty. */
    FAR_ADDRESS,
    STRING,
    LIST,
    LIST_DEFINITION,
    PLACE,
    GLOBAL,
    /** A global that is marked {@code #@table}. */
    TABLE,
    /** One of the temps of the instruction's scope. */
    TEMP,
    COUNTER,
    EXTERNAL,
    CHOICE,
    SLEEP
}
