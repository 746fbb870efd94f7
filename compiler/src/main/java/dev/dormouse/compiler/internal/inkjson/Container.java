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

    final Container root;
    final @Nullable Container parent;
    /** Its index in the parent's content, or {@code NONE} if it is named-only: reachable by a divert alone. */
    final int index;

    final List<Content> content = new ArrayList<>();
    /** The named containers in the content, then the named-only ones. */
    final Map<String, Container> named = new LinkedHashMap<>();

    /** Its place in {@link JsonStory#containers}. The passes keep what they know of it in arrays, under this number. */
    int number;

    String name = "";
    int flags;
    int endOffset;
    private final int offset;

    Container(@Nullable Container parent, int index, int offset) {
        this.parent = parent;
        this.root = parent == null ? this : parent.root;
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

    /** Numbers it and the containers in it, in the order of the file. Gathers in a row nest too deeply for recursion. */
    List<Container> numberSubtree() {
        List<Container> all = new ArrayList<>();
        List<Container> waiting = new ArrayList<>();
        waiting.add(this);
        while (!waiting.isEmpty()) {
            Container next = waiting.remove(waiting.size() - 1);
            next.number = all.size();
            all.add(next);
            List<Container> children = next.children();
            for (int i = children.size() - 1; i >= 0; i--) {
                waiting.add(children.get(i));
            }
        }
        return all;
    }

    private List<Container> children() {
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
}
