package dev.dormouse.cli.play;

import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.cli.text.TextTable;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The reply to a command such as {@code :get}, as both a JSON event and text.
 *
 * @param event for a program
 * @param lines for a person
 */
public record Answer(JsonObject event, List<String> lines) {
    /** The reply to {@code :get}. */
    public static Answer value(String name, Value value) {
        return new Answer(
                ValueFormat.addTo(JsonObject.event("value").with("name", name), value),
                List.of(name + " = " + ValueFormat.literal(value)));
    }

    /** A story's counters, to which a session may add its own. */
    public static Map<String, Number> counters(Stats stats) {
        Map<String, Number> counters = new LinkedHashMap<>();
        counters.put("flows", stats.flows());
        counters.put("asleep", stats.asleep());
        counters.put("ticks", stats.ticks());
        counters.put("coarsePasses", stats.coarsePasses());
        counters.put("conditionChecks", stats.conditionChecks());
        counters.put("wakes", stats.wakes());
        return counters;
    }

    /** The reply to {@code :stats}, from counters with names in camel case. */
    public static Answer stats(Map<String, ? extends Number> counters) {
        JsonObject event = JsonObject.event("stats");
        TextTable table = new TextTable();
        for (Map.Entry<String, ? extends Number> counter : counters.entrySet()) {
            event.with(counter.getKey(), counter.getValue());
            table.add(inWords(counter.getKey()), counter.getValue().toString());
        }
        return new Answer(event, table.lines());
    }

    static Answer help(Collection<PlayerCommand> commands) {
        List<JsonObject> entries = new ArrayList<>();
        TextTable table = new TextTable();
        table.add("1, 2, 3", "pick a choice");
        for (PlayerCommand command : commands) {
            entries.add(new JsonObject().with("usage", command.usage()).with("summary", command.summary()));
            table.add(command.usage(), command.summary());
        }
        return new Answer(JsonObject.event("help").with("commands", entries), table.lines());
    }

    private static String inWords(String camelCase) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < camelCase.length(); i++) {
            char c = camelCase.charAt(i);
            words.append(Character.isUpperCase(c) ? " " : "").append(Character.toLowerCase(c));
        }
        return words.toString();
    }
}
