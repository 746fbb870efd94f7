package dev.dormouse.stories.wakes.model;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** One evaluation of a condition's source text, with none of Dormouse's code. True is 1, and false is 0. */
final class Expression {
    private static final Pattern TOKEN = Pattern.compile("\\w+|==|[()+>]");

    /** What it read, and what it found there. */
    final Map<String, Object> readings = new HashMap<>();

    boolean hadEffect;

    /** The temp {@code t} and the variable {@code b}, as it leaves them. It writes nothing else. */
    int t;

    int b;

    final boolean holds;

    private final ModelWorld world;
    private final Iterator<String> tokens;
    private final int choiceCount;

    Expression(String source, ModelWorld world, int t, int choiceCount) {
        this.world = world;
        this.t = t;
        this.choiceCount = choiceCount;
        b = world.b;
        tokens = TOKEN.matcher(source).results().map(token -> token.group()).iterator();
        holds = value() != 0;
    }

    private int value() {
        String token = tokens.next();
        return switch (token) {
            case "(" -> binary();
            case "a" -> read("a", world.a);
            case "b" -> read("b", b);
            case "t" -> t;
            case "0", "1", "2" -> Integer.parseInt(token);
            default -> call(token);
        };
    }

    /** Both sides always run, as in ink. */
    private int binary() {
        int left = value();
        String operator = tokens.next();
        int right = value();
        tokens.next();
        return switch (operator) {
            case "+" -> left + right;
            case ">" -> left > right ? 1 : 0;
            case "==" -> left == right ? 1 : 0;
            case "and" -> left & right;
            case "or" -> left | right;
            default -> throw new IllegalArgumentException(operator);
        };
    }

    private int call(String function) {
        tokens.next();
        int result = switch (function) {
            case "guards" -> guards(value());
            case "branch" -> read("a", world.a) == 0 ? read("b", b) : guards(0);
            case "rule" -> world.ruleIsFickle ? fickle() : world.a;
            case "fickle" -> fickle();
            case "CHOICE_COUNT" -> choiceCount;
            case "next" -> {
                tokens.next();
                hadEffect = true;
                yield ++t;
            }
            case "LIST_COUNT" -> {
                readings.put(tokens.next(), Set.copyOf(world.bag));
                yield world.bag.size();
            }
            default -> throw new IllegalArgumentException(function);
        };
        tokens.next();
        return result;
    }

    private int fickle() {
        if (world.a == 2) {
            hadEffect = true;
            b = (b + 1) % 3;
        }
        return b;
    }

    private int guards(int post) {
        return read("guards " + post, world.guards[post % 2]);
    }

    private int read(String what, int value) {
        readings.put(what, value);
        return value;
    }
}
