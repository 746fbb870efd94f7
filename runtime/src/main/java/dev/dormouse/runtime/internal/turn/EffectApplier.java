package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.DeferredEffect;
import dev.dormouse.runtime.internal.vm.Machine;

/** Carries out what the machine deferred while it might still undo a look-ahead: spawns, stops and warnings. */
public final class EffectApplier {
    private final Machine machine;
    private final FlowRegistry registry;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Scheduler scheduler;

    public EffectApplier(
            Machine machine,
            FlowRegistry registry,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Scheduler scheduler) {
        this.machine = machine;
        this.registry = registry;
        this.guard = guard;
        this.listener = listener;
        this.scheduler = scheduler;
    }

    /** Applies the effects of the flow that is in the machine. Returns whether that may have called the listener. */
    boolean apply(FlowState flow) {
        if (!machine.hasEffects()) {
            return false;
        }
        boolean calledListener = false;
        for (DeferredEffect effect : machine.takeEffects()) {
            calledListener |= !(effect instanceof DeferredEffect.Spawn);
            if (effect instanceof DeferredEffect.Spawn spawn) {
                scheduler.spawn(spawn.place(), spawn.stack(), flow.player);
            } else if (effect instanceof DeferredEffect.Warning warning) {
                listener.warned(warning.error().toFault(flow.name()));
            } else if (effect instanceof DeferredEffect.StopAll stop) {
                stopAll(stop.place());
            }
        }
        return calledListener;
    }

    /** The running flow is left out: if it is one of them, the machine has already ended its turn. */
    @SuppressWarnings("ReferenceEquality")
    private void stopAll(int place) {
        for (FlowState flow : registry.startedAt(place)) {
            if (flow != guard.running && !flow.status().isFinished()) {
                scheduler.finish(flow, Phase.STOPPED);
            }
        }
    }
}
