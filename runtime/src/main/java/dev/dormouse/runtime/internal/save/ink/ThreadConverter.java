package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Converts one of ink's threads, which is a whole call stack. */
final class ThreadConverter {
    private static final int TUNNEL = 0;
    /** The type of a frame that the game opened to call a function. */
    private static final int CALLED_BY_GAME = 2;

    private final Conversion conversion;
    private final ValueConverter values;
    private final PointerResolver pointers;
    private final OperandStack operands;

    ThreadConverter(Conversion conversion, ValueConverter values, SaveNode evalStack) {
        this.conversion = conversion;
        this.values = values;
        pointers = new PointerResolver(conversion);
        operands = new OperandStack(evalStack, values);
    }

    /** A thread's frames, lowest first. A call by the game is no part of the story's state, so it is left out. */
    static List<SaveNode> frames(SaveNode thread) {
        List<SaveNode> frames = new ArrayList<>();
        for (SaveNode frame : thread.get("callstack").elements()) {
            if (frame.get("type").integer(TUNNEL, CALLED_BY_GAME) == CALLED_BY_GAME) {
                break;
            }
            frames.add(frame);
        }
        if (frames.isEmpty()) {
            throw thread.damage("has no frames");
        }
        return frames;
    }

    static SaveNode innermost(SaveNode thread) {
        List<SaveNode> frames = frames(thread);
        return frames.get(frames.size() - 1);
    }

    /** The thread that is running, given the line that it had just output. */
    SavedThread running(SaveNode thread, String output) {
        SaveNode frame = innermost(thread);
        String path = PointerResolver.path(frame);
        int address = pointers.running(frame, output);
        // A jump by the game leaves its arguments on the stack, for the knot's first instructions to store.
        int entered = address == NONE || PointerResolver.index(frame) > 0
                ? NONE
                : conversion.program.names().place(path);
        int parameters = entered == NONE ? 0 : conversion.program.place(entered).parameters();
        List<SavedValue> arguments =
                operands.take(parameters, "", frames(thread).size());
        if (address == NONE || arguments == null) {
            return new SavedThread(conversion.lost(path), stack(thread, List.of(), List.of()));
        }
        List<SavedVariable> named = new ArrayList<>();
        for (SavedValue argument : arguments) {
            Scope scope = conversion.bytecode.scopes().get(conversion.program.scopeAt(address));
            named.add(new SavedVariable(scope.temps().get(named.size()), argument));
        }
        return new SavedThread(conversion.position(address), stack(thread, named, List.of()));
    }

    /** A thread that waits for the one that it started. */
    SavedThread suspended(SaveNode thread, SaveNode started) {
        SaveNode frame = innermost(thread);
        List<SaveNode> above = frames(started);
        SaveNode callee = above.get(Math.min(frames(thread).size(), above.size()) - 1);
        PathTable.ResumePoint point = pointers.waiting(frame, InkPathEntry.THREAD, knotOf(callee));
        return new SavedThread(
                point == null ? conversion.lost(PointerResolver.path(frame)) : conversion.position(point.address()),
                stack(thread, List.of(), List.of()));
    }

    /** The frames of a thread, of which the innermost gets more temps and its operands. */
    List<SavedFrame> stack(SaveNode thread, List<SavedVariable> moreTemps, List<SavedValue> innermostOperands) {
        List<SaveNode> frames = frames(thread);
        List<SavedFrame> stack = new ArrayList<>();
        List<SavedValue> waiting = innermostOperands;
        for (int i = frames.size() - 1; i >= 0; i--) {
            SaveNode frame = frames.get(i);
            List<SavedVariable> temps = values.temps(frame, frames.size());
            if (stack.isEmpty()) {
                temps = overlay(temps, moreTemps);
            }
            boolean tunnel = i > 0 && frame.get("type").integer() == TUNNEL;
            Return back = i == 0 ? null : returnTo(frames.get(i - 1), frame, tunnel, frames.size());
            stack.add(new SavedFrame(back == null ? null : back.position(), tunnel, temps, waiting));
            waiting = back == null ? List.of() : back.operands();
        }
        Collections.reverse(stack);
        return stack;
    }

    private record Return(SavedPosition position, List<SavedValue> operands) {}

    private Return returnTo(SaveNode caller, SaveNode callee, boolean tunnel, int frames) {
        PathTable.ResumePoint point =
                pointers.waiting(caller, tunnel ? InkPathEntry.TUNNEL : InkPathEntry.CALL, knotOf(callee));
        if (point != null) {
            int count = conversion.index.depths().valuesAt(point.address()) - (tunnel ? 0 : 1);
            List<SavedValue> waiting = operands.take(count, point.operands(), frames);
            if (waiting != null) {
                return new Return(conversion.position(point.address()), waiting);
            }
        }
        return new Return(conversion.lost(PointerResolver.path(caller)), List.of());
    }

    private static String knotOf(SaveNode frame) {
        return frame.has("cPath") ? PathNames.knot(PointerResolver.path(frame)) : "";
    }

    private static List<SavedVariable> overlay(List<SavedVariable> temps, List<SavedVariable> newer) {
        Map<String, SavedVariable> byName = new LinkedHashMap<>();
        for (List<SavedVariable> layer : List.of(temps, newer)) {
            for (SavedVariable temp : layer) {
                byName.put(temp.name(), temp);
            }
        }
        return new ArrayList<>(byName.values());
    }
}
