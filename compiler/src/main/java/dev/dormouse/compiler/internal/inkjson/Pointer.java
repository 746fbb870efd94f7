package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

/** A point in a container's content, where a divert can land. */
record Pointer(Container container, int index) {

    /** Where an item's path leads. A path that ends in a name means the start of that container's content. */
    static Pointer of(Item item, Container holder) {
        Pointer target = targetOf(item, holder);
        return target.index == NONE ? new Pointer(target.container, 0) : target;
    }

    /** The container that an item's path names. */
    static Container containerOf(Item item, Container holder) {
        Pointer target = targetOf(item, holder);
        if (target.index == NONE) {
            return target.container;
        }
        if (target.container.content.get(target.index) instanceof Container child) {
            return child;
        }
        throw missing(item);
    }

    private static Pointer targetOf(Item item, Container holder) {
        if (item.target == null) {
            item.target = follow(item, holder);
        }
        return item.target;
    }

    /**
     * The index is {@code NONE} if the path ends in a name. A relative path starts at the item, so its first {@code ^}
     * leads to the container that holds it.
     */
    private static Pointer follow(Item item, Container holder) {
        String path = item.text();
        char[] chars = path.toCharArray();
        boolean relative = path.equals(".^") || path.startsWith(".^.");
        Container container = relative ? holder : holder.root;
        for (int start = relative ? ".^.".length() : 0, end; start < chars.length; start = end + 1) {
            long index = 0;
            for (end = start; end < chars.length && chars[end] != '.'; end++) {
                boolean digit = index != NONE && chars[end] >= '0' && chars[end] <= '9';
                index = digit ? Math.min(index * 10 + chars[end] - '0', Integer.MAX_VALUE) : NONE;
            }
            if (index == NONE || end == start) {
                boolean up = end == start + 1 && chars[start] == '^';
                container = up ? container.parent : container.named.get(path.substring(start, end));
            } else if (index >= container.content.size()) {
                container = null;
            } else if (end == chars.length) {
                return new Pointer(container, (int) index);
            } else {
                container = container.content.get((int) index) instanceof Container child ? child : null;
            }
            if (container == null) {
                throw missing(item);
            }
        }
        if (path.isEmpty()) {
            throw missing(item);
        }
        return new Pointer(container, NONE);
    }

    private static ImportException missing(Item item) {
        return ImportCode.MISSING_TARGET.at(item.offset(), "the story has nothing at the path `" + item.text() + "`");
    }
}
