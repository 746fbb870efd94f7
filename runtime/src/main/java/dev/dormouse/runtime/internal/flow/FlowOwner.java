package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.ArmedInterrupt;
import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Localizer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The story that a flow belongs to. A flow passes the host's calls on to it, and so needs only this one reference. */
public interface FlowOwner {
    Executable program();

    Localizer localizer();

    Optional<Location> location(FlowState flow);

    List<Wait> waits(FlowState flow);

    List<ArmedInterrupt> interrupts(FlowState flow);

    @Nullable
    Line nextLine(FlowState flow);

    void nextLines(FlowState flow, Consumer<? super Line> reader);

    CallResult call(FlowState flow, String function, List<Value> arguments);

    Value get(FlowState flow, String name);

    void set(FlowState flow, String name, Value value);

    int visitCount(FlowState flow, String path);

    void pick(FlowState flow, GatheredChoice choice);

    void jump(FlowState flow, String path, Value[] arguments, boolean keepsStack);

    void setVisitCount(FlowState flow, String path, int count);

    void setPolicy(FlowState flow, Policy policy);

    void cancelPolicy(FlowState flow);

    void stop(FlowState flow);
}
