package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ink's one unit of structure: content that runs in order, and named containers that only a divert can reach. */
final class Container implements Content {
    /** Flags, as the JSON has them. */
    static final int COUNTS_VISITS_OR_TURNS = 1 | 2;

    static final int COUNTS_ONLY_AT_START = 4;

    final @Nullable Container parent;
    /** Its index in the parent's content, or {@code NONE} if it is named-only: reachable by a divert alone. */
    final int index;

    final List<Content> content = new ArrayList<>();
    /** The named containers in the content, then the named-only ones. */
    final Map<String, Container> named = new LinkedHashMap<>();

    String name = "";
    int flags;
    int endOffset;
    private final int offset;

    Container(@Nullable Container parent, int index, int offset) {
        this.parent = parent;
        this.index = index;
        this.offset = offset;
    }

    @Override
    public int offset() {
        return offset;
    }

    boolean isNamedOnly() {
        return index == NONE;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The item at an index if it is of this kind; null for any other index. */
    @Nullable
    Item itemAt(int at, Item.Kind kind) {
        return at >= 0 && at < content.size() && content.get(at) instanceof Item item && item.kind() == kind
                ? item
                : null;
    }

    /** The containers directly inside it, in the order of the file. */
    List<Container> children() {
        List<Container> children = new ArrayList<>();
        for (Content entry : content) {
            if (entry instanceof Container child) {
                children.add(child);
            }
        }
        for (Container child : named.values()) {
            if (child.isNamedOnly()) {
                children.add(child);
            }
        }
        return children;
    }

    /** Whether another container is this one, or lies anywhere inside it. */
    boolean encloses(Container other) {
        return offset <= other.offset && other.offset < endOffset;
    }

    /** Its path as ink spells it, such as {@code harbour.0.c-1}. */
    String path() {
        if (parent == null) {
            return "";
        }
        String own = name.isEmpty() ? Integer.toString(index) : name;
        return parent.parent == null ? own : parent.path() + "." + own;
    }
}
