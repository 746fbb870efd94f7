package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells observers of the variables that differ from when they last heard. */
final class Observers {
    private static final class Subscription {
        final Observer observer;
        Value heard;
        boolean cancelled;

        Subscription(Observer observer, Value heard) {
            this.observer = observer;
            this.heard = heard;
        }
    }

    /** Far more than observers that settle need, to answer one another's writes. */
    private static final int MOST_ROUNDS = 1_000;

    private final Executable program;
    private final World world;
    private final HostValues values;
    private final ListenerDispatcher events;
    private final Map<Integer, List<Subscription>> byGlobal = new HashMap<>();
    private boolean telling;

    Observers(Executable program, World world, HostValues values, ListenerDispatcher events) {
        this.program = program;
        this.world = world;
        this.values = values;
        this.events = events;
    }

    void add(int global, Observer observer) {
        byGlobal.computeIfAbsent(global, unused -> new ArrayList<>()).add(new Subscription(observer, valueOf(global)));
        world.observe(global);
    }

    void remove(Observer observer) {
        for (List<Subscription> subscriptions : byGlobal.values()) {
            subscriptions.forEach(subscription -> subscription.cancelled |= subscription.observer.equals(observer));
            subscriptions.removeIf(subscription -> subscription.cancelled);
        }
    }

    private Value valueOf(int global) {
        return values.toHost(world.values[global], world.object(global));
    }

    /** After a flow's writes: what an observer throws faults the flow. */
    void tellInTurn() {
        StoryError failure = world.hasObservedWrites() ? tell() : null;
        if (failure != null) {
            throw failure;
        }
    }

    /** After the host's writes: what an observer throws goes back to the host. */
    void tellForHost() {
        StoryError failure = world.hasObservedWrites() ? tell() : null;
        if (failure != null) {
            events.hold(failure.getCause() instanceof RuntimeException thrown ? thrown : failure);
        }
    }

    /** All are told, even if one throws. What an observer writes is told once it has returned. */
    private @Nullable StoryError tell() {
        if (telling) {
            return null;
        }
        telling = true;
        StoryError failure = null;
        try {
            for (int round = 0; world.hasObservedWrites(); round++) {
                for (int global : world.takeObservedWrites()) {
                    if (round == MOST_ROUNDS) {
                        return failure == null ? endless(global) : failure;
                    }
                    for (Subscription subscription : List.copyOf(byGlobal.getOrDefault(global, List.of()))) {
                        StoryError thrown = tell(global, subscription);
                        failure = failure == null ? thrown : failure;
                    }
                }
            }
        } finally {
            telling = false;
        }
        return failure;
    }

    private StoryError endless(int global) {
        return StoryError.hostFailed(
                "an observer of `" + nameOf(global) + "`",
                new IllegalStateException(
                        "observers have answered each other's writes " + MOST_ROUNDS + " times without settling"));
    }

    private String nameOf(int global) {
        return program.bytecode().globals().get(global).name();
    }

    private @Nullable StoryError tell(int global, Subscription subscription) {
        Value before = subscription.heard;
        subscription.heard = valueOf(global);
        String name = nameOf(global);
        try {
            if (!subscription.cancelled && !before.equals(subscription.heard)) {
                subscription.observer.changed(name, before, subscription.heard);
            }
            return null;
        } catch (Exception e) {
            return StoryError.hostFailed("an observer of `" + name + "`", e);
        }
    }
}
