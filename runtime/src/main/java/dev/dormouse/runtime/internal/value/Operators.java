package dev.dormouse.runtime.internal.value;

import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ink's operators and pure built-in functions, applied to the top of a stack. */
public final class Operators {
    private final ListOperators lists;
    private final List<Place> places;

    public Operators(ListOperators lists, List<Place> places) {
        this.lists = lists;
        this.places = places;
    }

    public static boolean isTrue(long value, @Nullable Object object) {
        return switch (Values.kind(value)) {
            case Values.INT, Values.BOOL, Values.FLOAT, Values.TIME -> Values.toFloat(value) != 0;
            case Values.STRING -> !asString(object).isEmpty();
            case Values.LIST -> !asList(object).isEmpty();
            case Values.VOID -> false;
            default -> throw StoryError.wrongType("a condition must be true or false", value);
        };
    }

    /** Whether two values are equal in ink's sense. Unlike {@code ==}, this takes any types, and NaN equals itself. */
    public static boolean isSame(long a, @Nullable Object aObject, long b, @Nullable Object bObject) {
        if (a == Values.A_LIST && b == Values.A_LIST) {
            return asList(aObject).sameItems(asList(bObject));
        }
        if (Values.identical(a, aObject, b, bObject) || !Values.isNumber(a) || !Values.isNumber(b)) {
            return Values.identical(a, aObject, b, bObject);
        }
        if (Values.isIntOrBool(a | b)) {
            return (int) a == (int) b;
        }
        boolean exact = (Values.kind(a) == Values.TIME || Values.kind(b) == Values.TIME);
        return exact ? Times.toMillis(a) == Times.toMillis(b) : Values.toFloat(a) == Values.toFloat(b);
    }

    /** What a story prints for a value. */
    public String print(long value, @Nullable Object object) {
        return switch (Values.kind(value)) {
            case Values.INT -> Integer.toString((int) value);
            case Values.BOOL -> value == Values.TRUE ? "true" : "false";
            case Values.FLOAT, Values.TIME -> FloatText.of(Values.toFloat(value));
            case Values.STRING -> asString(object);
            case Values.LIST -> lists.print(asList(object));
            case Values.PLACE -> "DivertTargetValue(" + places.get((int) value).inkPath() + ")";
            default -> throw StoryError.wrongType("only a value can be printed", value);
        };
    }

    public void binary(Opcode operator, ValueStack stack) {
        long b = stack.pop();
        Object bObject = stack.popped();
        long a = stack.pop();
        Object aObject = stack.popped();
        int higher = Math.max(Values.kind(a), Values.kind(b));
        boolean done;
        if (higher <= Values.BOOL) {
            done = onInts(operator, (int) a, (int) b, stack);
        } else if (higher <= Values.TIME) {
            done = (higher == Values.TIME && Times.apply(operator, a, b, stack))
                    || onFloats(operator, Values.toFloat(a), Values.toFloat(b), stack);
        } else if (a == Values.A_LIST && b == Values.A_LIST) {
            done = onLists(operator, asList(aObject), asList(bObject), stack);
        } else if (a == Values.NOTHING || b == Values.NOTHING) {
            done = false;
        } else if (a == Values.A_LIST || b == Values.A_LIST) {
            done = onListAndOther(operator, a, aObject, b, bObject, stack);
        } else if (Values.kind(a) == Values.PLACE || Values.kind(b) == Values.PLACE) {
            done = Values.kind(a) == Values.kind(b) && onEquality(operator, a == b, stack);
        } else {
            done = onStrings(operator, print(a, aObject), print(b, bObject), stack);
        }
        if (!done) {
            throw wrongOperands(operator, Values.describe(a) + " and " + Values.describe(b));
        }
    }

    private static boolean onInts(Opcode operator, int a, int b, ValueStack stack) {
        switch (operator) {
            case ADD -> stack.pushInt(a + b);
            case SUBTRACT -> stack.pushInt(a - b);
            case MULTIPLY -> stack.pushInt(a * b);
            case DIVIDE -> stack.pushInt(a / divisor(a, b));
            case MODULO -> stack.pushInt(a % divisor(a, b));
            case MIN -> stack.pushInt(Math.min(a, b));
            case MAX -> stack.pushInt(Math.max(a, b));
            default -> {
                return onNumbers(operator, a, b, stack);
            }
        }
        return true;
    }

    private static int divisor(int dividend, int divisor) {
        if (divisor == 0) {
            throw new StoryError(FaultCode.DIVISION_BY_ZERO, dividend + " cannot be divided by zero");
        }
        return divisor;
    }

    private static boolean onFloats(Opcode operator, float a, float b, ValueStack stack) {
        switch (operator) {
            case ADD -> stack.pushFloat(a + b);
            case SUBTRACT -> stack.pushFloat(a - b);
            case MULTIPLY -> stack.pushFloat(a * b);
            case DIVIDE -> stack.pushFloat(a / b);
            case MODULO -> stack.pushFloat(a % b);
            case MIN -> stack.pushFloat(Math.min(a, b));
            case MAX -> stack.pushFloat(Math.max(a, b));
            default -> {
                return onNumbers(operator, a, b, stack);
            }
        }
        return true;
    }

    /** What ints and floats have in common. A double holds either exactly. */
    private static boolean onNumbers(Opcode operator, double a, double b, ValueStack stack) {
        switch (operator) {
            case LESS -> stack.pushBool(a < b);
            case GREATER -> stack.pushBool(a > b);
            case LESS_OR_EQUAL -> stack.pushBool(a <= b);
            case GREATER_OR_EQUAL -> stack.pushBool(a >= b);
            case POW -> stack.pushFloat((float) StrictMath.pow(a, b));
            default -> {
                return onEquality(operator, a == b, stack) || onBooleans(operator, a != 0, b != 0, stack);
            }
        }
        return true;
    }

    private static boolean onStrings(Opcode operator, String a, String b, ValueStack stack) {
        switch (operator) {
            // A sum is never the same object as a literal, which is how a literal is known to be one.
            case ADD -> stack.pushString(b.isEmpty() ? new String(a) : a.concat(b));
            case HAS -> stack.pushBool(a.contains(b));
            case HAS_NOT -> stack.pushBool(!a.contains(b));
            default -> {
                return onEquality(operator, a.equals(b), stack);
            }
        }
        return true;
    }

    private boolean onLists(Opcode operator, InkList a, InkList b, ValueStack stack) {
        switch (operator) {
            case ADD -> stack.pushList(a.union(b));
            case SUBTRACT -> stack.pushList(lists.without(a, b));
            case INTERSECT -> stack.pushList(lists.intersect(a, b));
            case HAS -> stack.pushBool(a.contains(b));
            case HAS_NOT -> stack.pushBool(!a.contains(b));
            case GREATER -> stack.pushBool(lists.isAbove(a, b));
            case LESS -> stack.pushBool(lists.isAbove(b, a));
            case GREATER_OR_EQUAL -> stack.pushBool(lists.isAtLeast(a, b));
            case LESS_OR_EQUAL -> stack.pushBool(lists.isAtLeast(b, a));
            default -> {
                return onEquality(operator, a.sameItems(b), stack)
                        || onBooleans(operator, !a.isEmpty(), !b.isEmpty(), stack);
            }
        }
        return true;
    }

    private boolean onListAndOther(
            Opcode operator, long a, @Nullable Object aObject, long b, @Nullable Object bObject, ValueStack stack) {
        if (Values.kind(b) == Values.INT && (operator == Opcode.ADD || operator == Opcode.SUBTRACT)) {
            stack.pushList(lists.shift(asList(aObject), operator == Opcode.ADD ? (int) b : -(int) b));
            return true;
        }
        return (operator == Opcode.AND || operator == Opcode.OR)
                && onBooleans(operator, isTrue(a, aObject), isTrue(b, bObject), stack);
    }

    private static boolean onEquality(Opcode operator, boolean equal, ValueStack stack) {
        boolean applies = operator == Opcode.EQUAL || operator == Opcode.NOT_EQUAL;
        if (applies) {
            stack.pushBool(equal == (operator == Opcode.EQUAL));
        }
        return applies;
    }

    private static boolean onBooleans(Opcode operator, boolean a, boolean b, ValueStack stack) {
        boolean applies = operator == Opcode.AND || operator == Opcode.OR;
        if (applies) {
            stack.pushBool(operator == Opcode.AND ? a && b : a || b);
        }
        return applies;
    }

    public void unary(Opcode operator, ValueStack stack) {
        long value = stack.pop();
        boolean done = switch (Values.kind(value)) {
            case Values.INT, Values.BOOL -> onInt(operator, (int) value, stack);
            case Values.FLOAT -> onFloat(operator, Values.toFloat(value), stack);
            case Values.TIME -> onTime(operator, value, stack);
            case Values.LIST -> onList(operator, asList(stack.popped()), stack);
            default -> false;
        };
        if (!done) {
            throw wrongOperands(operator, Values.describe(value));
        }
    }

    private static boolean onInt(Opcode operator, int value, ValueStack stack) {
        switch (operator) {
            case NEGATE -> stack.pushInt(-value);
            case NOT -> stack.pushBool(value == 0);
            case FLOOR, CEILING, INT -> stack.pushInt(value);
            case FLOAT -> stack.pushFloat((float) value);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static boolean onFloat(Opcode operator, float value, ValueStack stack) {
        switch (operator) {
            case NEGATE -> stack.pushFloat(-value);
            case NOT -> stack.pushBool(value == 0);
            case FLOOR -> stack.pushFloat((float) Math.floor(value));
            case CEILING -> stack.pushFloat((float) Math.ceil(value));
            // Out of range, .NET gives the lowest int where Java would give the nearest.
            case INT -> stack.pushInt(Math.abs(value) < 0x1p31f ? (int) value : Integer.MIN_VALUE);
            case FLOAT -> stack.pushFloat(value);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static boolean onTime(Opcode operator, long time, ValueStack stack) {
        if (operator != Opcode.NEGATE) {
            return onFloat(operator, Values.toFloat(time), stack);
        }
        stack.push(Values.ofTime(-Values.millis(time)));
        return true;
    }

    private boolean onList(Opcode operator, InkList list, ValueStack stack) {
        switch (operator) {
            case NOT -> stack.pushInt(list.isEmpty() ? 1 : 0);
            case LIST_MIN -> stack.pushList(lists.min(list));
            case LIST_MAX -> stack.pushList(lists.max(list));
            case LIST_ALL -> stack.pushList(lists.all(list));
            case LIST_INVERT -> stack.pushList(lists.invert(list));
            case LIST_COUNT -> stack.pushInt(list.size());
            case LIST_VALUE -> stack.pushInt(list.isEmpty() ? 0 : lists.maxValue(list));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** As in ink, a bound that is neither a whole number nor a list with items is no bound. */
    public void listRange(ValueStack stack) {
        int highest = popBound(stack, true);
        int lowest = popBound(stack, false);
        stack.pushList(lists.range(stack.popList("LIST_RANGE needs a list"), lowest, highest));
    }

    private int popBound(ValueStack stack, boolean upper) {
        long bound = stack.pop();
        if (bound == Values.NOTHING) {
            throw wrongOperands(Opcode.LIST_RANGE, Values.describe(bound));
        }
        if (bound == Values.A_LIST && !asList(stack.popped()).isEmpty()) {
            return upper ? lists.maxValue(asList(stack.popped())) : lists.minValue(asList(stack.popped()));
        }
        if (Values.kind(bound) == Values.INT) {
            return (int) bound;
        }
        return upper ? Integer.MAX_VALUE : 0;
    }

    private static String asString(@Nullable Object object) {
        return (String) Objects.requireNonNull(object);
    }

    private static InkList asList(@Nullable Object object) {
        return (InkList) Objects.requireNonNull(object);
    }

    private static StoryError wrongOperands(Opcode operator, String operands) {
        return new StoryError(FaultCode.WRONG_TYPE, "`" + spelling(operator) + "` does not work on " + operands);
    }

    private static String spelling(Opcode operator) {
        return switch (operator) {
            case ADD -> "+";
            case SUBTRACT, NEGATE -> "-";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            case MODULO -> "%";
            case EQUAL -> "==";
            case NOT_EQUAL -> "!=";
            case LESS -> "<";
            case GREATER -> ">";
            case LESS_OR_EQUAL -> "<=";
            case GREATER_OR_EQUAL -> ">=";
            case HAS -> "?";
            case HAS_NOT -> "!?";
            case INTERSECT -> "^";
            case AND, OR, NOT -> operator.name().toLowerCase(Locale.ROOT);
            default -> operator.name();
        };
    }
}
