package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the address for the pointer of one of ink's frames. Each look-up copes with a story that has been edited. */
final class PointerResolver {
    private final Conversion conversion;
    private final LineText lines;

    PointerResolver(Conversion conversion) {
        this.conversion = conversion;
        lines = new LineText(conversion);
    }

    static String path(SaveNode frame) {
        return frame.get("cPath").text();
    }

    static int index(SaveNode frame) {
        return frame.get("idx").integer(-1, Integer.MAX_VALUE - 1);
    }

    /**
     * Where a running flow goes on, or {@link Bytecode#NONE}.
     *
     * @param output the line that it had just output
     */
    int running(SaveNode frame, String output) {
        String path = path(frame);
        if (index(frame) <= 0) {
            return start(path);
        }
        PathTable.ResumePoint point = conversion.paths.point(path, index(frame));
        // A thread that runs out with its last line leaves the flow just after the divert that started it.
        boolean stops = point != null && (point.kind() == InkPathEntry.LINE || point.kind() == InkPathEntry.THREAD);
        int address = point != null && stops ? point.address() : NONE;
        if (address != NONE && (output.isEmpty() || output.endsWith(lines.before(address)))) {
            return address;
        }
        conversion.misfits++;
        int moved = lines.find(output, PathNames.section(path));
        if (moved != NONE) {
            conversion.notes.moved("the line `" + output + "` has moved", "the flow goes on after it", moved);
            return moved;
        } else if (address != NONE) {
            conversion.notes.guessed(
                    "the line `" + output + "` is gone", "the flow goes on after the line in its place", address);
        }
        return address;
    }

    /** After a pick or a jump, ink stands at the start of a container and has already counted the visit. */
    private int start(String path) {
        int counter = conversion.counter(path);
        if (counter == NONE) {
            return path.isEmpty() ? 0 : NONE;
        }
        conversion.placedByPosition += PathNames.spelt(path).isEmpty() ? 1 : 0;
        int address = conversion.bytecode.counters().get(counter).address();
        return conversion.isAt(address, Opcode.VISIT) ? conversion.bytecode.next(address) : address;
    }

    /**
     * Where a frame goes on once the call, tunnel or thread at its pointer is over; null if that is gone.
     *
     * @param calleeKnot the knot that the frame above it is in, which helps to find a call that has moved
     */
    PathTable.@Nullable ResumePoint waiting(SaveNode frame, InkPathEntry kind, String calleeKnot) {
        PathTable.ResumePoint point = conversion.paths.point(path(frame), index(frame) + 1);
        if (point != null && point.kind() == kind) {
            return point;
        }
        conversion.misfits++;
        String section = PathNames.section(path(frame));
        Set<PathTable.ResumePoint> ofKind = new LinkedHashSet<>();
        Set<PathTable.ResumePoint> toCallee = new LinkedHashSet<>();
        for (PathTable.ResumePoint other : conversion.paths.points) {
            if (other.kind() == kind && conversion.sectionAt(other.address()).equals(section)) {
                ofKind.add(other);
                if (leadsTo(other.address(), calleeKnot)) {
                    toCallee.add(other);
                }
            }
        }
        Set<PathTable.ResumePoint> likely = toCallee.isEmpty() && kind != InkPathEntry.CALL ? ofKind : toCallee;
        if (likely.size() != 1) {
            return null;
        }
        point = likely.iterator().next();
        String noun = kind == InkPathEntry.CALL ? "call" : kind == InkPathEntry.TUNNEL ? "tunnel" : "thread";
        conversion.notes.guessed(
                "the " + noun + " that it was in has moved within " + Conversion.describe(section),
                "it will go on after the only " + noun + " there that fits",
                point.address());
        return point;
    }

    /** Whether the instruction before an address goes to a knot. A call, a tunnel and a divert have one length. */
    private boolean leadsTo(int address, String knot) {
        int at = address - Opcode.CALL.length();
        return conversion.index.depths().isReachable(at)
                && conversion.bytecode.opcodeAt(at).firstOperand() == Operand.FAR_ADDRESS
                && ProgramIndex.knotOf(conversion.sectionAt(conversion.bytecode.code()[at + 1]))
                        .equals(knot);
    }
}
