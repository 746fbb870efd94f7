package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.language.StoredTrace;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.ListCatalog;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.OutputLine;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns saved values into the machine's. A value that refers to something removed becomes {@link Values#UNDECLARED}.
 */
final class SavedValueResolver {
    private final Executable program;
    private final ListCatalog catalog;
    private final PositionResolver positions;
    private final LoadNotes notes;
    private final ValueStack scratch = new ValueStack();

    SavedValueResolver(Executable program, PositionResolver positions) {
        this.program = program;
        this.positions = positions;
        catalog = program.lists().catalog();
        notes = positions.notes;
    }

    /** An empty stack, valid until the next call. */
    ValueStack scratch() {
        scratch.size = 0;
        return scratch;
    }

    /** Converts to a host value. Returns null, and adds a note, if the story can no longer accept it. */
    @Nullable
    Value forHost(SavedValue saved) {
        push(saved, scratch());
        if (scratch.slots[0] == Values.UNDECLARED) {
            return null;
        }
        HostValues host = new HostValues(program);
        Value value = host.pop(scratch);
        try {
            host.push(value, scratch);
            return value;
        } catch (IllegalArgumentException e) {
            notes.dropped(String.valueOf(e.getMessage()), "that value is dropped");
            return null;
        }
    }

    /** Pushes a value of any kind that a global can hold. */
    void push(SavedValue value, ValueStack to) {
        if (value instanceof SavedValue.Int whole) {
            to.pushInt((int) whole.number());
        } else if (value instanceof SavedValue.Bool truth) {
            to.pushBool(truth.holds());
        } else if (value instanceof SavedValue.Text text) {
            to.pushString(text.literal() ? program.units().asLiteral(text.text()) : text.text());
        } else if (value instanceof SavedValue.Decimal decimal) {
            to.pushFloat(decimal.number());
        } else if (value instanceof SavedValue.Time time) {
            to.push(Values.ofTime(time.millis()));
        } else if (value instanceof SavedValue.ListItems items) {
            to.pushList(items(items.names()));
        } else if (value instanceof SavedValue.EmptyList empty) {
            to.pushList(noItems(empty.origins()));
        } else if (value instanceof SavedValue.Divert divert) {
            to.push(divert(divert.path()));
        } else if (value instanceof SavedValue.Nothing) {
            to.push(Values.NOTHING);
        } else {
            throw notes.damage("a reference, a table or a choice's text stands where a value belongs");
        }
    }

    /** The keys that are left of a table. It is empty, with a note, if the variable has become a table or stopped being one. */
    Table table(int global, SavedValue saved) {
        String name = program.bytecode().globals().get(global).name();
        if (!program.isTable(global) || !(saved instanceof SavedValue.Entries entries)) {
            notes.dropped(
                    "`" + name + (program.isTable(global) ? "` is a table now" : "` is no longer a table"),
                    "its value is dropped");
            return Table.EMPTY;
        }
        List<SavedValue> pairs = entries.keysAndValues();
        if (pairs.size() % 2 != 0 || pairs.size() / 2 > Table.MAX_KEYS) {
            throw notes.damage("the table `" + name + "` has a key with no value, or too many keys");
        }
        Table table = Table.EMPTY;
        for (int i = 0; i < pairs.size(); i += 2) {
            push(pairs.get(i), scratch());
            push(pairs.get(i + 1), scratch);
            TableKey key = TableKey.of(scratch.slots[0], scratch.objects[0]);
            // An item that is gone has left an empty list, and a note.
            if (key == null
                    && !(pairs.get(i) instanceof SavedValue.ListItems item
                            && item.names().size() == 1)) {
                throw notes.damage(TableKey.explainBad(scratch.slots[0], scratch.objects[0]));
            }
            if (key != null && scratch.slots[1] != Values.UNDECLARED) {
                table = table.with(key, scratch.slots[1], scratch.objects[1]);
            }
        }
        return table;
    }

    /** Also accepts references. {@code frames} has the first slot of each frame in the stack. */
    void pushTemp(SavedValue value, int[] frames, ValueStack to) {
        if (value instanceof SavedValue.GlobalReference reference) {
            int global = global(reference.name(), "a `ref` to it is dropped");
            if (global != NONE && program.isTable(global)) {
                notes.dropped("`" + reference.name() + "` is a table now", "a `ref` to it is dropped");
                global = NONE;
            }
            to.push(global == NONE ? Values.UNDECLARED : Values.of(Values.GLOBAL_REF, global));
        } else if (value instanceof SavedValue.TempReference reference) {
            if (reference.frame() >= frames.length) {
                throw notes.damage("a `ref` leads to a frame that is not there");
            }
            int name = temp(reference.name());
            int frame = reference.frame() < 0 ? Frames.RETURNED : frames[reference.frame()];
            to.push(name == NONE ? Values.UNDECLARED : Frames.tempReference(frame, name));
        } else {
            push(value, to);
        }
    }

    void pushOperand(SavedValue value, int[] frames, ValueStack to) {
        if (value instanceof SavedValue.ChoiceText choice) {
            to.push(
                    Values.of(Values.CHOICE_TEXT, 0),
                    new OutputLine(choice.text(), choice.tags(), false, 0, trace(choice.units())));
        } else {
            pushTemp(value, frames, to);
            if (to.slots[to.size - 1] == Values.UNDECLARED) {
                to.slots[to.size - 1] = Values.ofInt(0);
            }
        }
    }

    @Nullable
    UnitTrace trace(List<String> units) {
        try {
            return units.isEmpty() ? null : StoredTrace.read(units, program.units());
        } catch (IllegalArgumentException e) {
            throw notes.damage("the units of a choice make no sense");
        }
    }

    /** A global's index, or else {@link Bytecode#NONE} and a note with that outcome. */
    int global(String name, String outcome) {
        int global = program.names().global(name);
        if (global == NONE) {
            notes.dropped("the variable `" + name + "` is gone", outcome);
        }
        return global;
    }

    /** The number of a temp's name, or else {@link Bytecode#NONE} and a note. */
    int temp(String name) {
        int number = program.names().temp(name);
        if (number == NONE) {
            notes.dropped("the temp `" + name + "` is gone", "its value is dropped");
        }
        return number;
    }

    private long divert(String path) {
        int place = positions.nearestPlace(path);
        if (place == NONE) {
            notes.dropped("`" + path + "` is gone", "what held a divert to it loses that value");
            return Values.UNDECLARED;
        }
        return Values.of(Values.PLACE, place);
    }

    private InkList items(List<String> names) {
        Set<Integer> items = new LinkedHashSet<>();
        Set<Integer> origins = new LinkedHashSet<>();
        for (String name : names) {
            int item = item(name);
            int origin = item < 0 ? catalog.findDefinition(ProgramIndex.knotOf(name)) : NONE;
            if (item >= 0) {
                items.add(item);
            } else if (origin != NONE) {
                origins.add(origin);
            }
        }
        return new InkList(toArray(items), toArray(origins));
    }

    private static int[] toArray(Set<Integer> numbers) {
        IntArrayList list = new IntArrayList();
        for (int number : numbers) {
            list.add(number);
        }
        return list.toIntArray();
    }

    private int item(String name) {
        int item = catalog.findItem(name);
        if (item < 0) {
            item = catalog.findItem(name.substring(name.indexOf('.') + 1));
            String cause = "the list item `" + name + "` is gone";
            if (item < 0) {
                notes.dropped(cause, "the lists that had it lose it");
            } else {
                notes.guessed(cause, "it is taken to be `" + catalog.describe(item) + "`", NONE);
            }
        }
        return item;
    }

    private InkList noItems(List<String> names) {
        IntArrayList origins = new IntArrayList();
        for (String name : new LinkedHashSet<>(names)) {
            int origin = catalog.findDefinition(name);
            if (origin == NONE) {
                notes.dropped("the list `" + name + "` is gone", "no empty list belongs to it any more");
            } else {
                origins.add(origin);
            }
        }
        return new InkList(new int[0], origins.toIntArray());
    }
}
