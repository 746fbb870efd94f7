package dev.dormouse.runtime.internal.schedule;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.Phase;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Carries the answers of asynchronous externals from any thread to the story's, and makes their flows runnable. */
public final class AnswerQueue {
    public final Queue<PendingCall> queue = new ConcurrentLinkedQueue<>();

    private final Scheduler scheduler;

    public AnswerQueue(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    @SuppressWarnings("ReferenceEquality")
    public // The flow may have moved on to another call.
    void takeAll() {
        for (PendingCall call = queue.poll(); call != null; call = queue.poll()) {
            if (call.flow.detail == call && call.flow.phase == Phase.AWAITING) {
                scheduler.setPhase(call.flow, Phase.ANSWERED, call);
            }
        }
    }

    /** Takes only this flow's answer, for a host that reads it line by line. Other answers wait for a wake pass. */
    public void takeFor(FlowState flow) {
        PendingCall call = flow.detail(PendingCall.class);
        if (call.isAnswered()) {
            queue.remove(call);
            scheduler.setPhase(flow, Phase.ANSWERED, call);
        }
    }
}
