package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.runtime.Flow;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** What the game does from inside its callbacks. Each command is armed for one kind of callback, and runs once. */
final class Reactions {
    /** An exception from the game's own code. */
    static final class GameException extends RuntimeException {
        private static final long serialVersionUID = 1;

        GameException() {
            super("the game threw", null, false, false);
        }
    }

    /** The same, of the kind that nobody expects to catch. */
    static final class GameError extends Error {
        private static final long serialVersionUID = 1;

        GameError() {
            super("the game broke", null, false, false);
        }
    }

    private final Map<String, Deque<String>> armed = new HashMap<>();
    private final BiConsumer<String, Flow> perform;

    /** The performer is given a command, and the flow that the callback is about, or null. */
    Reactions(BiConsumer<String, Flow> perform) {
        this.perform = perform;
    }

    void arm(String callback, String command) {
        armed.computeIfAbsent(callback, unused -> new ArrayDeque<>()).add(command);
    }

    void fire(String callback, Flow subject) {
        String command = armed.containsKey(callback) ? armed.get(callback).poll() : null;
        if ("throw".equals(command)) {
            throw new GameException();
        } else if ("break".equals(command)) {
            throw new GameError();
        } else if (command != null) {
            perform.accept(command, subject);
        }
    }
}
