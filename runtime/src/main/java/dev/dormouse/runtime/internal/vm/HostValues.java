package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.ListCatalog;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts between the host's {@link Value}s and the machine's. */
public final class HostValues {
    private final Executable program;

    public HostValues(Executable program) {
        this.program = program;
    }

    public Value pop(ValueStack stack) {
        return toHost(stack.pop(), stack.popped());
    }

    public Value toHost(long value, @Nullable Object object) {
        return switch (Values.kind(value)) {
            case Values.INT -> Value.of((int) value);
            case Values.BOOL -> Value.of(value == Values.TRUE);
            case Values.FLOAT, Values.TIME -> Value.of(Values.toFloat(value));
            case Values.PLACE -> Value.divert(program.place((int) value).path());
            case Values.STRING -> Value.of((String) Objects.requireNonNull(object));
            case Values.LIST -> program.lists().toValue((InkList) Objects.requireNonNull(object));
            default -> Value.none();
        };
    }

    /**
     * Pushes a value.
     *
     * @throws IllegalArgumentException if the story cannot hold it
     */
    public void push(Value value, ValueStack stack) {
        if (Objects.requireNonNull(value, "a value cannot be null") instanceof Value.IntValue number) {
            stack.pushInt(number.value());
        } else if (value instanceof Value.BoolValue bool) {
            stack.pushBool(bool.value());
        } else if (value instanceof Value.FloatValue number) {
            stack.pushFloat(number.value());
        } else if (value instanceof Value.StringValue string) {
            stack.pushString(program.units().asPlainText(string.value()));
        } else if (value instanceof Value.ListValue list) {
            stack.pushList(toList(list));
        } else if (value instanceof Value.DivertValue divert) {
            stack.push(Values.of(Values.PLACE, storablePlace(divert.path())));
        } else {
            stack.push(Values.NOTHING);
        }
    }

    /** The index of a place that the host names. */
    public int place(String path) {
        int place = program.names().place(path);
        if (place == Bytecode.NONE) {
            throw new IllegalArgumentException("the story has no knot, stitch or label named `" + path + "`");
        }
        return place;
    }

    /** The rows of a call through a variable cover only the functions whose address the story takes. */
    private int storablePlace(String path) {
        int place = place(path);
        if (program.place(place).kind() == Place.Kind.FUNCTION && !program.isAddressTaken(place)) {
            throw new IllegalArgumentException("the function `" + path + "` cannot be used as a value, because the"
                    + " story never writes `-> " + path + "` itself");
        }
        return place;
    }

    /** The list of the items with these names. */
    public InkList listOf(List<String> names, int[] origins) {
        ListCatalog catalog = program.lists().catalog();
        IntArrayList items = new IntArrayList();
        for (String name : new LinkedHashSet<>(names)) {
            int item = catalog.findItem(name);
            if (item < 0) {
                throw new IllegalArgumentException(
                        catalog.isAmbiguous(name)
                                ? "more than one list has an item `" + name + "`; put the list's name and a dot first"
                                : "the story has no list item named `" + name + "`");
            }
            if (!items.contains(item)) {
                items.add(item);
            }
        }
        return new InkList(items.toIntArray(), origins);
    }

    private InkList toList(Value.ListValue list) {
        List<String> names = new ArrayList<>();
        for (Value.ListItem item : list.items()) {
            names.add(item.toString());
        }
        IntArrayList origins = new IntArrayList();
        for (String origin : new LinkedHashSet<>(list.origins())) {
            int definition = program.lists().catalog().findDefinition(origin);
            if (definition == Bytecode.NONE) {
                throw new IllegalArgumentException("the story has no list named `" + origin + "`");
            }
            origins.add(definition);
        }
        return listOf(names, origins.toIntArray());
    }
}
