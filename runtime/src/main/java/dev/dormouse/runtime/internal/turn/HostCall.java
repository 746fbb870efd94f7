package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.EntryPoints;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.StandIn;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Evaluates an ink function for the host, as one of the flows. */
public final class HostCall {
    /** Each level takes some of Java's stack. */
    private static final int MAX_DEPTH = 100;

    private int depth;
    private final EntryPoints entryPoints;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Scheduler scheduler;
    private final FunctionRunner functions;
    private final StopHandlers stopHandlers;

    public HostCall(
            EntryPoints entryPoints,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Scheduler scheduler,
            FunctionRunner functions,
            StopHandlers stopHandlers) {
        this.entryPoints = entryPoints;
        this.guard = guard;
        this.listener = listener;
        this.scheduler = scheduler;
        this.functions = functions;
        this.stopHandlers = stopHandlers;
    }

    public CallResult call(FlowState flow, String name, List<Value> arguments) {
        if (guard.isInExternal()) {
            return callFromExternal(flow, name, arguments);
        }
        guard.enter("call a function");
        TextCollector text = new TextCollector();
        Value result = Value.none();
        try {
            result = functions.run(new StandIn(flow), entryPoints.callable(name), arguments, true, text);
        } catch (TracedError error) {
            listener.defer(new StoryException(error.toFault(flow.name())));
        } finally {
            scheduler.reindex(flow);
            stopHandlers.runAll();
            guard.exit();
        }
        listener.throwDeferred();
        return new CallResult(result, String.join("\n", text.lines));
    }

    /** What it throws passes through the external, and so faults the flow that called that. */
    private CallResult callFromExternal(FlowState flow, String name, List<Value> arguments) {
        int function = entryPoints.callable(name);
        boolean readOnly = guard.isInQuery();
        if (readOnly && !flow.owner.program().dependenciesOfFunction(function).pure()) {
            throw new IllegalStateException(
                    "cannot call `" + name + "` from a query, which may only read: that function can change the story");
        }
        if (depth == MAX_DEPTH) {
            throw new IllegalStateException(
                    "more than " + MAX_DEPTH + " externals and ink functions have called one another");
        }
        TextCollector text = new TextCollector();
        depth++;
        try {
            Value result = functions.nested(readOnly).run(new StandIn(flow), function, arguments, true, text);
            return new CallResult(result, String.join("\n", text.lines));
        } catch (TracedError error) {
            throw new StoryException(error.toFault(flow.name()));
        } finally {
            depth--;
            if (!readOnly) {
                scheduler.reindex(flow);
            }
        }
    }

    private static final class TextCollector implements Consumer<Line> {
        final List<String> lines = new ArrayList<>();

        @Override
        public void accept(Line line) {
            lines.add(line.text());
        }
    }
}
