package dev.dormouse.compiler.internal.layout;

import dev.dormouse.compiler.internal.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A container of ink's compiled form. We never run one, but ink's paths affect behaviour: in the seed of a shuffle, in
 * how a divert target prints, and in which visits a divert counts.
 */
final class InkContainer {
    /** Deeper than ink itself can go. Spelling out such paths would take quadratic space. */
    private static final int MAX_PATH_DEPTH = 500;

    private final @Nullable InkContainer parent;
    private final String segment;
    private final boolean first;
    private final int depth;
    private final int pathSum;
    private int length;

    /** The gather whose content this is. */
    @Nullable
    FlowPoint gather;

    /** The source of the weave whose content this is, if it has no other owner. */
    @Nullable
    Span weave;

    private InkContainer(@Nullable InkContainer parent, String segment, boolean first) {
        this.parent = parent;
        this.segment = segment;
        this.first = first;
        this.depth = parent == null ? 0 : parent.depth + 1;
        int sum = parent == null || depth == 1 ? 0 : parent.pathSum + '.';
        for (int i = 0; i < segment.length(); i++) {
            sum += segment.charAt(i);
        }
        this.pathSum = sum;
    }

    static InkContainer root() {
        return new InkContainer(null, "", false);
    }

    /** Skips this many of ink's instructions. */
    void skip(int instructions) {
        length += instructions;
    }

    /** Adds a container that runs in sequence, and known by its index. */
    InkContainer append() {
        return append(Integer.toString(length));
    }

    /** Adds a container that runs in sequence, and known by name. */
    InkContainer append(String name) {
        return new InkContainer(this, name, length++ == 0);
    }

    /** Adds a container that only a divert reaches. */
    InkContainer attach(String name) {
        return new InkContainer(this, name, false);
    }

    /** The container that this one is the very first thing in, if there is one. */
    @Nullable
    InkContainer openedParent() {
        return first ? parent : null;
    }

    /** The sum of the characters of its path. */
    int pathSum() {
        return pathSum;
    }

    /** Its path, or null if that is too long to be of use. */
    @Nullable
    String path() {
        if (depth > MAX_PATH_DEPTH) {
            return null;
        }
        String[] segments = new String[depth];
        for (InkContainer at = this; at.parent != null; at = at.parent) {
            segments[at.depth - 1] = at.segment;
        }
        return String.join(".", segments);
    }
}
