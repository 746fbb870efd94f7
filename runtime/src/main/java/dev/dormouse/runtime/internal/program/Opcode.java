package dev.dormouse.runtime.internal.program;

import static dev.dormouse.runtime.internal.program.OpcodeEffects.NO_EFFECTS;
import static dev.dormouse.runtime.internal.program.OpcodeEffects.cellsRead;
import static dev.dormouse.runtime.internal.program.OpcodeEffects.cellsWritten;
import static dev.dormouse.runtime.internal.program.OpcodeEffects.declared;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every instruction, with how many values it pops and pushes, its effects, and the operands that follow it. An
 * instruction is stored as its ordinal, so new ones go at the end: compiled files depend on the order.
 *
 * <p>An instruction also pops as many values as its {@link Operand#ARGUMENTS} operand says; they lie below the ones
 * counted here. {@link Bytecode#pops} gives the total.
 */
public enum Opcode {
    PUSH_INT(0, 1, NO_EFFECTS, Operand.NUMBER),
    /** The operand holds the float's bits. */
    PUSH_FLOAT(0, 1, NO_EFFECTS, Operand.NUMBER),
    /** The operand is 0 for false. */
    PUSH_BOOL(0, 1, NO_EFFECTS, Operand.NUMBER),
    PUSH_STRING(0, 1, NO_EFFECTS, Operand.STRING),
    PUSH_LIST(0, 1, NO_EFFECTS, Operand.LIST),
    /** Pushes a divert target. */
    PUSH_PLACE(0, 1, NO_EFFECTS, Operand.PLACE),
    /** Pushes what a function gives when it returns nothing. */
    PUSH_VOID(0, 1, NO_EFFECTS),
    POP(1, 0, NO_EFFECTS),
    DUPLICATE(1, 2, NO_EFFECTS),

    GET_GLOBAL(0, 1, declared(cellsRead(CellKind.GLOBAL), cellsWritten(), Purity.PURE), Operand.GLOBAL),
    SET_GLOBAL(1, 0, declared(cellsRead(), cellsWritten(CellKind.GLOBAL), Purity.WRITES_GLOBAL), Operand.GLOBAL),
    /** Pushes a global as the argument for a {@code ref} parameter. */
    REF_GLOBAL(
            0,
            1,
            declared(cellsRead(CellKind.GLOBAL), cellsWritten(CellKind.GLOBAL_IF_ASSIGNED), Purity.WRITES_GLOBAL),
            Operand.GLOBAL),
    /** Reads a temp, or what it refers to. One that was never declared reads as 0, with a warning. */
    GET_TEMP(0, 1, NO_EFFECTS, Operand.TEMP),
    /** Assigns to a temp, or to what it refers to. */
    SET_TEMP(1, 0, declared(cellsRead(), cellsWritten(), Purity.WRITES_REFERENCE), Operand.TEMP),
    /** {@code ~ temp x = ...}: replaces the temp itself, even if it was a reference. */
    DECLARE_TEMP(1, 0, NO_EFFECTS, Operand.TEMP),
    /** Pushes a temp, or what it refers to, as the argument for a {@code ref} parameter. */
    REF_TEMP(0, 1, declared(cellsRead(), cellsWritten(), Purity.WRITES_REFERENCE), Operand.TEMP),

    /** Adds a visit and stamps it with the turn. Skipped while checking a condition. */
    VISIT(
            0,
            0,
            declared(cellsRead(), cellsWritten(CellKind.VISITS, CellKind.TURN_STAMP), Purity.PURE),
            Operand.COUNTER),
    GET_VISITS(0, 1, declared(cellsRead(CellKind.VISITS), cellsWritten(), Purity.PURE), Operand.COUNTER),
    GET_TURNS_SINCE(
            0,
            1,
            declared(cellsRead(CellKind.TURN_STAMP, CellKind.TURN_COUNT), cellsWritten(), Purity.PURE),
            Operand.COUNTER),
    /** {@code READ_COUNT} of a divert target on the stack. */
    VISITS_OF_VALUE(
            1,
            1,
            declared(cellsRead(CellKind.TARGET_VISITS), cellsWritten(), Purity.PURE)
                    .target(TargetUse.QUERY)),
    /** {@code TURNS_SINCE} of a divert target on the stack. */
    TURNS_SINCE_VALUE(
            1,
            1,
            declared(cellsRead(CellKind.TARGET_TURN_STAMP, CellKind.TURN_COUNT), cellsWritten(), Purity.PURE)
                    .target(TargetUse.QUERY)),
    /** Pushes how often a sequence has run before, and adds one to that. */
    ADVANCE(
            0,
            1,
            declared(cellsRead(CellKind.VISITS), cellsWritten(CellKind.VISITS), Purity.ADVANCES_SEQUENCE),
            Operand.COUNTER),
    /** Pops an element count, then a run count; pushes the element to run. The operand sums ink's path for it. */
    SHUFFLE(2, 1, declared(cellsRead(CellKind.SEED), cellsWritten(), Purity.DRAWS_RANDOM), Operand.NUMBER),
    TURNS(0, 1, declared(cellsRead(CellKind.TURN_COUNT), cellsWritten(), Purity.PURE)),
    CHOICE_COUNT(0, 1, declared(cellsRead(CellKind.FLOW_STATE), cellsWritten(), Purity.PURE)),
    NOW(0, 1, declared(cellsRead(CellKind.CLOCK), cellsWritten(), Purity.PURE)),
    PLAYER(0, 1, declared(cellsRead(CellKind.FLOW_STATE), cellsWritten(), Purity.PURE)),
    PLAYERS(0, 1, declared(cellsRead(CellKind.PLAYER_COUNT), cellsWritten(), Purity.PURE)),

    ADD(2, 1, NO_EFFECTS),
    SUBTRACT(2, 1, NO_EFFECTS),
    MULTIPLY(2, 1, NO_EFFECTS),
    DIVIDE(2, 1, NO_EFFECTS),
    MODULO(2, 1, NO_EFFECTS),
    EQUAL(2, 1, NO_EFFECTS),
    NOT_EQUAL(2, 1, NO_EFFECTS),
    LESS(2, 1, NO_EFFECTS),
    GREATER(2, 1, NO_EFFECTS),
    LESS_OR_EQUAL(2, 1, NO_EFFECTS),
    GREATER_OR_EQUAL(2, 1, NO_EFFECTS),
    AND(2, 1, NO_EFFECTS),
    OR(2, 1, NO_EFFECTS),
    MIN(2, 1, NO_EFFECTS),
    MAX(2, 1, NO_EFFECTS),
    POW(2, 1, NO_EFFECTS),
    HAS(2, 1, NO_EFFECTS),
    HAS_NOT(2, 1, NO_EFFECTS),
    INTERSECT(2, 1, NO_EFFECTS),
    NEGATE(1, 1, NO_EFFECTS),
    NOT(1, 1, NO_EFFECTS),
    FLOOR(1, 1, NO_EFFECTS),
    CEILING(1, 1, NO_EFFECTS),
    INT(1, 1, NO_EFFECTS),
    FLOAT(1, 1, NO_EFFECTS),
    LIST_MIN(1, 1, NO_EFFECTS),
    LIST_MAX(1, 1, NO_EFFECTS),
    LIST_ALL(1, 1, NO_EFFECTS),
    LIST_COUNT(1, 1, NO_EFFECTS),
    LIST_VALUE(1, 1, NO_EFFECTS),
    LIST_INVERT(1, 1, NO_EFFECTS),
    /** Takes a list, a lower bound and an upper bound. */
    LIST_RANGE(3, 1, NO_EFFECTS),
    /** {@code Colours(2)}: the item with that value, or an empty list. */
    LIST_ITEM(1, 1, NO_EFFECTS, Operand.LIST_DEFINITION),
    LIST_RANDOM(
            1,
            1,
            declared(
                    cellsRead(CellKind.SEED, CellKind.PREVIOUS_RANDOM),
                    cellsWritten(CellKind.PREVIOUS_RANDOM),
                    Purity.DRAWS_RANDOM)),
    RANDOM(
            2,
            1,
            declared(
                    cellsRead(CellKind.SEED, CellKind.PREVIOUS_RANDOM),
                    cellsWritten(CellKind.PREVIOUS_RANDOM),
                    Purity.DRAWS_RANDOM)),
    /** Pushes void. */
    SEED_RANDOM(
            1, 1, declared(cellsRead(), cellsWritten(CellKind.SEED, CellKind.PREVIOUS_RANDOM), Purity.SEEDS_RANDOM)),

    /**
     * Outputs constant text, which may hold line ends. In a choice's text, an empty one shows where its brackets open.
     */
    TEXT(0, 0, NO_EFFECTS, Operand.STRING),
    NEWLINE(0, 0, NO_EFFECTS),
    GLUE(0, 0, NO_EFFECTS),
    PRINT(1, 0, NO_EFFECTS),
    BEGIN_TAG(0, 0, NO_EFFECTS),
    END_TAG(0, 0, NO_EFFECTS),
    /** Gathers output into a string from here on. */
    BEGIN_STRING(0, 0, NO_EFFECTS),
    /** Pushes the string that was gathered, dropping any tags in it. */
    END_STRING(0, 1, NO_EFFECTS),
    /** Pushes the string that was gathered with its tags, as a value that only {@link #CHOICE} takes. */
    END_CHOICE_TEXT(0, 1, NO_EFFECTS),

    JUMP(0, 0, NO_EFFECTS.noFallThrough(), Operand.NEAR_ADDRESS),
    JUMP_IF_FALSE(1, 0, NO_EFFECTS, Operand.NEAR_ADDRESS),
    JUMP_IF_TRUE(1, 0, NO_EFFECTS, Operand.NEAR_ADDRESS),
    /**
     * Goes to any scope, dropping the rest of the operand stack. The arguments become that scope's first temps. As in
     * ink, other temps keep their values by name.
     */
    DIVERT(0, 0, NO_EFFECTS.target(TargetUse.DIVERT).noFallThrough(), Operand.FAR_ADDRESS, Operand.ARGUMENTS),
    /** {@link #DIVERT} to the address of the target on top of the stack. */
    DIVERT_TO_VALUE(1, 0, NO_EFFECTS.target(TargetUse.DIVERT).noFallThrough(), Operand.ARGUMENTS),
    CALL(0, 1, NO_EFFECTS.target(TargetUse.CALL), Operand.FAR_ADDRESS, Operand.ARGUMENTS),
    CALL_VALUE(1, 1, NO_EFFECTS.target(TargetUse.CALL), Operand.ARGUMENTS),
    /** Calls the host, or else the fallback's address. Pops one value for each of the external's parameters. */
    CALL_EXTERNAL(
            0,
            1,
            declared(cellsRead(CellKind.SIGNAL), cellsWritten(), Purity.PURE).target(TargetUse.CALL),
            Operand.EXTERNAL),
    RETURN(1, 0, NO_EFFECTS.noFallThrough()),
    TUNNEL(0, 0, NO_EFFECTS.target(TargetUse.TUNNEL), Operand.FAR_ADDRESS, Operand.ARGUMENTS),
    TUNNEL_TO_VALUE(1, 0, NO_EFFECTS.target(TargetUse.TUNNEL), Operand.ARGUMENTS),
    TUNNEL_RETURN(0, 0, NO_EFFECTS.noFallThrough()),
    /** {@code ->-> target}: leaves the tunnel, then acts as {@link #DIVERT_TO_VALUE}. */
    TUNNEL_ONWARDS(1, 0, NO_EFFECTS.target(TargetUse.DIVERT).noFallThrough(), Operand.ARGUMENTS),
    /**
     * Starts a thread at the next instruction, which keeps the whole stack. When it is done, this one goes on at the
     * address, without as many values on top as the second operand says.
     */
    FORK(0, 0, declared(cellsRead(), cellsWritten(), Purity.STARTS_THREAD), Operand.NEAR_ADDRESS, Operand.NUMBER),
    /** Offers a choice. Pops its condition if it has one, then its text if that is computed. */
    CHOICE(
            0,
            0,
            declared(cellsRead(CellKind.CHOICE_VISITS), cellsWritten(CellKind.TURN_COUNT), Purity.OFFERS_CHOICE),
            Operand.CHOICE),
    DONE(0, 0, declared(cellsRead(), cellsWritten(), Purity.ENDS_FLOW).noFallThrough()),
    END(0, 0, declared(cellsRead(), cellsWritten(), Purity.ENDS_FLOW).noFallThrough()),
    /** Where content runs out: returns void from a function, ends a thread, or stops at the choices offered. */
    OUT_OF_CONTENT(0, 0, NO_EFFECTS.noFallThrough()),

    /** Pops the seconds if the sleep is timed. The flow goes on at the site's address, never at the next one. */
    SLEEP(0, 0, declared(cellsRead(), cellsWritten(), Purity.SLEEPS).noFallThrough(), Operand.SLEEP),
    /** Ends the condition of a sleep or an interrupt, which comes right after it and runs only when it is checked. */
    CONDITION_END(1, 0, NO_EFFECTS.noFallThrough()),
    /** Starts a flow at the target on top of the stack. */
    SPAWN(1, 0, declared(cellsRead(), cellsWritten(), Purity.SPAWNS).target(TargetUse.SPAWN), Operand.ARGUMENTS),
    /** Ends the flow that has the name, or the flows that were started at the target, on top of the stack. */
    STOP(1, 0, declared(cellsRead(), cellsWritten(), Purity.STOPS).target(TargetUse.STOP)),
    /** Outputs a whole tag, as ink's JSON had them before format 21. It is no part of the text around it. */
    OLD_TAG(0, 0, NO_EFFECTS, Operand.STRING),

    /**
     * Arms an interrupt that runs the target on top of the stack as a tunnel, and goes on at the address. Its condition
     * follows this instruction, and runs only when it is checked.
     */
    INTERRUPT_WHEN(
            1, 0, declared(cellsRead(), cellsWritten(), Purity.ARMS).target(TargetUse.TUNNEL), Operand.NEAR_ADDRESS),
    /** The same, for an interrupt that fires once and does not return. */
    DIVERT_WHEN(
            1, 0, declared(cellsRead(), cellsWritten(), Purity.ARMS).target(TargetUse.DIVERT), Operand.NEAR_ADDRESS),
    DISARM(1, 0, declared(cellsRead(), cellsWritten(), Purity.ARMS).target(TargetUse.QUERY)),
    /** Compares a value with its baseline. The n-th of these in a condition has the n-th baseline. */
    CHANGED(1, 1, declared(cellsRead(CellKind.FLOW_STATE), cellsWritten(), Purity.PURE)),
    CHOOSE_WITHIN(1, 0, declared(cellsRead(), cellsWritten(), Purity.PREPARES_CHOICES)),
    CHOOSE_BEST(0, 0, declared(cellsRead(), cellsWritten(), Purity.PREPARES_CHOICES)),
    TIMED_OUT(0, 1, declared(cellsRead(CellKind.FLOW_STATE), cellsWritten(), Purity.PURE)),

    /** Pushes the name of the flow that the {@link #SPAWN} just before it starts. */
    SPAWNED_NAME(0, 1, declared(cellsRead(), cellsWritten(), Purity.SPAWNS)),
    FLOW(0, 1, declared(cellsRead(CellKind.FLOW_NAME), cellsWritten(), Purity.PURE)),
    /** Counts the living flows that have the name, or were started at the target, on top of the stack. */
    RUNNING(
            1,
            1,
            declared(cellsRead(CellKind.FLOWS), cellsWritten(), Purity.PURE).target(TargetUse.QUERY)),
    ON_STOP(
            1,
            0,
            declared(cellsRead(), cellsWritten(), Purity.SETS_STOP_HANDLER).target(TargetUse.STOP_HANDLER)),

    /** Pops a key. */
    TABLE_GET(1, 1, declared(cellsRead(CellKind.GLOBAL), cellsWritten(), Purity.PURE), Operand.TABLE),
    /** Pops a value, then a key. */
    TABLE_SET(2, 0, declared(cellsRead(), cellsWritten(CellKind.GLOBAL), Purity.WRITES_GLOBAL), Operand.TABLE),

    LISTEN(1, 0, declared(cellsRead(), cellsWritten(), Purity.SETS_CHANNELS)),
    SPEAK_TO(1, 0, declared(cellsRead(), cellsWritten(), Purity.SETS_CHANNELS)),
    /** {@code #@to}: pops the channels of the current line. */
    LINE_TO(1, 0, NO_EFFECTS),
    /** {@code #@others}. */
    LINE_TO_OTHERS(0, 0, NO_EFFECTS);

    private static final Opcode[] ALL = values();

    private final int pops;
    private final int pushes;
    private final int length;

    @SuppressWarnings("ImmutableEnumChecker") // Its lists come from List.of.
    private final OpcodeEffects effects;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Operand> operands;

    Opcode(int pops, int pushes, OpcodeEffects effects, Operand... operands) {
        this.effects = effects;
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

    public @Nullable Operand firstOperand() {
        return operands.isEmpty() ? null : operands.get(0);
    }

    public OpcodeEffects effects() {
        return effects;
    }

    /** What it does with the divert target on top of the stack; {@code NONE} if it expects no target there. */
    public TargetUse stackTargetUse() {
        Operand first = firstOperand();
        return first == Operand.FAR_ADDRESS || first == Operand.EXTERNAL ? TargetUse.NONE : effects.targetUse();
    }

    /** Whether it is one of the first group, which use only the stack and cells: no output, no jump and no flow. */
    public boolean onlyComputes() {
        return compareTo(TEXT) < 0;
    }

    public boolean armsInterrupt() {
        return this == INTERRUPT_WHEN || this == DIVERT_WHEN;
    }

    /** How many words it takes up, with its operands. */
    public int length() {
        return length;
    }

    /** Whether the next instruction can run after this one, at once or on return. */
    public boolean fallsThrough() {
        return effects.fallsThrough();
    }
}
