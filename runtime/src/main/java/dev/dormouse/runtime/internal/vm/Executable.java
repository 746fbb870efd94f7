package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.UnitIndex;
import dev.dormouse.runtime.internal.program.AddressTakenPlaces;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.ListConstant;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Position;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.program.UnitTable;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.ListCatalog;
import dev.dormouse.runtime.internal.value.ListOperators;
import dev.dormouse.runtime.internal.value.Operators;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.world.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A program with the look-up tables that running it needs. Any number of threads may share one. */
public final class Executable {
    final int[] code;
    final String[] strings;
    final TextFragment[] fragments;
    final InkList[] listConstants;
    final int[] scopeAt;
    final int[] fastPaths;
    final ChoiceSite[] choiceSites;
    final LineEnds lineEnds;
    final LineCache lineCache;

    /** For each scope, the program-wide number of each temp's name. */
    final int[][] allTempNames;

    /** The same, for the temps that have a slot in the scope's frame. */
    final int[][] tempNames;

    final Operators operators;
    final Map<Integer, Integer> uncertainConditions;
    final BitSet startsUncertainCondition = new BitSet();

    private final Bytecode bytecode;
    private final Rows rows;
    private final SleepSite[] sleepSites;
    private final CellLayout layout;
    private final ListOperators lists;
    private final NameIndex names;
    private final boolean[] local;
    private final BitSet addressTaken;
    private final long[] declaredValues;
    private final @Nullable Object[] declaredObjects;
    private final boolean hasLiveChoices;
    private final boolean hasPlayerKnots;
    private final boolean[] opcodes = new boolean[Opcode.values().length];

    /** By the address at which they start. */
    private final Map<Integer, Integer> interruptConditions = new HashMap<>();

    /** Filled on demand. A race only repeats the work, as the entries are immutable. */
    private final @Nullable Dependencies[] ofCondition;

    private final @Nullable Dependencies[] ofFunction;

    private volatile @Nullable RowSummaries rowSummaries;
    private final UnitIndex units;
    private @Nullable UnitMarks marks;

    public Executable(Bytecode bytecode, Rows rows) {
        this(bytecode, rows, UnitTable.EMPTY);
    }

    public Executable(Bytecode bytecode, Rows rows, UnitTable unitTable) {
        this.bytecode = bytecode;
        this.rows = rows;
        code = bytecode.code();
        layout = bytecode.cells();
        names = new NameIndex(bytecode);
        lists = new ListOperators(new ListCatalog(bytecode.listDefinitions()));
        operators = new Operators(lists, bytecode.places());
        strings = bytecode.strings().toArray(new String[0]);
        units = new UnitIndex(unitTable, bytecode, strings);
        fragments = new TextFragment[strings.length];
        choiceSites = bytecode.choices().toArray(new ChoiceSite[0]);
        sleepSites = bytecode.sleeps().toArray(new SleepSite[0]);
        lineEnds = new LineEnds(this);
        lineCache = new LineCache(strings.length);
        listConstants = new InkList[bytecode.lists().size()];
        for (int i = 0; i < listConstants.length; i++) {
            ListConstant list = bytecode.lists().get(i);
            listConstants[i] = new InkList(list.items(), list.origins());
        }
        scopeAt = new int[code.length];
        allTempNames = new int[bytecode.scopes().size()][];
        for (int scope = 0; scope < allTempNames.length; scope++) {
            Arrays.fill(scopeAt, bytecode.scopes().get(scope).start(), bytecode.endOfScope(scope), scope);
            allTempNames[scope] = names.numberTemps(bytecode.scopes().get(scope).temps());
        }
        tempNames = FrameSlots.assign(bytecode, scopeAt, allTempNames);
        local = findLocalCells(bytecode);

        uncertainConditions = ChoicePurity.findUncertain(bytecode, rows);
        for (int at : uncertainConditions.keySet()) {
            startsUncertainCondition.set(at);
        }
        fastPaths = FastPaths.find(this, startsUncertainCondition);
        addressTaken = AddressTakenPlaces.of(bytecode);
        declaredValues = new long[layout.globals()];
        declaredObjects = new Object[layout.globals()];
        ofCondition = new Dependencies[bytecode.conditions().size()];
        ofFunction = new Dependencies[bytecode.places().size()];
        for (int at = 0; at < code.length; at = bytecode.next(at)) {
            opcodes[code[at]] = true;
        }
        for (int index = 0;
                (uses(Opcode.INTERRUPT_WHEN) || uses(Opcode.DIVERT_WHEN)) && index < ofCondition.length;
                index++) {
            Condition condition = bytecode.conditions().get(index);
            if (condition.kind() == Condition.Kind.INTERRUPT) {
                interruptConditions.put(condition.start(), index);
            }
        }
        hasPlayerKnots = !playerKnots().isEmpty();
        hasLiveChoices = uses(Opcode.SPAWN)
                || !interruptConditions.isEmpty()
                || uses(Opcode.CHOOSE_WITHIN)
                || uses(Opcode.CHOOSE_BEST)
                || hasPlayerKnots;
        declareGlobals();
    }

    /** How many of a scope's temps have a slot in its frame. The rest are {@link CarriedTemps}. */
    public int slotCount(int scope) {
        return tempNames[scope].length;
    }

    /** What a temp of a stack's innermost frame holds, without following a reference. */
    public long heldBy(StackImage stack, int temp) {
        int scope = Frames.scope(stack.slots(), stack.frame());
        if (temp < slotCount(scope)) {
            return stack.slots()[stack.frame() + temp];
        }
        int head = stack.frame() - Frames.HEADER;
        CarriedTemps all = Values.hasObject(stack.slots()[head]) ? (CarriedTemps) stack.object(head) : null;
        CarriedTemps found = CarriedTemps.find(all, allTempNames[scope][temp]);
        return found == null ? Values.UNDECLARED : found.value();
    }

    private static boolean[] findLocalCells(Bytecode bytecode) {
        CellLayout layout = bytecode.cells();
        boolean[] local = new boolean[layout.size()];
        for (int global = 0; global < layout.globals(); global++) {
            local[global] = bytecode.globals().get(global).marks().local();
        }
        for (int counter = 0; counter < layout.counters(); counter++) {
            local[layout.visits(counter)] = bytecode.counters().get(counter).local();
            local[layout.turnStamp(counter)] = local[layout.visits(counter)];
        }
        return local;
    }

    public boolean uses(Opcode opcode) {
        return opcodes[opcode.ordinal()];
    }

    /** The condition of the interrupt that the instruction at an address arms. */
    public int conditionOfInterrupt(int address) {
        return Objects.requireNonNull(interruptConditions.get(bytecode.next(address)));
    }

    public boolean isTable(int global) {
        return bytecode.globals().get(global).marks().table();
    }

    /** The name of a flow that is named after its place: {@code guard}, then {@code guard#2}. */
    public String flowName(int place, int ordinal) {
        String path = place(place).path();
        return ordinal == 1 ? path : path + "#" + ordinal;
    }

    private void declareGlobals() {
        ValueStack stack = new ValueStack();
        for (int index = 0; index < declaredValues.length; index++) {
            Global global = bytecode.globals().get(index);
            pushConstant(global.push(), global.operand(), stack);
            declaredValues[index] = stack.pop();
            declaredObjects[index] = Values.hasObject(declaredValues[index]) ? stack.popped() : null;
        }
    }

    void pushConstant(Opcode push, int operand, ValueStack stack) {
        switch (push) {
            case PUSH_INT -> stack.pushInt(operand);
            case PUSH_FLOAT -> stack.pushFloat(Float.intBitsToFloat(operand));
            case PUSH_BOOL -> stack.pushBool(operand != 0);
            case PUSH_STRING -> stack.pushString(strings[operand]);
            case PUSH_LIST -> stack.pushList(listConstants[operand]);
            case PUSH_PLACE -> stack.push(Values.of(Values.PLACE, operand));
            default -> stack.push(Values.NOTHING);
        }
    }

    /** A string constant as a fragment. Made on first use; a race only repeats the work. */
    TextFragment fragment(int string) {
        TextFragment fragment = fragments[string];
        if (fragment == null) {
            fragment = TextFragment.ofConstant(strings[string]);
            fragments[string] = fragment;
        }
        return fragment;
    }

    /** Made on first use; a race only repeats the work. */
    UnitMarks marks(List<Language> languages) {
        UnitMarks known = marks;
        if (known == null || !known.isFor(languages)) {
            known = new UnitMarks(this, languages);
            marks = known;
        }
        return known;
    }

    public UnitIndex units() {
        return units;
    }

    public Bytecode bytecode() {
        return bytecode;
    }

    public Rows rows() {
        return rows;
    }

    public CellLayout layout() {
        return layout;
    }

    public ListOperators lists() {
        return lists;
    }

    public NameIndex names() {
        return names;
    }

    public Place place(int index) {
        return bytecode.places().get(index);
    }

    /** The sleep whose instruction is at an address. */
    public SleepSite sleepAt(int address) {
        return sleepSites[code[address + 1]];
    }

    public int scopeAt(int address) {
        return scopeAt[address];
    }

    public boolean isLocal(int cell) {
        return local[cell];
    }

    /**
     * Whether the story writes {@code -> place} as a value. Rows assume that only these are called through variables.
     */
    public boolean isAddressTaken(int place) {
        return addressTaken.get(place);
    }

    /** Whether the story has live choices even if the host does not ask for them. */
    public boolean hasLiveChoices() {
        return hasLiveChoices;
    }

    public boolean hasPlayerKnots() {
        return hasPlayerKnots;
    }

    public IntList playerKnots() {
        IntList knots = new IntArrayList();
        for (int place = 0; place < bytecode.places().size(); place++) {
            if (place(place).player()) {
                knots.add(place);
            }
        }
        return knots;
    }

    public long declaredValue(int global) {
        return declaredValues[global];
    }

    public @Nullable Object declaredObject(int global) {
        return declaredObjects[global];
    }

    /** Puts a world back to the start of the story. */
    public void initialise(World world, int seed) {
        world.replaceAll(declaredValues, declaredObjects);
        world.write(layout.seed(), Values.ofInt(seed), null);
    }

    RowSummaries rowSummaries() {
        RowSummaries known = rowSummaries;
        if (known == null) {
            known = new RowSummaries(this);
            rowSummaries = known;
        }
        return known;
    }

    public Dependencies dependenciesOfCondition(int condition) {
        Dependencies known = ofCondition[condition];
        if (known == null) {
            known = Dependencies.ofCondition(this, condition);
            ofCondition[condition] = known;
        }
        return known;
    }

    public Dependencies dependenciesOfFunction(int place) {
        Dependencies known = ofFunction[place];
        if (known == null) {
            known = Dependencies.ofFunction(this, place);
            ofFunction[place] = known;
        }
        return known;
    }

    public Location locate(int address) {
        Position position = bytecode.sourceMap().at(address);
        String knot = bytecode.scopes().get(scopeAt[address]).path();
        return new Location(knot, position.file(), position.line(), position.column());
    }
}
