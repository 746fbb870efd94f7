package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A line of a script, read a word at a time. */
final class Command {
    private final Deque<String> words;
    private final Program program;

    Command(String line, Program program) {
        words = new ArrayDeque<>(List.of(line.split(" ", -1)));
        this.program = program;
    }

    String word() {
        return words.remove();
    }

    int number() {
        return Integer.parseInt(word());
    }

    Duration millis() {
        return Duration.ofMillis(Long.parseLong(word()));
    }

    /** The words that have not been read. */
    String rest() {
        return String.join(" ", words);
    }

    /** A number of turns, or {@code steps} and a number, if either is given. */
    Budget budget() {
        if ("steps".equals(words.peek())) {
            word();
            int most = number();
            return (turns, steps) -> steps >= most;
        }
        int most = words.isEmpty() ? Integer.MAX_VALUE : number();
        return (turns, steps) -> turns >= most;
    }

    /** An ink literal with no spaces. */
    Value value() {
        String literal = word();
        if (literal.startsWith("->")) {
            return Value.divert(literal.substring("->".length()));
        }
        return switch (literal.charAt(0)) {
            case '"' -> Value.of(literal.substring(1, literal.length() - 1));
            case '(' ->
                literal.equals("()")
                        ? program.list()
                        : program.list(
                                literal.substring(1, literal.length() - 1).split(",", -1));
            case 'N' -> Value.of(Double.NaN);
            case 't', 'f' -> Value.of(Boolean.parseBoolean(literal));
            default ->
                literal.contains(".") ? Value.of(Double.parseDouble(literal)) : Value.of(Integer.parseInt(literal));
        };
    }

    Value[] values() {
        Value[] values = new Value[words.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = value();
        }
        return values;
    }
}
