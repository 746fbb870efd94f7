package dev.dormouse.cli.play;

import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.runtime.Value;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Writes ink values for people and for programs. */
public final class ValueFormat {
    private ValueFormat() {}

    /** The value as it would be typed after {@code :set}. */
    public static String literal(Value value) {
        if (value instanceof Value.StringValue text) {
            return '"' + text.value().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        } else if (value instanceof Value.FloatValue number && Float.isFinite(number.value())) {
            String digits = decimal(number).toPlainString();
            return digits.contains(".") ? digits : digits + ".0";
        } else if (value instanceof Value.ListValue) {
            return "(" + value + ")";
        } else if (value instanceof Value.DivertValue) {
            return "-> " + value;
        }
        return value.toString();
    }

    /** Adds {@code value}. A value with no JSON type is written as ink prints it, with a {@code kind} beside it. */
    public static JsonObject addTo(JsonObject json, Value value) {
        if (value instanceof Value.BoolValue bool) {
            return json.with("value", bool.value());
        } else if (value instanceof Value.IntValue number) {
            return json.with("value", number.value());
        } else if (value instanceof Value.FloatValue number) {
            return Float.isFinite(number.value())
                    ? json.with("value", decimal(number))
                    : json.with("value", value).with("kind", "float");
        } else if (value instanceof Value.ListValue list) {
            List<Value.ListItem> items = new ArrayList<>(list.items());
            items.sort(null);
            return json.with("value", value).with("kind", "list").with("items", items);
        } else if (value instanceof Value.DivertValue) {
            return json.with("value", value).with("kind", "divert");
        }
        return json.with("value", value);
    }

    /** Uses ink's formatting of the number, because Java's differs between versions. */
    private static BigDecimal decimal(Value.FloatValue number) {
        return new BigDecimal(number.toString());
    }

    /** A time in seconds, with no more digits than it needs. */
    public static BigDecimal seconds(Duration time) {
        BigDecimal seconds = BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros();
        return seconds.setScale(Math.max(0, seconds.scale()));
    }
}
