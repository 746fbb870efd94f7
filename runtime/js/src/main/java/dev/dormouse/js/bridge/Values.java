package dev.dormouse.js.bridge;

import dev.dormouse.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Ink's values, to and from JavaScript's. */
final class Values {
    private Values() {}

    static JSObject toJs(Value value) {
        if (value instanceof Value.IntValue number) {
            return JSNumber.valueOf(number.value());
        } else if (value instanceof Value.FloatValue number) {
            return shortest(number.value());
        } else if (value instanceof Value.BoolValue truth) {
            return JSBoolean.valueOf(truth.value());
        } else if (value instanceof Value.StringValue string) {
            return JSString.valueOf(string.value());
        } else if (value instanceof Value.DivertValue divert) {
            return Data.object("divert", divert.path());
        } else if (value instanceof Value.ListValue list) {
            return printingAs(Data.object("items", list.items(), "origins", list.origins()), list.toString());
        }
        return Data.nothing();
    }

    /** Takes what {@code encodeValue} in {@code arguments.js} gives. */
    static Value fromJs(JSObject encoded) {
        return switch (Data.text(encoded, "kind")) {
            case "int" -> Value.of((int) Data.number(encoded, "value"));
            case "float" -> Value.of(Data.number(encoded, "value"));
            case "boolean" -> Value.of(Data.number(encoded, "value") != 0);
            case "string" -> Value.of(Data.text(encoded, "value"));
            case "divert" -> Value.divert(Data.text(encoded, "value"));
            case "list" -> list(Data.get(encoded, "items"), Data.get(encoded, "origins"));
            default -> Value.none();
        };
    }

    static Value[] arrayFromJs(JSObject encoded) {
        Value[] values = new Value[Data.length(encoded)];
        for (int i = 0; i < values.length; i++) {
            values[i] = fromJs(Data.at(encoded, i));
        }
        return values;
    }

    static String[] texts(JSObject array) {
        String[] texts = new String[Data.length(array)];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = Data.text(array, Integer.toString(i));
        }
        return texts;
    }

    private static Value list(JSObject encoded, JSObject origins) {
        List<Value.ListItem> items = new ArrayList<>();
        for (int i = 0; i < Data.length(encoded); i++) {
            JSObject item = Data.at(encoded, i);
            items.add(new Value.ListItem(
                    Data.text(item, "list"), Data.text(item, "name"), (int) Data.number(item, "value")));
        }
        return new Value.ListValue(items, List.of(texts(origins)));
    }

    /** The story's 0.1 should be JavaScript's 0.1, and not 0.10000000149011612. Both round to the same float. */
    @JSBody(
            params = "value",
            script = "for (var digits = 1; digits < 10 && value % 1 !== 0; digits++) {"
                    + " var rounded = Number(value.toPrecision(digits));"
                    + " if (Math.fround(rounded) === value) return rounded; }"
                    + " return value;")
    private static native JSObject shortest(float value);

    @JSBody(
            params = {"object", "text"},
            script = "return Object.defineProperty(object, 'toString', { value: function () { return text; } });")
    private static native JSObject printingAs(JSObject object, String text);
}
