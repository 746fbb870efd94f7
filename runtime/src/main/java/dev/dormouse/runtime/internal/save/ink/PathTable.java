package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.format.Decoder;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program's table of ink's paths, decoded for one of the two ways in which ink has numbered its instructions. */
final class PathTable {
    /** Where a flow resumes from an index in a container. */
    record ResumePoint(InkPathEntry kind, int address, String operands) {}

    /** One of ink's containers. */
    static final class Container {
        final int counter;
        final Map<String, Container> children = new LinkedHashMap<>();
        final Map<Integer, ResumePoint> points = new HashMap<>();

        Container(int counter) {
            this.counter = counter;
        }
    }

    final List<ResumePoint> points = new ArrayList<>();

    /** Whether the story has tags that make the two numberings differ. */
    boolean hasShifts;

    private final List<Container> containers = new ArrayList<>();

    /**
     * Decodes the table.
     *
     * @param oldFormat whether to number as ink's formats before 21 do
     */
    PathTable(ProgramIndex index, boolean oldFormat) {
        containers.add(new Container(NONE));
        try {
            read(index, oldFormat);
        } catch (InvalidBytecodeException e) {
            throw new SaveException(
                    SaveException.Reason.DAMAGED,
                    "the compiled story's table of ink's paths is damaged: " + e.getMessage() + "; compile it again");
        }
    }

    private void read(ProgramIndex index, boolean oldFormat) {
        Bytecode bytecode = index.program().bytecode();
        Decoder in = new Decoder(bytecode.inkPaths());
        InkPathEntry[] kinds = InkPathEntry.values();
        int current = 0;
        int counter = NONE;
        int address = 0;
        while (!in.isAtEnd()) {
            int head = in.number();
            InkPathEntry kind = kinds[within(head & InkPathEntry.KIND_MASK, kinds.length)];
            current = within(current + (head >> InkPathEntry.DISTANCE_SHIFT), containers.size());
            int position = kind == InkPathEntry.NAMED_CONTAINER ? NONE : in.number();
            int shift = (head & InkPathEntry.SHIFTED) == 0 ? 0 : in.number();
            String text = (head & InkPathEntry.HAS_TEXT) == 0 ? "" : in.text();
            int step = in.number();
            hasShifts |= shift != 0;
            position += oldFormat ? shift : 0;
            if (kind == InkPathEntry.NAMED_CONTAINER || kind == InkPathEntry.INDEXED_CONTAINER) {
                counter += step;
                Container child = new Container(
                        step == 0 ? NONE : within(counter, bytecode.counters().size()));
                containers.get(current).children.put(text.isEmpty() ? Integer.toString(position) : text, child);
                current = containers.size();
                containers.add(child);
            } else {
                address += step;
                if (index.depths().isReachable(address)) {
                    ResumePoint point = new ResumePoint(kind, address, text);
                    containers.get(current).points.put(position, point);
                    points.add(point);
                }
            }
        }
    }

    private static int within(int index, int size) {
        if (index < 0 || index >= size) {
            throw new InvalidBytecodeException("an entry names something that is not there");
        }
        return index;
    }

    /** The container at a path such as {@code harbour.0.c-1}, or null. The empty path is the root. */
    @Nullable
    Container container(String path) {
        Container container = containers.get(0);
        for (int start = 0; start < path.length() && container != null; ) {
            int dot = path.indexOf('.', start);
            int end = dot < 0 ? path.length() : dot;
            container = container.children.get(path.substring(start, end));
            start = end + 1;
        }
        return container;
    }

    /** The counter of the container at a path, or {@link Bytecode#NONE}. */
    int counter(String path) {
        Container container = container(path);
        return container == null ? NONE : container.counter;
    }

    @Nullable
    ResumePoint point(String path, int index) {
        Container container = container(path);
        return container == null ? null : container.points.get(index);
    }
}
