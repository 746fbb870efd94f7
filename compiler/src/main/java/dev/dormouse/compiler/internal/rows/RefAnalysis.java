package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.TargetUse;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds which {@code ref} arguments can be written through, and which temps may hold one.
 *
 * <p>Each temp is a node, and an edge leads wherever a reference can be passed. An argument can be written if a path
 * leads from it to a temp that is assigned. A temp may be a reference if a path leads to it from any {@code ref}
 * argument.
 */
final class RefAnalysis {
    private final Bytecode bytecode;
    private final JumpTargets jumpTargets;
    private final Graph passEdges = new Graph();
    private final int[] firstTemps;
    /** Receives the references that cannot be followed, and leads to every temp. */
    private final int unknownReceiver;

    private final Map<String, Integer> names = new HashMap<>();
    private final Int2IntOpenHashMap receivers = new Int2IntOpenHashMap();
    private final Int2IntOpenHashMap assignments = new Int2IntOpenHashMap();
    private final IntArrayList assigned = new IntArrayList();
    private final IntArrayList received = new IntArrayList();
    private final int[] towardsAssignment;
    private final int[] fromArgument;
    private final StackDataFlow values;

    RefAnalysis(Bytecode bytecode, StackDataFlow values, JumpTargets jumpTargets) {
        this.bytecode = bytecode;
        this.values = values;
        this.jumpTargets = jumpTargets;
        firstTemps = new int[bytecode.scopes().size() + 1];
        for (int scope = 0; scope < bytecode.scopes().size(); scope++) {
            firstTemps[scope + 1] =
                    firstTemps[scope] + bytecode.scopes().get(scope).temps().size();
        }
        unknownReceiver = firstTemps[bytecode.scopes().size()];
        receivers.defaultReturnValue(NONE);
        for (int i = 0; i < values.references().size(); i++) {
            addArgument(values.references().getInt(i));
        }
        if (!received.isEmpty()) {
            addTemps();
        }
        towardsAssignment = passEdges.pathsTo(assigned, unknownReceiver + 1 + names.size());
        fromArgument = passEdges.pathsFrom(received, unknownReceiver + 1 + names.size());
    }

    /** Whether the reference that an instruction pushes can be written through, at any depth. */
    boolean isWritten(int reference) {
        int receiver = receivers.get(reference);
        return receiver != NONE && towardsAssignment[receiver] != NONE;
    }

    /** Whether the temp that an instruction names may hold a reference to another variable. */
    boolean namesReference(int address) {
        return fromArgument[tempAt(address)] != NONE;
    }

    /** The edges along which a reference can be passed from temp to temp. */
    Graph passEdges() {
        return passEdges;
    }

    /** The node that first holds the reference that an instruction pushes, or {@code NONE}. */
    int receiver(int reference) {
        return receivers.get(reference);
    }

    /** Adds the calls that lead from a written reference to an assignment, and returns that assignment's address. */
    int traceWrite(int reference, List<Impurity.Call> calls) {
        int passingInstruction = reference;
        int node = receivers.get(reference);
        while (true) {
            StackDataFlow.Use use = passingInstruction == NONE ? null : values.useOf(passingInstruction);
            if (use != null && jumpTargets.of(use.address()) >= 0) {
                calls.add(new Impurity.Call(use.address(), jumpTargets.scopeOf(jumpTargets.of(use.address()))));
            }
            int edge = towardsAssignment[node];
            if (edge == Graph.GOAL) {
                return assignments.get(node);
            }
            passingInstruction = passEdges.address(edge);
            node = passEdges.target(edge);
        }
    }

    private void addArgument(int reference) {
        int receiver = receiverOf(reference);
        if (receiver != NONE) {
            receivers.put(reference, receiver);
            received.add(receiver);
            if (bytecode.opcodeAt(reference) == Opcode.REF_TEMP) {
                passEdges.add(tempAt(reference), receiver, reference);
            }
        }
    }

    private int receiverOf(int reference) {
        StackDataFlow.Use use = values.useOf(reference);
        if (use == null) {
            return unknownReceiver;
        }
        Opcode user = bytecode.opcodeAt(use.address());
        int destination = jumpTargets.of(use.address());
        if (destination >= 0) {
            int scope = jumpTargets.scopeOf(destination);
            int temp = firstTemps[scope] + use.argument() - jumpTargets.surplus(use.address());
            return temp >= firstTemps[scope] && temp < firstTemps[scope + 1] ? temp : NONE;
        }
        if (user == Opcode.DECLARE_TEMP) {
            return tempAt(use.address());
        }
        return user == Opcode.CALL_EXTERNAL ? NONE : unknownReceiver;
    }

    private void addTemps() {
        int[] alwaysGiven = parametersAlwaysGiven();
        for (int scope = 0; scope < bytecode.scopes().size(); scope++) {
            boolean leaves = scanScope(scope);
            List<String> temps = bytecode.scopes().get(scope).temps();
            for (int slot = 0; slot < temps.size(); slot++) {
                int temp = firstTemps[scope] + slot;
                passEdges.add(unknownReceiver, temp, NONE);
                // A divert passes temps on by name, references included.
                int name = nodeOfName(temps.get(slot));
                if (leaves) {
                    passEdges.add(temp, name, NONE);
                }
                if (slot >= alwaysGiven[scope]) {
                    passEdges.add(name, temp, NONE);
                }
            }
        }
    }

    /** For each scope, how many of its first temps get a fresh value at whichever place it is entered. */
    private int[] parametersAlwaysGiven() {
        int[] given = Graph.filled(bytecode.scopes().size());
        for (Place place : bytecode.places()) {
            int scope = jumpTargets.scopeOf(place.address());
            given[scope] = given[scope] == NONE ? place.parameters() : Math.min(given[scope], place.parameters());
        }
        return given;
    }

    /** Records the scope's assignments, and returns whether its temps can be passed on to another scope. */
    private boolean scanScope(int scope) {
        boolean leaves = false;
        int end = bytecode.endOfScope(scope);
        for (int address = bytecode.scopes().get(scope).start(); address < end; address = bytecode.next(address)) {
            switch (bytecode.opcodeAt(address)) {
                case SET_TEMP -> {
                    int temp = firstTemps[scope] + bytecode.code()[address + 1];
                    if (!assignments.containsKey(temp)) {
                        assignments.put(temp, address);
                        assigned.add(temp);
                    }
                }
                case DIVERT -> leaves |= jumpTargets.scopeOf(jumpTargets.of(address)) != scope;
                case DIVERT_TO_VALUE -> leaves = true;
                // A tunnel may go onwards, and then its caller's temps are passed on.
                default -> leaves |= bytecode.opcodeAt(address).effects().targetUse() == TargetUse.TUNNEL;
            }
        }
        return leaves;
    }

    private int nodeOfName(String name) {
        int fresh = unknownReceiver + 1 + names.size();
        Integer known = names.putIfAbsent(name, fresh);
        return known == null ? fresh : known;
    }

    /** The node of the temp that an instruction names. */
    int tempAt(int address) {
        return temp(jumpTargets.scopeOf(address), bytecode.code()[address + 1]);
    }

    int temp(int scope, int slot) {
        return firstTemps[scope] + slot;
    }
}
