package dev.dormouse.stories.wakes.model;

import java.util.Map;
import java.util.function.Supplier;

/** An idle flow's policy, as the manual describes it. */
final class ModelPolicy {
    boolean runnable;
    int wakes;

    private final String kind;
    private final Supplier<Expression> condition;
    private Map<String, Object> readAtWake;

    ModelPolicy(String kind, Supplier<Expression> condition) {
        this.kind = kind;
        this.condition = condition;
    }

    private boolean isDue(Expression now) {
        if (!now.holds) {
            readAtWake = null;
        }
        return switch (kind) {
            case "ONCE" -> now.holds && wakes == 0;
            case "LATCH" -> now.holds == (wakes % 2 == 0);
            default -> now.holds && !now.readings.equals(readAtWake);
        };
    }

    void pass() {
        runnable = runnable || isDue(condition.get());
    }

    void turn() {
        Expression now = condition.get();
        if (runnable && isDue(now)) {
            wakes++;
            readAtWake = now.readings;
        }
        runnable = false;
    }
}
