package dev.dormouse.compiler.internal.inkjson;

import com.fasterxml.jackson.core.JsonToken;
import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one item: a bare value, a word, or an object whose keys may come in any order. */
final class ItemReader {
    private final JsonTokens tokens;
    private final List<JsonStory.ListLiteral> listLiterals = new ArrayList<>();

    ItemReader(JsonTokens tokens) {
        this.tokens = tokens;
    }

    List<JsonStory.ListLiteral> listLiterals() {
        return listLiterals;
    }

    Item scalar() throws IOException {
        int offset = tokens.offset();
        if (tokens.isAt(JsonToken.VALUE_STRING)) {
            return CommandTable.itemOf(tokens.string(), offset);
        }
        if (tokens.isAt(JsonToken.VALUE_NUMBER_FLOAT)) {
            return new Item(Kind.FLOAT, offset, "", Float.floatToIntBits(tokens.decimal()));
        }
        if (tokens.isAt(JsonToken.VALUE_TRUE) || tokens.isAt(JsonToken.VALUE_FALSE)) {
            return new Item(Kind.BOOL, offset, "", tokens.isAt(JsonToken.VALUE_TRUE) ? 1 : 0);
        }
        return new Item(Kind.INT, offset, "", tokens.integer());
    }

    /** The tokens stand at the value of the object's first key. */
    Item object(String firstKey, int offset) throws IOException {
        Kind kind = null;
        String text = "";
        int number = 0;
        boolean reassigns = false;
        List<String> listItems = List.of();
        List<String> origins = List.of();
        for (String key = firstKey; key != null; key = tokens.nextKey()) {
            switch (key) {
                case "var" -> number |= Item.THROUGH_VARIABLE;
                case "c" -> number |= Item.CONDITIONAL;
                case "re" -> reassigns = true;
                case "flg", "exArgs" -> number = tokens.integer();
                case "origins" -> origins = origins();
                case "list" -> {
                    kind = Kind.LIST;
                    listItems = listItems();
                }
                default -> {
                    if (kindOf(key) != null) {
                        kind = kindOf(key);
                        text = tokens.string();
                    }
                }
            }
            tokens.skipValue();
        }
        if (kind == null) {
            throw ImportCode.NOT_A_STORY.at(offset, "this object is not one of ink's instructions");
        }
        if (kind == Kind.LIST) {
            listLiterals.add(new JsonStory.ListLiteral(listItems, origins));
            number = listLiterals.size() - 1;
        }
        boolean declares = kind == Kind.DECLARE_GLOBAL || kind == Kind.DECLARE_TEMP;
        return new Item(declares && reassigns ? Kind.ASSIGN : kind, offset, text, number);
    }

    private static @Nullable Kind kindOf(String key) {
        return switch (key) {
            case "^->" -> Kind.TARGET;
            case "^var" -> Kind.POINTER;
            case "->" -> Kind.DIVERT;
            case "f()" -> Kind.CALL;
            case "->t->" -> Kind.TUNNEL;
            case "x()" -> Kind.EXTERNAL;
            case "*" -> Kind.CHOICE;
            case "VAR?" -> Kind.GET;
            case "CNT?" -> Kind.GET_VISITS;
            case "VAR=" -> Kind.DECLARE_GLOBAL;
            case "temp=" -> Kind.DECLARE_TEMP;
            case "#" -> Kind.TAG;
            default -> null;
        };
    }

    private List<String> listItems() throws IOException {
        tokens.expect(JsonToken.START_OBJECT, "an object of list items");
        List<String> names = new ArrayList<>();
        for (String name = tokens.nextKey(); name != null; name = tokens.nextKey()) {
            names.add(name);
            tokens.skipValue();
        }
        return names;
    }

    private List<String> origins() throws IOException {
        tokens.expect(JsonToken.START_ARRAY, "an array of list names");
        List<String> names = new ArrayList<>();
        while (tokens.nextElement()) {
            names.add(tokens.string());
        }
        return names;
    }
}
