package dev.dormouse.compiler.internal.layout;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.runtime.internal.program.InkPathEntry;
import org.jspecify.annotations.Nullable;

/**
 * A container of ink's compiled form. We never run one, but ink's paths affect behaviour: in the seed of a shuffle, in
 * how a divert target prints, in which visits a divert counts, and in ink's own saves.
 */
public final class InkContainer {
    /** Deeper than ink itself can go. Spelling out such paths would take quadratic space. */
    private static final int MAX_PATH_DEPTH = 500;

    final @Nullable InkContainer parent;
    /** Empty if it is known by its index. */
    final String name;
    /** Its index in its parent's content, or {@code NONE} if only a divert reaches it. */
    final int index;
    /** What to add to that index for ink's formats before 21. */
    final int indexShift;

    int length;

    /** The gather whose content this is. */
    @Nullable
    FlowPoint gather;

    /** The source of the weave whose content this is, if it has no other owner. */
    @Nullable
    Span weave;

    /** Counts the containers of one story, from 0 for its root. */
    final int serial;

    private final InkContainer root;

    /** In the root: how many containers there are. */
    private int count;

    private final int depth;
    private final int pathSum;
    private int shift;

    private InkContainer(@Nullable InkContainer parent, String name, int index) {
        this.parent = parent;
        root = parent == null ? this : parent.root;
        serial = root.count++;
        this.name = name;
        this.index = index;
        indexShift = parent == null || index == NONE ? 0 : parent.shift;
        depth = parent == null ? 0 : parent.depth + 1;
        int sum = parent == null || depth == 1 ? 0 : parent.pathSum + '.';
        String segment = segment();
        for (int i = 0; i < segment.length(); i++) {
            sum += segment.charAt(i);
        }
        pathSum = sum;
    }

    public static InkContainer root() {
        return new InkContainer(null, "", NONE);
    }

    private String segment() {
        return name.isEmpty() && index != NONE ? Integer.toString(index) : name;
    }

    /** Skips this many of ink's instructions. */
    public void skip(int instructions) {
        length += instructions;
    }

    /** Records that ink's formats before 21 have this many more instructions here. */
    public void shiftOldFormat(int instructions) {
        shift += instructions;
    }

    /** Adds a container that runs in sequence, and is known by its index. */
    InkContainer append() {
        return append("");
    }

    /** Adds a container that runs in sequence, and is known by its name unless that is empty. */
    public InkContainer append(String childName) {
        return new InkContainer(this, childName, length++);
    }

    /** Adds a container that only a divert reaches. */
    public InkContainer attach(String childName) {
        return new InkContainer(this, childName, NONE);
    }

    /** The position after the instructions so far. */
    public InkPosition position(InkPathEntry kind) {
        return new InkPosition(kind, this, length, shift, "");
    }

    /** The container that this one is the very first thing in, if there is one. */
    @Nullable
    InkContainer openedParent() {
        return index == 0 ? parent : null;
    }

    /** The sum of the characters of its path. */
    public int pathSum() {
        return pathSum;
    }

    /** Its path, such as {@code harbour.0.c-1}, or null if that is too long to be of use. */
    public @Nullable String path() {
        if (depth > MAX_PATH_DEPTH) {
            return null;
        }
        String[] segments = new String[depth];
        for (InkContainer at = this; at.parent != null; at = at.parent) {
            segments[at.depth - 1] = at.segment();
        }
        return String.join(".", segments);
    }
}
