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
        return Duration.ofMillis(number());
    }

    /** A number of turns, if one is given. */
    Budget budget() {
        int most = words.isEmpty() ? Integer.MAX_VALUE : number();
        return (turns, steps) -> turns >= most;
    }

    /** An ink literal with no spaces. */
    Value value() {
        String literal = word();
        return switch (literal.charAt(0)) {
            case '"' -> Value.of(literal.substring(1, literal.length() - 1));
            case '(' -> program.list(literal.substring(1, literal.length() - 1));
            case '-' -> Value.divert(literal.substring("->".length()));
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
