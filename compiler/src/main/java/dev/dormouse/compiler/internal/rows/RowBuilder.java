package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.rows.InstructionEffects.Wildcard;
import dev.dormouse.runtime.internal.program.AddressTakenPlaces;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Purity;
import dev.dormouse.runtime.internal.program.Rows;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Makes a row for each condition, and then for each scope and wildcard that a function or an earlier row leads to. So
 * a condition's row has the condition's own index.
 */
final class RowBuilder implements InstructionEffects.Listener {
    private static final Wildcard[] WILDCARDS = Wildcard.values();

    private final Bytecode bytecode;
    private final InstructionEffects effects;
    private final JumpTargets jumpTargets;
    private final int conditions;
    private final int scopes;

    /** A source is a scope, or a wildcard numbered after the scopes. */
    private final int[] rowOfSource;

    private final IntArrayList sources = new IntArrayList();
    private final BitSet calledAddresses = new BitSet();
    private final Graph inclusions = new Graph();
    private final List<Rows.Row> rows = new ArrayList<>();
    private final IntArrayList ownSideEffects = new IntArrayList();
    private final IntArrayList impure = new IntArrayList();

    private final IntArrayList reads = new IntArrayList();
    private final IntArrayList writes = new IntArrayList();
    private final IntArrayList includes = new IntArrayList();
    private int address;
    private int sideEffect;

    RowBuilder(Bytecode bytecode, InstructionEffects effects, JumpTargets jumpTargets) {
        this.bytecode = bytecode;
        this.effects = effects;
        this.jumpTargets = jumpTargets;
        conditions = bytecode.conditions().size();
        scopes = bytecode.scopes().size();
        rowOfSource = Graph.filled(scopes + WILDCARDS.length);
        for (Condition condition : bytecode.conditions()) {
            scan(condition.start(), condition.end(), true);
            finishRow();
        }
        for (Place place : bytecode.places()) {
            if (place.kind() == Place.Kind.FUNCTION) {
                calledAddresses.set(place.address());
                rowOf(jumpTargets.scopeOf(place.address()));
            }
        }
        for (int i = 0; i < sources.size(); i++) {
            int source = sources.getInt(i);
            if (source < scopes) {
                scan(bytecode.scopes().get(source).start(), bytecode.endOfScope(source), false);
            } else {
                expand(WILDCARDS[source - scopes]);
            }
            finishRow();
        }
    }

    Graph inclusions() {
        return inclusions;
    }

    /** For each row, the first edge of a path to an instruction with a side effect; {@code NONE} if it is pure. */
    int[] pathsToSideEffects() {
        return inclusions.pathsTo(impure, rows.size());
    }

    /** The first instruction with a side effect in a row's own code. */
    int ownSideEffect(int row) {
        return ownSideEffects.getInt(row);
    }

    /** The scope that an included row stands for, or {@code NONE} for a wildcard. */
    int scopeOfRow(int row) {
        int source = sources.getInt(row - conditions);
        return source < scopes ? source : NONE;
    }

    Rows finish(int[] pathsToSideEffects) {
        for (int index = 0; index < rows.size(); index++) {
            Rows.Row row = rows.get(index);
            rows.set(index, new Rows.Row(row.reads(), row.writes(), row.includes(), pathsToSideEffects[index] == NONE));
        }
        int[] ofCondition = new int[conditions];
        for (int condition = 0; condition < conditions; condition++) {
            ofCondition[condition] = condition;
        }
        int[] ofPlace = Graph.filled(bytecode.places().size());
        for (int place = 0; place < ofPlace.length; place++) {
            if (calledAddresses.get(bytecode.places().get(place).address())) {
                ofPlace[place] = rowOfSource[jumpTargets.scopeOfPlace(place)];
            }
        }
        return new Rows(List.copyOf(rows), ofCondition, ofPlace);
    }

    private void scan(int start, int end, boolean inCondition) {
        sideEffect = NONE;
        for (address = start; address < end; address = bytecode.next(address)) {
            effects.report(address, this);
            if (sideEffect == NONE && effects.purityOf(address, inCondition) != Purity.PURE) {
                sideEffect = address;
            }
        }
    }

    /** The host may store any place in a variable, but only those whose address the story takes may be called. */
    private void expand(Wildcard wildcard) {
        sideEffect = NONE;
        address = NONE;
        BitSet callable = wildcard == Wildcard.ANY_CALL ? AddressTakenPlaces.of(bytecode) : new BitSet();
        for (int place = 0; place < bytecode.places().size(); place++) {
            if (wildcard == Wildcard.ANY_VISITS || wildcard == Wildcard.ANY_TURN_STAMP) {
                reads(effects.counterCell(place, wildcard));
            } else if (wildcard == Wildcard.ANY_DIVERT || callable.get(place)) {
                enters(bytecode.places().get(place).address(), wildcard == Wildcard.ANY_CALL);
            }
        }
    }

    private void finishRow() {
        if (sideEffect != NONE) {
            impure.add(rows.size());
        }
        ownSideEffects.add(sideEffect);
        // Whether it is pure is known only once every row is made.
        rows.add(new Rows.Row(drain(reads), drain(writes), drain(includes), false));
    }

    /** Empties a list into a sorted array without duplicates. */
    private static int[] drain(IntArrayList list) {
        int[] numbers = list.elements();
        IntArrays.unstableSort(numbers, 0, list.size());
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            if (kept == 0 || numbers[i] != numbers[kept - 1]) {
                numbers[kept++] = numbers[i];
            }
        }
        list.clear();
        return IntArrays.copy(numbers, 0, kept);
    }

    private int rowOf(int source) {
        if (rowOfSource[source] == NONE) {
            rowOfSource[source] = conditions + sources.size();
            sources.add(source);
        }
        return rowOfSource[source];
    }

    private void include(int source) {
        int row = rowOf(source);
        if (row != rows.size()) {
            includes.add(row);
            inclusions.add(rows.size(), row, address);
        }
    }

    @Override
    public void reads(int cell) {
        reads.add(cell);
    }

    @Override
    public void writes(int cell) {
        writes.add(cell);
    }

    @Override
    public void enters(int destination, boolean called) {
        if (called) {
            calledAddresses.set(destination);
        }
        include(jumpTargets.scopeOf(destination));
    }

    @Override
    public void usesWildcard(Wildcard wildcard) {
        include(scopes + wildcard.ordinal());
    }
}
