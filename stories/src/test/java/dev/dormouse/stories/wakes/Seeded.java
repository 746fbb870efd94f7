package dev.dormouse.stories.wakes;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;

/** Makes a property try the same cases on every run, unless {@code -Dseed} or {@code -Dcases} asks for others. */
public final class Seeded implements AroundPropertyHook, AroundTryHook {
    private static final int USUAL_CASES = 1_000;
    private static final int CASES_BETWEEN_REPORTS = 20_000;

    private int cases;

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        PropertyAttributes attributes = context.attributes();
        // Each property has a seed of its own, so that together they see more stories.
        attributes.setSeed(
                Long.toString(Long.getLong("seed", 1) + context.label().hashCode()));
        attributes.setTries(Integer.getInteger("cases", attributes.tries().orElse(USUAL_CASES)));
        attributes.setEdgeCases(EdgeCasesMode.NONE);
        cases = 0;
        return property.execute();
    }

    /** Prints progress during a long run. */
    @Override
    public TryExecutionResult aroundTry(TryLifecycleContext context, TryExecutor aTry, List<Object> parameters) {
        if (++cases % CASES_BETWEEN_REPORTS == 0) {
            System.out.printf(Locale.ROOT, "%s: %,d cases%n", context.label(), cases);
        }
        return aTry.execute(parameters);
    }
}
