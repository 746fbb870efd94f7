package dev.dormouse.compiler.internal.names;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions that no story declares. Most are one instruction on their arguments. */
public enum BuiltIn implements Referent {
    CHOICE_COUNT(Opcode.CHOICE_COUNT, ""),
    TURNS(Opcode.TURNS, ""),
    TURNS_SINCE(Opcode.TURNS_SINCE_VALUE, "-> knot"),
    READ_COUNT(Opcode.VISITS_OF_VALUE, "-> knot"),
    RANDOM(Opcode.RANDOM, "lowest, highest"),
    SEED_RANDOM(Opcode.SEED_RANDOM, "seed"),
    MIN(Opcode.MIN, "a, b"),
    MAX(Opcode.MAX, "a, b"),
    POW(Opcode.POW, "base, power"),
    FLOOR(Opcode.FLOOR, "number"),
    CEILING(Opcode.CEILING, "number"),
    INT(Opcode.INT, "number"),
    FLOAT(Opcode.FLOAT, "number"),
    LIST_MIN(Opcode.LIST_MIN, "list"),
    LIST_MAX(Opcode.LIST_MAX, "list"),
    LIST_ALL(Opcode.LIST_ALL, "list"),
    LIST_COUNT(Opcode.LIST_COUNT, "list"),
    LIST_VALUE(Opcode.LIST_VALUE, "list"),
    LIST_INVERT(Opcode.LIST_INVERT, "list"),
    LIST_RANDOM(Opcode.LIST_RANDOM, "list"),
    LIST_RANGE(Opcode.LIST_RANGE, "list, lowest, highest"),

    NOW(Opcode.NOW, ""),
    PLAYER(Opcode.PLAYER, ""),
    PLAYERS(Opcode.PLAYERS, ""),
    SLEEP_UNTIL(Opcode.SLEEP, "condition"),
    SLEEP_UNTIL_OR(Opcode.SLEEP, "condition, seconds"),
    SLEEP_FOR(Opcode.SLEEP, "seconds"),
    SPAWN(Opcode.SPAWN, "-> knot"),
    SPAWN_WITH(Opcode.SPAWN, "-> knot, value"),
    SPAWN_WITH2(Opcode.SPAWN, "-> knot, first, second"),
    SPAWN_WITH3(Opcode.SPAWN, "-> knot, first, second, third"),
    STOP(Opcode.STOP, "-> knot");

    private static final Map<String, BuiltIn> BY_NAME = byName();

    private final Opcode opcode;
    private final String parameters;

    BuiltIn(Opcode opcode, String parameters) {
        this.opcode = opcode;
        this.parameters = parameters;
    }

    private static Map<String, BuiltIn> byName() {
        Map<String, BuiltIn> all = new HashMap<>();
        for (BuiltIn builtIn : values()) {
            all.put(builtIn.name(), builtIn);
        }
        return all;
    }

    public static @Nullable BuiltIn named(String name) {
        return BY_NAME.get(name);
    }

    public Opcode opcode() {
        return opcode;
    }

    /** Whether stock ink lacks it, so that a story's own function of that name wins. */
    public boolean isAddition() {
        return compareTo(NOW) >= 0;
    }

    /** Whether nothing else may have its name. Ink leaves {@code LIST_RANGE} out of this. */
    public boolean isReserved() {
        return !isAddition() && this != LIST_RANGE;
    }

    public int arity() {
        int count = parameters.isEmpty() ? 0 : 1;
        for (int comma = parameters.indexOf(','); comma >= 0; comma = parameters.indexOf(',', comma + 1)) {
            count++;
        }
        return count;
    }

    /** Whether its first argument is a divert target. */
    public boolean takesTarget() {
        return parameters.startsWith("->");
    }

    /** A model call, such as {@code RANDOM(lowest, highest)}. */
    public String usage() {
        return name() + "(" + parameters + ")";
    }
}
