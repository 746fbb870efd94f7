package dev.dormouse.compiler.internal.names;

import static dev.dormouse.compiler.internal.names.BuiltInParameter.condition;
import static dev.dormouse.compiler.internal.names.BuiltInParameter.flows;
import static dev.dormouse.compiler.internal.names.BuiltInParameter.function;
import static dev.dormouse.compiler.internal.names.BuiltInParameter.key;
import static dev.dormouse.compiler.internal.names.BuiltInParameter.knot;
import static dev.dormouse.compiler.internal.names.BuiltInParameter.table;
import static dev.dormouse.compiler.internal.names.BuiltInParameter.target;
import static dev.dormouse.compiler.internal.names.BuiltInParameter.value;
import static dev.dormouse.compiler.internal.names.BuiltInParameter.wholeNumber;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The functions that a story can call without declaring them. Most compile to their arguments and one instruction. The
 * checker, the code generator and the importer work from these entries; each one that ink lacks also has a stand-in
 * in {@code dormouse.ink}.
 */
public enum BuiltIn implements Referent {
    CHOICE_COUNT(Origin.INK, Opcode.CHOICE_COUNT),
    TURNS(Origin.INK, Opcode.TURNS),
    TURNS_SINCE(Origin.INK, Opcode.TURNS_SINCE_VALUE, target()),
    READ_COUNT(Origin.INK, Opcode.VISITS_OF_VALUE, target()),
    RANDOM(Origin.INK, Opcode.RANDOM, wholeNumber("lowest"), wholeNumber("highest")),
    SEED_RANDOM(Origin.INK, Opcode.SEED_RANDOM, wholeNumber("seed")),
    MIN(Origin.INK, Opcode.MIN, value("a"), value("b")),
    MAX(Origin.INK, Opcode.MAX, value("a"), value("b")),
    POW(Origin.INK, Opcode.POW, value("base"), value("power")),
    FLOOR(Origin.INK, Opcode.FLOOR, value("number")),
    CEILING(Origin.INK, Opcode.CEILING, value("number")),
    INT(Origin.INK, Opcode.INT, value("number")),
    FLOAT(Origin.INK, Opcode.FLOAT, value("number")),
    LIST_MIN(Origin.INK, Opcode.LIST_MIN, value("list")),
    LIST_MAX(Origin.INK, Opcode.LIST_MAX, value("list")),
    LIST_ALL(Origin.INK, Opcode.LIST_ALL, value("list")),
    LIST_COUNT(Origin.INK, Opcode.LIST_COUNT, value("list")),
    LIST_VALUE(Origin.INK, Opcode.LIST_VALUE, value("list")),
    LIST_INVERT(Origin.INK, Opcode.LIST_INVERT, value("list")),
    LIST_RANDOM(Origin.INK, Opcode.LIST_RANDOM, value("list")),
    LIST_RANGE(Origin.INK, Opcode.LIST_RANGE, value("list"), value("lowest"), value("highest")),

    SLEEP_UNTIL(Origin.FIRST_RELEASE, Opcode.SLEEP, condition()),
    SLEEP_UNTIL_OR(Origin.FIRST_RELEASE, Opcode.SLEEP, condition(), value("seconds")),
    SLEEP_FOR(Origin.FIRST_RELEASE, Opcode.SLEEP, value("seconds")),
    SPAWN(Origin.FIRST_RELEASE, Opcode.SPAWN, knot()),
    SPAWN_WITH(Origin.FIRST_RELEASE, Opcode.SPAWN, knot(), value("value")),
    SPAWN_WITH2(Origin.FIRST_RELEASE, Opcode.SPAWN, knot(), value("first"), value("second")),
    SPAWN_WITH3(Origin.FIRST_RELEASE, Opcode.SPAWN, knot(), value("first"), value("second"), value("third")),
    STOP(Origin.FIRST_RELEASE, Opcode.STOP, flows()),
    NOW(Origin.FIRST_RELEASE, Opcode.NOW),
    PLAYER(Origin.FIRST_RELEASE, Opcode.PLAYER),
    PLAYERS(Origin.FIRST_RELEASE, Opcode.PLAYERS),

    INTERRUPT_WHEN(Origin.LATER_RELEASE, Opcode.INTERRUPT_WHEN, condition(), knot()),
    DIVERT_WHEN(Origin.LATER_RELEASE, Opcode.DIVERT_WHEN, condition(), knot()),
    DISARM(Origin.LATER_RELEASE, Opcode.DISARM, knot()),
    CHANGED(Origin.LATER_RELEASE, Opcode.CHANGED, value("expression")),
    CHOOSE_WITHIN(Origin.LATER_RELEASE, Opcode.CHOOSE_WITHIN, value("seconds")),
    CHOOSE_BEST(Origin.LATER_RELEASE, Opcode.CHOOSE_BEST),
    TIMED_OUT(Origin.LATER_RELEASE, Opcode.TIMED_OUT),
    FLOW(Origin.LATER_RELEASE, Opcode.FLOW),
    RUNNING(Origin.LATER_RELEASE, Opcode.RUNNING, flows()),
    ON_STOP(Origin.LATER_RELEASE, Opcode.ON_STOP, function()),
    GET(Origin.LATER_RELEASE, Opcode.TABLE_GET, table(), key()),
    SET(Origin.LATER_RELEASE, Opcode.TABLE_SET, table(), key(), value("value")),
    LISTEN(Origin.LATER_RELEASE, Opcode.LISTEN, value("channels")),
    SPEAK_TO(Origin.LATER_RELEASE, Opcode.SPEAK_TO, value("channels"));

    private static final Map<String, BuiltIn> BY_NAME = byName();

    private final Origin origin;
    private final Opcode opcode;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<BuiltInParameter> parameters;

    BuiltIn(Origin origin, Opcode opcode, BuiltInParameter... parameters) {
        this.origin = origin;
        this.opcode = opcode;
        this.parameters = List.of(parameters);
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

    public Origin origin() {
        return origin;
    }

    public List<BuiltInParameter> parameters() {
        return parameters;
    }

    public Opcode opcode() {
        return opcode;
    }

    /** Whether stock ink lacks it, in which case a story's own function of that name takes precedence. */
    public boolean isAddition() {
        return origin != Origin.INK;
    }

    /** Whether nothing else may have its name. Ink leaves {@code LIST_RANGE} out of this. */
    public boolean isReserved() {
        return !isAddition() && this != LIST_RANGE;
    }

    public int arity() {
        return parameters.size();
    }

    /** An example call, such as {@code RANDOM(lowest, highest)}. */
    public String usage() {
        List<String> written = new ArrayList<>();
        for (BuiltInParameter parameter : parameters) {
            written.add(parameter.usage());
        }
        return name() + "(" + String.join(", ", written) + ")";
    }
}
