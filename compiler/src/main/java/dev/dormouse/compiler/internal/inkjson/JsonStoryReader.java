package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.dormouse.runtime.internal.program.ListDefinition;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the JSON into containers and items.  */
final class JsonStoryReader {
    private static final int OLDEST_VERSION = 18;
    private static final int NEWEST_VERSION = 21;

    /** Later passes recurse into choices, branches and stitches, though not into gathers in a row. */
    private static final int MAX_NAMED_ONLY_DEPTH = 500;

    private final JsonTokens tokens;
    private final List<ListDefinition> listDefinitions = new ArrayList<>();
    private final ItemReader items;
    private int namedOnlyDepth;

    private JsonStoryReader(JsonTokens tokens) {
        this.tokens = tokens;
        items = new ItemReader(tokens);
    }

    static JsonStory read(String json) {
        if (json.isBlank()) {
            throw ImportCode.NOT_JSON.at(0, "this file is empty");
        }
        try {
            return new JsonStoryReader(new JsonTokens(json)).story();
        } catch (StreamConstraintsException e) {
            throw ImportCode.NOT_JSON.at(
                    0, "one of the names or values in this JSON is too long", "use the story's `.ink` source");
        } catch (JsonEOFException e) {
            throw ImportCode.NOT_JSON.at(json.length(), "the JSON is cut short");
        } catch (JsonProcessingException e) {
            int offset = e.getLocation() == null ? 0 : (int) e.getLocation().getCharOffset();
            throw ImportCode.NOT_JSON.at(
                    offset, offset < json.length() ? "this is not valid JSON" : "the JSON is cut short");
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }

    private JsonStory story() throws IOException {
        tokens.expect(JsonToken.START_OBJECT, "an object with `inkVersion` and `root`");
        Container root = null;
        boolean hasVersion = false;
        for (String key = tokens.nextKey(); key != null; key = tokens.nextKey()) {
            switch (key) {
                case "inkVersion" -> {
                    checkVersion(tokens.integer());
                    hasVersion = true;
                }
                case "root" -> root = container(null);
                case "listDefs" -> listDefinitions();
                case "inkSaveVersion" ->
                    throw ImportCode.NOT_A_STORY.at(
                            tokens.offset(),
                            "this is a saved game, not a compiled story",
                            "open the story itself, and then load this save into it, as with `:load` in `dormouse play`");
                default -> tokens.skipValue();
            }
        }
        tokens.expectEnd();
        if (root == null || !hasVersion) {
            throw ImportCode.NOT_A_STORY.at(
                    0,
                    "this JSON has no `" + (hasVersion ? "root" : "inkVersion")
                            + "`, so it is not a compiled ink story");
        }
        return new JsonStory(root, root.numberSubtree(), listDefinitions, items.listLiterals());
    }

    private void checkVersion(int version) {
        if (version < OLDEST_VERSION || version > NEWEST_VERSION) {
            throw ImportCode.UNSUPPORTED_VERSION.at(
                    tokens.offset(),
                    "this story is in version " + version + " of ink's format; versions " + OLDEST_VERSION + " to "
                            + NEWEST_VERSION + " can be imported");
        }
    }

    private void listDefinitions() throws IOException {
        tokens.expect(JsonToken.START_OBJECT, "an object of lists");
        for (String list = tokens.nextKey(); list != null; list = tokens.nextKey()) {
            tokens.expect(JsonToken.START_OBJECT, "an object of list items");
            List<String> names = new ArrayList<>();
            IntArrayList values = new IntArrayList();
            for (String item = tokens.nextKey(); item != null; item = tokens.nextKey()) {
                names.add(item);
                values.add(tokens.integer());
            }
            listDefinitions.add(new ListDefinition(list, List.copyOf(names), values.toIntArray()));
        }
    }

    /** An array whose last element is null, or an object with its name, its flags and its named-only containers. */
    private Container container(@Nullable Container parent) throws IOException {
        tokens.expect(JsonToken.START_ARRAY, "an array");
        if (namedOnlyDepth++ > MAX_NAMED_ONLY_DEPTH) {
            throw ImportCode.NOT_JSON.at(
                    tokens.offset(),
                    "this story's choices and branches are nested more than " + MAX_NAMED_ONLY_DEPTH + " deep",
                    "move the inner ones to knots of their own, and export the story again");
        }
        Container outermost = new Container(parent, NONE, tokens.offset());
        Container open = outermost;
        while (true) {
            if (!tokens.nextElement()) {
                throw tokens.unexpected("`null` or an object of named content");
            } else if (tokens.isAt(JsonToken.START_ARRAY)) {
                Container child = new Container(open, open.content.size(), tokens.offset());
                open.content.add(child);
                open = child;
            } else if (!element(open)) {
                if (tokens.nextElement()) {
                    throw tokens.unexpected("the end of the array");
                }
                open.endOffset = tokens.offset();
                if (open == outermost) {
                    namedOnlyDepth--;
                    return outermost;
                }
                Container closed = open;
                open = requireNonNull(closed.parent);
                register(open, closed);
            }
        }
    }

    /** Reads one element other than a container, and returns whether it was content. */
    private boolean element(Container container) throws IOException {
        if (tokens.isAt(JsonToken.VALUE_NULL)) {
            return false;
        }
        if (tokens.isAt(JsonToken.START_OBJECT)) {
            int offset = tokens.offset();
            String key = tokens.nextKey();
            if (key == null || isClosingKey(key)) {
                closingObject(container, key);
                return false;
            }
            container.content.add(items.object(key, offset));
        } else {
            container.content.add(items.scalar());
        }
        return true;
    }

    /**
     * A knot may have the same name as an item's key. Its value is an array, and the only item key with an array is
     * {@code origins}, which never comes first.
     */
    private boolean isClosingKey(String key) {
        return key.equals("#f") || key.equals("#n") || tokens.isAt(JsonToken.START_ARRAY);
    }

    private void closingObject(Container container, @Nullable String firstKey) throws IOException {
        for (String key = firstKey; key != null; key = tokens.nextKey()) {
            switch (key) {
                case "#f" -> container.flags = tokens.integer();
                case "#n" -> container.name = tokens.string();
                case "" -> throw tokens.unexpected("a name that is not empty");
                default -> {
                    Container child = container(container);
                    child.name = key;
                    register(container, child);
                }
            }
        }
    }

    /** If two have the same name, ink uses the last. */
    private static void register(Container parent, Container child) {
        if (!child.name.isEmpty()) {
            parent.named.put(child.name, child);
        }
    }
}
