package dev.dormouse.runtime.internal.program;

import java.util.List;

/**
 * Every instruction, with how many values it pops and pushes and the operands that follow it. In the code an
 * instruction is its ordinal, so new ones go at the end: compiled files depend on the order.
 *
 * <p>An instruction also pops as many values as its {@link Operand#ARGUMENTS} operand says; they lie below the ones
 * counted here. {@link Bytecode#pops} gives the total.
 */
public enum Opcode {
    PUSH_INT(0, 1, Operand.NUMBER),
    /** The operand holds the float's bits. */
    PUSH_FLOAT(0, 1, Operand.NUMBER),
    /** The operand is 0 for false. */
    PUSH_BOOL(0, 1, Operand.NUMBER),
    PUSH_STRING(0, 1, Operand.STRING),
    PUSH_LIST(0, 1, Operand.LIST),
    /** Pushes a divert target. */
    PUSH_PLACE(0, 1, Operand.PLACE),
    /** Pushes what a function gives when it returns nothing. */
    PUSH_VOID(0, 1),
    POP(1, 0),
    DUPLICATE(1, 2),

    GET_GLOBAL(0, 1, Operand.GLOBAL),
    SET_GLOBAL(1, 0, Operand.GLOBAL),
    /** Pushes a global as the argument for a {@code ref} parameter. */
    REF_GLOBAL(0, 1, Operand.GLOBAL),
    /** Reads a temp, or what it refers to. One that was never declared reads as 0, with a warning. */
    GET_TEMP(0, 1, Operand.TEMP),
    /** Assigns to a temp, or to what it refers to. */
    SET_TEMP(1, 0, Operand.TEMP),
    /** {@code ~ temp x = ...}: replaces the temp itself, even if it was a reference. */
    DECLARE_TEMP(1, 0, Operand.TEMP),
    /** Pushes a temp, or what it refers to, as the argument for a {@code ref} parameter. */
    REF_TEMP(0, 1, Operand.TEMP),

    /** Adds a visit and stamps it with the turn. Skipped while checking a condition. */
    VISIT(0, 0, Operand.COUNTER),
    GET_VISITS(0, 1, Operand.COUNTER),
    GET_TURNS_SINCE(0, 1, Operand.COUNTER),
    /** {@code READ_COUNT} of a divert target on the stack. */
    VISITS_OF_VALUE(1, 1),
    /** {@code TURNS_SINCE} of a divert target on the stack. */
    TURNS_SINCE_VALUE(1, 1),
    /** Pushes how often a sequence has run before, and adds one to that. */
    ADVANCE(0, 1, Operand.COUNTER),
    /** Pops an element count, then a run count; pushes the element to run. The operand sums ink's path for it. */
    SHUFFLE(2, 1, Operand.NUMBER),
    TURNS(0, 1),
    CHOICE_COUNT(0, 1),
    NOW(0, 1),
    PLAYER(0, 1),
    PLAYERS(0, 1),

    ADD(2, 1),
    SUBTRACT(2, 1),
    MULTIPLY(2, 1),
    DIVIDE(2, 1),
    MODULO(2, 1),
    EQUAL(2, 1),
    NOT_EQUAL(2, 1),
    LESS(2, 1),
    GREATER(2, 1),
    LESS_OR_EQUAL(2, 1),
    GREATER_OR_EQUAL(2, 1),
    AND(2, 1),
    OR(2, 1),
    MIN(2, 1),
    MAX(2, 1),
    POW(2, 1),
    HAS(2, 1),
    HAS_NOT(2, 1),
    INTERSECT(2, 1),
    NEGATE(1, 1),
    NOT(1, 1),
    FLOOR(1, 1),
    CEILING(1, 1),
    INT(1, 1),
    FLOAT(1, 1),
    LIST_MIN(1, 1),
    LIST_MAX(1, 1),
    LIST_ALL(1, 1),
    LIST_COUNT(1, 1),
    LIST_VALUE(1, 1),
    LIST_INVERT(1, 1),
    /** Takes a list, a lower bound and an upper bound. */
    LIST_RANGE(3, 1),
    /** {@code Colours(2)}: the item with that value, or an empty list. */
    LIST_ITEM(1, 1, Operand.LIST_DEFINITION),
    LIST_RANDOM(1, 1),
    RANDOM(2, 1),
    /** Pushes void. */
    SEED_RANDOM(1, 1),

    /** Outputs constant text, which may hold line ends. In a choice's text, an empty one marks where its brackets open. */
    TEXT(0, 0, Operand.STRING),
    NEWLINE(0, 0),
    GLUE(0, 0),
    PRINT(1, 0),
    BEGIN_TAG(0, 0),
    END_TAG(0, 0),
    /** Gathers output into a string from here on. */
    BEGIN_STRING(0, 0),
    /** Pushes the string that was gathered, dropping any tags in it. */
    END_STRING(0, 1),
    /** Pushes the string that was gathered with its tags, as a value that only {@link #CHOICE} takes. */
    END_CHOICE_TEXT(0, 1),

    JUMP(0, 0, Operand.NEAR_ADDRESS),
    JUMP_IF_FALSE(1, 0, Operand.NEAR_ADDRESS),
    JUMP_IF_TRUE(1, 0, Operand.NEAR_ADDRESS),
    /**
     * Goes to any scope, dropping the rest of the operand stack. The arguments become that scope's first temps. As in
     * ink, other temps keep their values by name.
     */
    DIVERT(0, 0, Operand.FAR_ADDRESS, Operand.ARGUMENTS),
    /** {@link #DIVERT} to the address of the target on top of the stack. */
    DIVERT_TO_VALUE(1, 0, Operand.ARGUMENTS),
    CALL(0, 1, Operand.FAR_ADDRESS, Operand.ARGUMENTS),
    CALL_VALUE(1, 1, Operand.ARGUMENTS),
    /** Calls the host, or else the fallback's address. Pops one value for each of the external's parameters. */
    CALL_EXTERNAL(0, 1, Operand.EXTERNAL),
    RETURN(1, 0),
    TUNNEL(0, 0, Operand.FAR_ADDRESS, Operand.ARGUMENTS),
    TUNNEL_TO_VALUE(1, 0, Operand.ARGUMENTS),
    TUNNEL_RETURN(0, 0),
    /** {@code ->-> target}: leaves the tunnel, then acts as {@link #DIVERT_TO_VALUE}. */
    TUNNEL_ONWARDS(1, 0, Operand.ARGUMENTS),
    /**
     * Starts a thread at the next instruction, which keeps the whole stack. When it is done, this one goes on at the
     * address, without as many values on top as the second operand says.
     */
    FORK(0, 0, Operand.NEAR_ADDRESS, Operand.NUMBER),
    /** Offers a choice. Pops its condition if it has one, then its text if that is computed. */
    CHOICE(0, 0, Operand.CHOICE),
    DONE(0, 0),
    END(0, 0),
    /** Where content runs out: returns void from a function, ends a thread, or stops at the choices offered. */
    OUT_OF_CONTENT(0, 0),

    /** Pops the seconds if the sleep is timed. The flow goes on at the site's address, never at the next one. */
    SLEEP(0, 0, Operand.SLEEP),
    /** Ends a sleep's condition, which stands right after the {@link #SLEEP} and runs only when it is checked. */
    CONDITION_END(1, 0),
    /** Starts a flow at the target on top of the stack. */
    SPAWN(1, 0, Operand.ARGUMENTS),
    /** Ends the flows that were started at the target on top of the stack. */
    STOP(1, 0);

    private static final Opcode[] ALL = values();

    private final int pops;
    private final int pushes;
    private final int length;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Operand> operands;

    Opcode(int pops, int pushes, Operand... operands) {
        this.pops = pops;
        this.pushes = pushes;
        this.length = 1 + operands.length;
        this.operands = List.of(operands);
    }

    public static Opcode of(int word) {
        return ALL[word];
    }

    public static boolean isOpcode(int word) {
        return word >= 0 && word < ALL.length;
    }

    /** How many values it pops besides its arguments. */
    public int fixedPops() {
        return pops;
    }

    public int pushes() {
        return pushes;
    }

    public List<Operand> operands() {
        return operands;
    }

    /** How many words it takes up, with its operands. */
    public int length() {
        return length;
    }

    /** Whether the next instruction can run after this one, at once or on return. */
    public boolean fallsThrough() {
        return switch (this) {
            case JUMP, DIVERT, DIVERT_TO_VALUE, RETURN, TUNNEL_RETURN, TUNNEL_ONWARDS -> false;
            case DONE, END, OUT_OF_CONTENT, SLEEP, CONDITION_END -> false;
            default -> true;
        };
    }
}
