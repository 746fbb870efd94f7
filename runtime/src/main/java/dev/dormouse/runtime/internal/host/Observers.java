package dev.dormouse.runtime.internal.host;

import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notifies each observer when its variable differs from the value that it last saw. */
public final class Observers {
    private static final class Subscription {
        final Observer observer;
        Value lastValue;
        boolean cancelled;

        Subscription(Observer observer, Value heard) {
            this.observer = observer;
            this.lastValue = heard;
        }
    }

    /** Observers may trigger each other by writing. This many rounds in a row is taken for an endless loop. */
    private static final int MAX_ROUNDS = 1_000;

    private final Executable program;
    private final World world;
    private final HostValues values;
    private final ListenerDispatcher listener;
    private final Map<Integer, List<Subscription>> byGlobal = new HashMap<>();
    private boolean notifying;

    public Observers(Executable program, World world, HostValues values, ListenerDispatcher listener) {
        this.program = program;
        this.world = world;
        this.values = values;
        this.listener = listener;
    }

    public void add(int global, Observer observer) {
        byGlobal.computeIfAbsent(global, unused -> new ArrayList<>()).add(new Subscription(observer, valueOf(global)));
        world.observe(global);
    }

    public void remove(Observer observer) {
        for (List<Subscription> subscriptions : byGlobal.values()) {
            cancel(subscriptions, observer);
        }
    }

    public void remove(int global, Observer observer) {
        List<Subscription> subscriptions = byGlobal.get(global);
        if (subscriptions != null) {
            cancel(subscriptions, observer);
        }
    }

    private static void cancel(List<Subscription> subscriptions, Observer observer) {
        subscriptions.forEach(subscription -> subscription.cancelled |= subscription.observer.equals(observer));
        subscriptions.removeIf(subscription -> subscription.cancelled);
    }

    /** Takes over another story's observers, for the shared variables that this one has too. */
    public void takeOver(Observers old) {
        for (Map.Entry<Integer, List<Subscription>> entry : old.byGlobal.entrySet()) {
            int global = program.names().global(old.nameOf(entry.getKey()));
            if (global != Bytecode.NONE && !program.isLocal(global) && !program.isTable(global)) {
                for (Subscription subscription : entry.getValue()) {
                    add(global, subscription.observer);
                }
            }
        }
    }

    private Value valueOf(int global) {
        return values.toHost(world.value(global), world.object(global));
    }

    /** After a flow's writes: what an observer throws faults the flow. */
    public void notifyInTurn() {
        StoryError failure = world.hasObservedWrites() ? notifyObservers() : null;
        if (failure != null) {
            throw failure;
        }
    }

    /** After the host's writes: what an observer throws goes back to the host. */
    public void notifyForHost() {
        StoryError failure = world.hasObservedWrites() ? notifyObservers() : null;
        if (failure != null && !(failure.getCause() instanceof Error)) {
            listener.defer(failure.getCause() instanceof RuntimeException thrown ? thrown : failure);
        }
    }

    /** Notifies all, even if one throws. An observer's own writes are notified after it has returned. */
    private @Nullable StoryError notifyObservers() {
        if (notifying) {
            return null;
        }
        notifying = true;
        StoryError failure = null;
        try {
            for (int round = 0; world.hasObservedWrites(); round++) {
                for (int global : world.takeObservedWrites()) {
                    if (round == MAX_ROUNDS) {
                        return failure == null ? endless(global) : failure;
                    }
                    for (Subscription subscription : List.copyOf(byGlobal.getOrDefault(global, List.of()))) {
                        StoryError thrown = notifyObservers(global, subscription);
                        failure = failure == null ? thrown : failure;
                    }
                }
            }
        } finally {
            notifying = false;
        }
        return failure;
    }

    private StoryError endless(int global) {
        return StoryError.hostFailed(
                "an observer of `" + nameOf(global) + "`",
                new IllegalStateException(
                        "observers have answered each other's writes " + MAX_ROUNDS + " times without settling"));
    }

    private String nameOf(int global) {
        return program.bytecode().globals().get(global).name();
    }

    private @Nullable StoryError notifyObservers(int global, Subscription subscription) {
        Value before = subscription.lastValue;
        subscription.lastValue = valueOf(global);
        String name = nameOf(global);
        try {
            if (!subscription.cancelled && !before.equals(subscription.lastValue)) {
                subscription.observer.changed(name, before, subscription.lastValue);
            }
            return null;
        } catch (Throwable e) {
            listener.deferIfError(e);
            return StoryError.hostFailed("an observer of `" + name + "`", e);
        }
    }
}
