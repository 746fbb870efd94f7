package dev.dormouse.runtime.internal.save;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.save.snapshot.SavedChoice;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;

/** Checks that a saved flow has the parts that its phase calls for and no others, and that it is within the limits. */
final class FlowValidator {
    private FlowValidator() {}

    static void check(SavedFlow flow, Limits limits, LoadNotes notes) {
        SavedPhase phase = flow.phase;
        boolean sleeps = phase == SavedPhase.ASLEEP || phase == SavedPhase.WOKEN;
        boolean stands = sleeps || phase == SavedPhase.RUNNING;
        boolean chooses =
                phase == SavedPhase.CHOOSING || phase == SavedPhase.PICKED || phase == SavedPhase.FALLBACK_DUE;
        boolean idles = phase == SavedPhase.IDLE || phase == SavedPhase.POLICY_DUE;
        boolean starts = phase == SavedPhase.STARTING;
        String badKey = "";
        if (stands != (flow.at != null)) {
            badKey = "at";
        } else if (starts == flow.entering.isEmpty()) {
            badKey = "entering";
        } else if (stands ? flow.stack.isEmpty() : flow.stack.size() != (starts ? 1 : 0)) {
            badKey = "stack";
        } else if (!sleeps && flow.deadlineMillis != SavedFlow.ABSENT) {
            badKey = "deadline";
        } else if (!stands && !flow.threads.isEmpty()) {
            badKey = "threads";
        } else if (!stands && chooses == flow.choices.isEmpty()) {
            badKey = "choices";
        } else if ((phase == SavedPhase.PICKED) == (flow.picked == SavedFlow.ABSENT)
                || flow.picked >= flow.choices.size()) {
            badKey = "picked";
        } else if (flow.policy == null ? idles : phase.isFinished()) {
            badKey = "policy";
        } else if (phase.isFinished() && !flow.name.equals(Snapshot.MAIN) && !flow.isStopping()) {
            badKey = "name";
        } else if (flow.extras != null
                && !chooses
                && (flow.extras.choosesBest || flow.extras.choiceDeadlineMillis != SavedFlow.ABSENT)) {
            badKey = "extras";
        } else if (flow.unfinishedLine != null
                && (phase != SavedPhase.RUNNING || !flow.unfinishedLine.fits(flow.stack.size()))) {
            badKey = "asking";
        }
        if (!badKey.isEmpty()) {
            throw notes.damage("`" + badKey + "` does not go with its phase");
        }
        checkDepth(flow, limits);
    }

    private static void checkDepth(SavedFlow flow, Limits limits) {
        int deepest = Math.max(flow.stack.size() - 1, flow.threads.size());
        for (SavedThread thread : flow.threads) {
            deepest = Math.max(deepest, thread.stack().size() - 1);
        }
        for (SavedChoice choice : flow.choices) {
            deepest = Math.max(deepest, choice.thread().stack().size() - 1);
        }
        if (deepest > limits.callDepth()) {
            throw new SaveException(
                    SaveException.Reason.OVER_LIMIT,
                    "in the save, the flow `" + flow.name + "` has " + deepest
                            + " calls or threads open, and the limit is " + limits.callDepth());
        }
    }
}
