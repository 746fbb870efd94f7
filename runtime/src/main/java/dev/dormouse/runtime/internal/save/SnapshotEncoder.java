package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.language.StoredTrace;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.save.outline.Anchor;
import dev.dormouse.runtime.internal.save.outline.KnotOutline;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.SavedReading;
import dev.dormouse.runtime.internal.save.snapshot.SavedReading.Source;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.SavedVisits;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.ListCatalog;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.CarriedTemps;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.world.LocalCells;
import dev.dormouse.runtime.internal.world.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Encodes the machine's values, stacks and counts by name for one save, and collects the knots that they refer to. */
public final class SnapshotEncoder {
    private static final int USUAL_COUNTS = 8;
    private static final int[] LOWEST_FRAME = {Frames.HEADER};

    private final ProgramIndex programIndex;
    private final Executable program;
    private final Bytecode bytecode;
    private final CellLayout layout;
    private final Map<String, Snapshot.SavedOutline> knots = new LinkedHashMap<>();

    public SnapshotEncoder(ProgramIndex programIndex) {
        this.programIndex = programIndex;
        program = programIndex.program();
        bytecode = program.bytecode();
        layout = program.layout();
    }

    /** The outlines that everything encoded so far refers to. */
    public Map<String, Snapshot.SavedOutline> knots() {
        return knots;
    }

    private String use(KnotOutline outline, boolean needsResumePoints) {
        if (needsResumePoints || !knots.containsKey(outline.knot())) {
            knots.put(outline.knot(), outline.saved(needsResumePoints));
        }
        return outline.knot();
    }

    /** Encodes any value except a reference to a temp. */
    public SavedValue value(long value, @Nullable Object object) {
        return switch (Values.kind(value)) {
            case Values.INT -> new SavedValue.Int((int) value);
            case Values.BOOL -> new SavedValue.Bool(value == Values.TRUE);
            case Values.FLOAT -> new SavedValue.Decimal(Values.toFloat(value));
            case Values.TIME -> new SavedValue.Time(Values.millis(value));
            case Values.TABLE -> table((Table) requireNonNull(object));
            case Values.STRING -> {
                String text = (String) requireNonNull(object);
                yield new SavedValue.Text(text, program.units().ofString(text) != NONE);
            }
            case Values.LIST -> list((InkList) requireNonNull(object));
            case Values.PLACE -> new SavedValue.Divert(pathOfPlace((int) value));
            case Values.GLOBAL_REF -> new SavedValue.GlobalReference(nameOfGlobal((int) value));
            case Values.CHOICE_TEXT -> {
                OutputLine text = (OutputLine) requireNonNull(object);
                yield new SavedValue.ChoiceText(text.text(), units(text.trace()), text.tags());
            }
            default -> new SavedValue.Nothing();
        };
    }

    public SavedValue hostValue(Value value) {
        ValueStack stack = new ValueStack();
        new HostValues(program).push(value, stack);
        return value(stack.pop(), stack.popped());
    }

    public List<SavedValue> hostValues(List<Value> values) {
        List<SavedValue> saved = new ArrayList<>();
        for (Value value : values) {
            saved.add(hostValue(value));
        }
        return saved;
    }

    List<String> units(@Nullable UnitTrace trace) {
        return trace == null ? List.of() : StoredTrace.write(trace, program.units());
    }

    public SavedValue table(Table table) {
        List<SavedValue> keysAndValues = new ArrayList<>();
        ValueStack stack = new ValueStack();
        for (TableKey key : table.sortedKeys()) {
            Table.Entry entry = requireNonNull(table.get(key));
            key.push(stack);
            keysAndValues.add(value(stack.pop(), stack.popped()));
            keysAndValues.add(value(entry.value(), entry.object()));
        }
        return new SavedValue.Entries(keysAndValues);
    }

    private SavedValue list(InkList list) {
        ListCatalog catalog = program.lists().catalog();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            names.add(catalog.describe(list.item(i)).toString());
        }
        for (int origin : list.emptyOrigins()) {
            names.add(catalog.nameOfDefinition(origin));
        }
        return list.isEmpty() ? new SavedValue.EmptyList(names) : new SavedValue.ListItems(names);
    }

    String pathOfPlace(int place) {
        return program.place(place).path();
    }

    public String nameOfGlobal(int global) {
        return bytecode.globals().get(global).name();
    }

    public List<SavedVariable> variables(World world) {
        List<SavedVariable> variables = new ArrayList<>(layout.globals());
        for (int global = 0; global < layout.globals(); global++) {
            // A table with no keys holds its declared value, which an edit may change.
            if (!program.isLocal(global) && (!program.isTable(global) || world.value(global) == Values.A_TABLE)) {
                variables.add(
                        new SavedVariable(nameOfGlobal(global), value(world.value(global), world.object(global))));
            }
        }
        return variables;
    }

    public List<SavedVisits> visits(World world) {
        Map<KnotOutline, IntArrayList> entries = new LinkedHashMap<>();
        for (int counter = nextCounted(world, 0); counter != NONE; counter = nextCounted(world, counter + 1)) {
            addCount(counter, world.value(layout.visits(counter)), world.value(layout.turnStamp(counter)), entries);
        }
        return visits(entries);
    }

    /** Most counters are 0, and a loop that does nothing else passes over them quickly. */
    private int nextCounted(World world, int from) {
        int end = layout.visits(layout.counters());
        int cell = layout.visits(from);
        while (cell < end && world.count(cell) == 0) {
            cell++;
        }
        return layout.counterOf(cell);
    }

    /** Encodes a flow's local cells. */
    void locals(LocalCells locals, SavedFlow flow) {
        List<SavedVariable> variables = new ArrayList<>();
        Map<KnotOutline, IntArrayList> entries = new LinkedHashMap<>();
        for (int i = 0; i < locals.size(); i++) {
            int cell = locals.cell(i);
            int counter = layout.counterOf(cell);
            if (counter == NONE) {
                variables.add(new SavedVariable(nameOfGlobal(cell), value(locals.value(i), locals.object(i))));
            } else if (cell == layout.visits(counter)) {
                int stamp = locals.find(layout.turnStamp(counter));
                addCount(counter, locals.value(i), stamp < 0 ? 0 : locals.value(stamp), entries);
            }
        }
        flow.variables = variables;
        flow.visits = visits(entries);
    }

    private void addCount(int counter, long visits, long stamp, Map<KnotOutline, IntArrayList> entries) {
        if (visits != 0 || stamp != 0) {
            KnotOutline outline = outlineOf(counter);
            IntArrayList ofKnot = entries.get(outline);
            if (ofKnot == null) {
                ofKnot = new IntArrayList(3 * USUAL_COUNTS);
                entries.put(outline, ofKnot);
            }
            ofKnot.add(outline.anchorOf(counter));
            ofKnot.add((int) visits);
            ofKnot.add((int) stamp);
        }
    }

    private KnotOutline outlineOf(int counter) {
        return programIndex.outlineAt(bytecode.counters().get(counter).address());
    }

    private List<SavedVisits> visits(Map<KnotOutline, IntArrayList> entries) {
        List<SavedVisits> visits = new ArrayList<>(entries.size());
        for (Map.Entry<KnotOutline, IntArrayList> knot : entries.entrySet()) {
            visits.add(
                    new SavedVisits(use(knot.getKey(), false), knot.getValue().toIntArray()));
        }
        return visits;
    }

    /** Several anchors can share an address, so the kind says why a flow is there. */
    SavedPosition position(int address, Anchor.Kind kind) {
        KnotOutline outline = programIndex.outlineAt(address);
        int anchor = outline.anchorAt(address, kind);
        if (anchor == NONE) {
            anchor = outline.anchorAt(address, Anchor.Kind.SLEEP);
        }
        if (anchor == NONE) {
            anchor = outline.anchorAt(
                    bytecode.scopes().get(program.scopeAt(address)).start(), Anchor.Kind.SECTION);
        }
        return new SavedPosition(
                use(outline, outline.isResumePoint(anchor)), anchor, address - outline.address(anchor));
    }

    List<SavedFrame> stack(StackImage image) {
        if (image.frame() == Frames.HEADER) {
            return List.of(frame(image, LOWEST_FRAME, 0));
        }
        IntArrayList starts = new IntArrayList(1);
        for (int frame = image.frame(); frame != Frames.NO_CALLER; frame = Frames.caller(image.slots(), frame)) {
            starts.add(frame);
        }
        int[] frames = IntArrays.reverse(starts.toIntArray());
        List<SavedFrame> saved = new ArrayList<>(frames.length);
        for (int i = 0; i < frames.length; i++) {
            saved.add(frame(image, frames, i));
        }
        return saved;
    }

    private SavedFrame frame(StackImage image, int[] frames, int index) {
        long[] slots = image.slots();
        int frame = frames[index];
        int scope = Frames.scope(slots, frame);
        List<String> all = bytecode.scopes().get(scope).temps();
        List<String> names = all.size() == program.slotCount(scope) ? all : all.subList(0, program.slotCount(scope));
        List<SavedVariable> temps = new ArrayList<>(names.size());
        for (int slot = frame; slot < frame + names.size(); slot++) {
            if (slots[slot] != Values.UNDECLARED) {
                temps.add(new SavedVariable(names.get(slot - frame), onStack(slots[slot], image.object(slot), frames)));
            }
        }
        int head = frame - Frames.HEADER;
        CarriedTemps carried = Values.hasObject(slots[head]) ? (CarriedTemps) image.object(head) : null;
        for (CarriedTemps temp : CarriedTemps.list(carried)) {
            // A carried temp is stale if the scope has a slot of the same name.
            String name = program.names().nameOfTemp(temp.name());
            if (!names.contains(name)) {
                temps.add(new SavedVariable(name, onStack(temp.value(), temp.object(), frames)));
            }
        }
        int end = index + 1 < frames.length ? frames[index + 1] - Frames.HEADER : slots.length;
        List<SavedValue> operands = end == frame + names.size() ? List.of() : new ArrayList<>();
        for (int slot = frame + names.size(); slot < end; slot++) {
            operands.add(onStack(slots[slot], image.object(slot), frames));
        }
        boolean tunnel = Frames.kind(slots, frame) == Frames.TUNNEL;
        SavedPosition returnsTo = index == 0
                ? null
                : position(Frames.returnAddress(slots, frame), tunnel ? Anchor.Kind.TUNNEL : Anchor.Kind.CALL);
        return new SavedFrame(returnsTo, tunnel, temps, operands);
    }

    private SavedValue onStack(long value, @Nullable Object object, int[] frames) {
        if (Values.kind(value) != Values.TEMP_REF) {
            return value(value, object);
        }
        int frame = Math.max(NONE, Arrays.binarySearch(frames, Frames.frameOfReference(value)));
        return new SavedValue.TempReference(frame, program.names().nameOfTemp((int) value));
    }

    /** In the order of their cells, so that equal states give equal saves. */
    public List<SavedReading> readings(Set<Reading> readings) {
        List<Reading> sorted = new ArrayList<>(readings);
        sorted.sort(Comparator.comparingInt(Reading::cell)
                .thenComparing(reading -> String.valueOf(reading.arguments()))
                .thenComparingInt(Reading::hashCode));
        List<SavedReading> saved = new ArrayList<>(sorted.size());
        for (Reading reading : sorted) {
            saved.add(reading(reading));
        }
        return saved;
    }

    private SavedReading reading(Reading reading) {
        int cell = reading.cell();
        int counter = layout.counterOf(cell);
        SavedValue value =
                cell == layout.clock() ? new SavedValue.Int(reading.value()) : value(reading.value(), reading.object());
        List<SavedValue> arguments = reading.arguments() == null ? null : hostValues(reading.arguments());
        if (layout.isGlobal(cell)) {
            return new SavedReading(Source.VARIABLE, nameOfGlobal(cell), 0, value, arguments);
        } else if (counter != NONE) {
            KnotOutline outline = outlineOf(counter);
            Source source = cell == layout.visits(counter) ? Source.VISITS : Source.STAMP;
            return new SavedReading(source, use(outline, false), outline.anchorOf(counter), value);
        } else if (layout.externalOf(cell) != NONE) {
            return new SavedReading(
                    Source.QUERY,
                    bytecode.externals().get(layout.externalOf(cell)).name(),
                    0,
                    value,
                    arguments);
        }
        return new SavedReading(
                Source.values()[Source.TURNS.ordinal() + cell - layout.turns()], "", 0, value, arguments);
    }
}
