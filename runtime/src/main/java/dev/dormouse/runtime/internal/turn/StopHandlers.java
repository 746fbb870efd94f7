package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.internal.flow.StandIn;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.ledger.WriteRecorder;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.List;

/** Runs the {@code ON_STOP} functions of the flows that have ended, in the order in which they ended. */
public final class StopHandlers {
    private final WriteRecorder recorder;
    private final ListenerDispatcher listener;
    private final Scheduler scheduler;
    private final FunctionRunner functions;

    public StopHandlers(
            WriteRecorder recorder, ListenerDispatcher listener, Scheduler scheduler, FunctionRunner functions) {
        this.recorder = recorder;
        this.listener = listener;
        this.scheduler = scheduler;
        this.functions = functions;
    }

    /** No flow may be in the middle of its turn. Lines go to the listener, whoever is driving the story. */
    public void runAll() {
        for (StandIn standIn = scheduler.stopping.poll(); standIn != null; standIn = scheduler.stopping.poll()) {
            recorder.begin();
            try {
                functions.run(standIn, standIn.extras.onStop, List.of(), false, listener);
            } catch (TracedError error) {
                listener.faulted(error.toFault(standIn.name()));
            } finally {
                recorder.end();
            }
            listener.ended(standIn.flow);
        }
    }
}
