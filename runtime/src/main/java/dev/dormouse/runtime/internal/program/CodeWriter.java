package dev.dormouse.runtime.internal.program;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes instructions, scope after scope. Addresses are given as labels, which may be bound later. */
public final class CodeWriter {
    private static final int UNBOUND = -1;

    private final IntArrayList code = new IntArrayList();
    private final IntArrayList labelAddresses = new IntArrayList();
    private final IntArrayList labelUses = new IntArrayList();
    private final List<Scope> scopes = new ArrayList<>();
    private final SourceMapWriter positions;
    private List<String> temps = new ArrayList<>();
    private Map<String, Integer> tempSlots = new HashMap<>();

    CodeWriter(String mainFile) {
        positions = new SourceMapWriter(mainFile);
    }

    /** Starts the next scope. The one before must not be able to fall through into it. */
    public void beginScope(String path, List<String> parameters) {
        temps = new ArrayList<>(parameters);
        tempSlots = new HashMap<>();
        for (int slot = parameters.size() - 1; slot >= 0; slot--) {
            tempSlots.put(parameters.get(slot), slot);
        }
        scopes.add(new Scope(path, here(), Collections.unmodifiableList(temps)));
    }

    /** The slot of a temp in the current scope, added if it is new. */
    public int temp(String name) {
        Integer slot = tempSlots.putIfAbsent(name, temps.size());
        if (slot != null) {
            return slot;
        }
        temps.add(name);
        return temps.size() - 1;
    }

    /** Sets the source position of the following instructions. */
    public void position(String file, int line, int column) {
        positions.add(here(), file, line, column);
    }

    /** The address of the next instruction. */
    public int here() {
        return code.size();
    }

    public int newLabel() {
        labelAddresses.add(UNBOUND);
        return labelAddresses.size() - 1;
    }

    /** Binds a label to the next instruction. */
    public void bind(int label) {
        labelAddresses.set(label, here());
    }

    public void emit(Opcode opcode) {
        begin(opcode, 0);
    }

    public void emit(Opcode opcode, int operand) {
        begin(opcode, 1);
        addOperand(opcode.operands().get(0), operand);
    }

    public void emit(Opcode opcode, int first, int second) {
        begin(opcode, 2);
        addOperand(opcode.operands().get(0), first);
        addOperand(opcode.operands().get(1), second);
    }

    private void begin(Opcode opcode, int operands) {
        if (opcode.length() != 1 + operands) {
            throw new IllegalArgumentException(opcode + " takes " + opcode.operands());
        }
        code.add(opcode.ordinal());
    }

    private void addOperand(Operand kind, int value) {
        if (kind == Operand.NEAR_ADDRESS || kind == Operand.FAR_ADDRESS) {
            labelUses.add(here());
        }
        code.add(value);
    }

    int addressOf(int label) {
        int address = labelAddresses.getInt(label);
        if (address == UNBOUND) {
            throw new IllegalStateException("label " + label + " was never bound");
        }
        return address;
    }

    int[] finishCode() {
        int[] words = code.toIntArray();
        for (int i = 0; i < labelUses.size(); i++) {
            int use = labelUses.getInt(i);
            words[use] = addressOf(words[use]);
        }
        return words;
    }

    List<Scope> finishScopes() {
        return List.copyOf(scopes);
    }

    SourceMap finishSourceMap() {
        return positions.finish();
    }
}
