package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import java.util.ArrayList;
import java.util.List;

/** Converts ink's JSON for values and variables. */
final class ValueConverter {
    /** Ink keeps a return point here while it prints a choice's start text. The bytecode needs none. */
    private static final String RETURN_POINT = "$r";

    private final Conversion conversion;

    ValueConverter(Conversion conversion) {
        this.conversion = conversion;
    }

    /** The globals in an object. Those that the save leaves out have their declared values. */
    List<SavedVariable> globals(SaveNode object) {
        List<SavedVariable> variables = new ArrayList<>();
        for (SaveNode variable : object.members()) {
            variables.add(new SavedVariable(variable.key(), value(variable)));
        }
        return variables;
    }

    /** The temps of one frame in a stack of so many. */
    List<SavedVariable> temps(SaveNode frame, int frames) {
        List<SavedVariable> temps = new ArrayList<>();
        for (SaveNode temp : frame.has("temp") ? frame.get("temp").members() : List.<SaveNode>of()) {
            if (!temp.key().equals(RETURN_POINT)) {
                temps.add(new SavedVariable(temp.key(), valueOrReference(temp, frames)));
            }
        }
        return temps;
    }

    /** Ink numbers the frames from 1, and has 0 for the globals. */
    SavedValue valueOrReference(SaveNode node, int frames) {
        if (!node.has("^var")) {
            return value(node);
        }
        String name = node.get("^var").text();
        int frame = node.get("ci").integer(0, Integer.MAX_VALUE);
        return frame == 0 || conversion.program.names().global(name) != NONE
                ? new SavedValue.GlobalReference(name)
                : new SavedValue.TempReference(frame <= frames ? frame - 1 : NONE, name);
    }

    private SavedValue value(SaveNode node) {
        Object raw = node.raw();
        if (raw instanceof Integer number) {
            return new SavedValue.Int(number);
        } else if (raw instanceof Float number) {
            return new SavedValue.Decimal(number);
        } else if (raw instanceof Boolean truth) {
            return new SavedValue.Bool(truth);
        } else if ("void".equals(raw)) {
            return new SavedValue.Nothing();
        } else if (node.has("list")) {
            return list(node);
        } else if (node.has("^->")) {
            return new SavedValue.Divert(target(node.get("^->").text()));
        }
        return new SavedValue.Text(string(node));
    }

    static boolean isString(SaveNode node) {
        return node.raw() instanceof String text && (text.startsWith("^") || text.equals("\n"));
    }

    static String string(SaveNode node) {
        if (!isString(node)) {
            throw node.damage("is not one of ink's values");
        }
        return node.text().equals("\n") ? "\n" : node.text().substring(1);
    }

    private static SavedValue list(SaveNode node) {
        List<String> items = new ArrayList<>();
        for (SaveNode item : node.get("list").members()) {
            items.add(item.key());
        }
        return items.isEmpty() ? new SavedValue.EmptyList(node.texts("origins")) : new SavedValue.ListItems(items);
    }

    /** The path of a divert target as this program spells it. Loading reports one that the program does not have. */
    private String target(String path) {
        int counter = conversion.counter(path);
        String known = counter == NONE
                ? ""
                : conversion.bytecode.counters().get(counter).path();
        if (!known.isEmpty()) {
            conversion.placedByPosition += PathNames.spelt(path).isEmpty() ? 1 : 0;
            return known;
        }
        return PathNames.spelt(path).isEmpty() ? path : PathNames.spelt(path);
    }
}
