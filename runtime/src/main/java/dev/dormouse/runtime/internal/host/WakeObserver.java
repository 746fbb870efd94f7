package dev.dormouse.runtime.internal.host;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.world.CellSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Is told what the scheduler decides, for a debugger. It must not change the story. */
public interface WakeObserver {
    /** A wake pass begins. The delta is null if the pass is coarse. */
    void passing(@Nullable CellSet delta);

    /** The flow still stands at the sleep that it is about to leave. */
    void waking(FlowState flow);

    /** The flow is about to take a choice by itself. */
    void choosing(FlowState flow, GatheredChoice choice);

    void interrupting(FlowState flow, Interrupt interrupt);

    /** A pass has changed the flow's choices: for an interrupt that is due, or else by their own conditions. */
    void withdrawing(FlowState flow, List<Choice> shown, @Nullable Interrupt due);
}
