package dev.dormouse.compiler.internal.layout;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.format.Encoder;
import dev.dormouse.runtime.internal.program.InkPathEntry;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;

/** Writes a program's table of ink's paths, as {@link InkPathEntry} lays it out. */
public final class InkPathWriter {
    private final Encoder out = new Encoder();

    /** Each container's number in the table, by its serial; 0 if it is the root, or is not there yet. */
    private int[] numbers = new int[0];

    private int count;
    private int lastContainer;
    private int lastCounter = NONE;
    private int lastAddress;

    /** Adds a container whose visits ink may count, before anything inside it. The counter may be {@code NONE}. */
    public void container(InkContainer container, int counter) {
        if (container.parent != null) {
            add(container, numberOf(container.parent), counter);
        }
    }

    /** Adds the address at which a flow resumes from one of ink's positions. */
    public void position(InkPosition position, int address) {
        InkContainer container = position.container();
        add(position, container, position.index(), position.shift(), address);
        // When ink runs off the end of a container, it stands after that container in the parent.
        boolean atEnd = position.index() == container.length;
        while (atEnd && container.parent != null && container.index != NONE) {
            add(position, container.parent, container.index + 1, container.indexShift, address);
            atEnd = container.index + 1 == container.parent.length;
            container = container.parent;
        }
    }

    public byte[] finish() {
        return out.finish();
    }

    /** Adds the container and those around it, if they are new. */
    private int numberOf(InkContainer container) {
        if (knownNumber(container) > 0) {
            return knownNumber(container);
        }
        List<InkContainer> missing = new ArrayList<>();
        InkContainer outer = container;
        for (; outer.parent != null && knownNumber(outer) == 0; outer = outer.parent) {
            missing.add(outer);
        }
        int number = knownNumber(outer);
        for (int i = missing.size() - 1; i >= 0; i--) {
            number = add(missing.get(i), number, NONE);
        }
        return number;
    }

    private int add(InkContainer container, int parent, int counter) {
        if (container.name.isEmpty()) {
            entry(InkPathEntry.INDEXED_CONTAINER, parent, container.index, container.indexShift, "");
        } else {
            entry(InkPathEntry.NAMED_CONTAINER, parent, NONE, 0, container.name);
        }
        out.number(counter == NONE ? 0 : counter - lastCounter);
        lastCounter = counter == NONE ? lastCounter : counter;
        lastContainer = ++count;
        numbers = IntArrays.grow(numbers, container.serial + 1);
        numbers[container.serial] = lastContainer;
        return lastContainer;
    }

    private int knownNumber(InkContainer container) {
        return container.serial < numbers.length ? numbers[container.serial] : 0;
    }

    private void add(InkPosition position, InkContainer container, int index, int shift, int address) {
        entry(position.kind(), numberOf(container), index, shift, position.operands());
        out.number(address - lastAddress);
        lastAddress = address;
    }

    private void entry(InkPathEntry kind, int container, int index, int shift, String text) {
        out.number((container - lastContainer) << InkPathEntry.DISTANCE_SHIFT
                | (shift == 0 ? 0 : InkPathEntry.SHIFTED)
                | (text.isEmpty() ? 0 : InkPathEntry.HAS_TEXT)
                | kind.ordinal());
        lastContainer = container;
        if (index != NONE) {
            out.number(index);
        }
        if (shift != 0) {
            out.number(shift);
        }
        if (!text.isEmpty()) {
            out.text(text);
        }
    }
}
