package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Readers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.DeferredEffect;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.Machine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out what the machine deferred while it might still undo a look-ahead: spawns, stops and the like. */
public final class EffectApplier {
    private final Machine machine;
    private final FlowRegistry registry;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Readers readers;
    private final Scheduler scheduler;

    public EffectApplier(
            Machine machine,
            FlowRegistry registry,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Readers readers,
            Scheduler scheduler) {
        this.readers = readers;
        this.machine = machine;
        this.registry = registry;
        this.guard = guard;
        this.listener = listener;
        this.scheduler = scheduler;
    }

    EffectApplier forMachine(Machine other) {
        return new EffectApplier(other, registry, guard, listener, readers, scheduler);
    }

    /**
     * Applies the effects of the flow that is in the machine. Returns whether the listener may have written anything on
     * hearing of them.
     */
    boolean apply(Fiber flow) {
        readers.update(flow);
        if (!machine.hasEffects()) {
            return false;
        }
        boolean calledListener = false;
        long stamp = machine.stamp();
        long localWrites = scheduler.localWrites;
        List<DeferredEffect> effects = machine.takeEffects();
        reserveNames(effects);
        for (DeferredEffect effect : effects) {
            calledListener |= !(effect instanceof DeferredEffect.Spawn);
            if (effect instanceof DeferredEffect.Spawn spawn) {
                scheduler.spawn(spawn.place, spawn.stack, flow.player, spawn.ordinal);
            } else if (effect instanceof DeferredEffect.Warning warning) {
                listener.warned(warning.error().toFault(flow.name()));
            } else if (effect instanceof DeferredEffect.StopAll stop) {
                stopAll(stop.place());
            } else if (effect instanceof DeferredEffect.StopOne stop) {
                stop(registry.find(stop.name()));
            }
        }
        return calledListener && (machine.stamp() != stamp || scheduler.localWrites != localWrites);
    }

    /** A listener that hears of a stop may spawn flows, and must not take the names that later spawns were promised. */
    private void reserveNames(List<DeferredEffect> effects) {
        for (DeferredEffect effect : effects) {
            if (effect instanceof DeferredEffect.Spawn spawn) {
                registry.takeOrdinal(spawn.place, spawn.ordinal);
            }
        }
    }

    private void stopAll(int place) {
        for (FlowState flow : registry.startedAt(place)) {
            stop(flow);
        }
    }

    /** The running flow is left out: if it has stopped itself, the machine has already ended its turn. */
    @SuppressWarnings("ReferenceEquality")
    private void stop(@Nullable FlowState flow) {
        if (flow != null && flow != guard.running && !flow.status().isFinished()) {
            scheduler.finish(flow, Phase.STOPPED);
        }
    }
}
