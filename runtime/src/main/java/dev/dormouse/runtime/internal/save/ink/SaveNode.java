package dev.dormouse.runtime.internal.save.ink;

import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.save.snapshot.SaveErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One value in an ink save's JSON. It is read as the expected type, or reports what is wrong and where. */
final class SaveNode {
    private final @Nullable Object value;
    private final @Nullable SaveNode parent;
    private final String key;

    SaveNode(@Nullable Object value, @Nullable SaveNode parent, String key) {
        this.value = value;
        this.parent = parent;
        this.key = key;
    }

    String key() {
        return key;
    }

    @Nullable
    Object raw() {
        return value;
    }

    /** Whether it is an object with a value other than null for the key. */
    boolean has(String name) {
        return value instanceof Map<?, ?> map && map.get(name) != null;
    }

    SaveNode get(String name) {
        Object found = map().get(name);
        if (found == null) {
            throw damage("has no `" + name + "`");
        }
        return new SaveNode(found, this, name);
    }

    /** The values of an object, in the order of the file. */
    List<SaveNode> members() {
        List<SaveNode> members = new ArrayList<>();
        for (Map.Entry<?, ?> entry : map().entrySet()) {
            members.add(new SaveNode(entry.getValue(), this, String.valueOf(entry.getKey())));
        }
        return members;
    }

    List<SaveNode> elements() {
        if (!(value instanceof List<?> list)) {
            throw damage("should be an array");
        }
        List<SaveNode> elements = new ArrayList<>();
        for (Object element : list) {
            elements.add(new SaveNode(element, this, Integer.toString(elements.size())));
        }
        return elements;
    }

    /** The strings of an array that may be left out. */
    List<String> texts(String name) {
        List<String> texts = new ArrayList<>();
        for (SaveNode element : has(name) ? get(name).elements() : List.<SaveNode>of()) {
            texts.add(element.text());
        }
        return List.copyOf(texts);
    }

    String text() {
        if (!(value instanceof String text)) {
            throw damage("should be a string");
        }
        return text;
    }

    int integer() {
        return integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int integer(int min, int max) {
        if (!(value instanceof Integer number) || number < min || number > max) {
            throw damage("should be a whole number from " + min + " to " + max);
        }
        return number;
    }

    private Map<?, ?> map() {
        if (!(value instanceof Map<?, ?> map)) {
            throw damage("should be an object");
        }
        return map;
    }

    SaveException damage(String problem) {
        return SaveErrors.of((parent == null ? "it" : "`" + path() + "`") + " " + problem);
    }

    private String path() {
        return parent == null ? "" : parent.path() + "/" + key;
    }
}
