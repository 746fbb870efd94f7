package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import org.jspecify.annotations.Nullable;

/** A point in a container's content, where a divert can land. */
record Pointer(Container container, int index) {

    /** Where an item's path leads. A path that ends in a name means the start of that container's content. */
    static Pointer of(Item item, Container holder) {
        String path = item.text();
        int lastDot = path.lastIndexOf('.');
        int index = indexOf(path.substring(lastDot + 1));
        if (index == NONE) {
            return new Pointer(containerOf(item, holder), 0);
        }
        Container container = follow(path.substring(0, Math.max(lastDot, 0)), holder);
        if (container == null || index >= container.content.size()) {
            throw missing(item);
        }
        return new Pointer(container, index);
    }

    /** The container that an item's path names. */
    static Container containerOf(Item item, Container holder) {
        Container container = item.text().isEmpty() ? null : follow(item.text(), holder);
        if (container == null) {
            throw missing(item);
        }
        return container;
    }

    /** A relative path starts at the item, so its first {@code ^} leads to the container that holds it. */
    private static @Nullable Container follow(String path, Container holder) {
        boolean relative = path.equals(".^") || path.startsWith(".^.");
        Container container = relative ? holder : holder.root;
        for (int start = relative ? ".^.".length() : 0; start < path.length() && container != null; ) {
            int dot = path.indexOf('.', start);
            int end = dot < 0 ? path.length() : dot;
            container = child(container, path.substring(start, end));
            start = end + 1;
        }
        return container;
    }

    private static @Nullable Container child(Container from, String component) {
        int index = indexOf(component);
        if (index == NONE) {
            return component.equals("^") ? from.parent : from.named.get(component);
        }
        return index < from.content.size() && from.content.get(index) instanceof Container child ? child : null;
    }

    private static int indexOf(String component) {
        long index = 0;
        for (int i = 0; i < component.length(); i++) {
            char digit = component.charAt(i);
            index = index * 10 + (digit - '0');
            if (digit < '0' || digit > '9' || index > Integer.MAX_VALUE) {
                return NONE;
            }
        }
        return component.isEmpty() ? NONE : (int) index;
    }

    private static ImportException missing(Item item) {
        return ImportCode.MISSING_TARGET.at(item.offset(), "the story has nothing at the path `" + item.text() + "`");
    }
}
