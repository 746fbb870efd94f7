package dev.dormouse.stories.wakes;

import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Makes a property try the same cases on every run, unless {@code -Dseed} or {@code -Dcases} asks for others. */
public final class Seeded implements AroundPropertyHook {
    private static final int USUAL_CASES = 1_000;

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        PropertyAttributes attributes = context.attributes();
        // Each property has a seed of its own, so that together they see more stories.
        attributes.setSeed(
                Long.toString(Long.getLong("seed", 1) + context.label().hashCode()));
        attributes.setTries(Integer.getInteger("cases", attributes.tries().orElse(USUAL_CASES)));
        attributes.setEdgeCases(EdgeCasesMode.NONE);
        return property.execute();
    }
}
