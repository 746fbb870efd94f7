package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellKind;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.ListDefinition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the globals and temps whose value is never read. */
final class UnreadVariables {
    private final Bytecode bytecode;
    private final int[] code;
    private final int[] parameters;
    private final BitSet readGlobals = new BitSet();
    private final BitSet writtenGlobals = new BitSet();

    /** The names that a knot reads without declaring them, which is how it reads a temp of the top of the story. */
    private final Set<String> readElsewhere = new HashSet<>();

    UnreadVariables(Bytecode bytecode) {
        this.bytecode = bytecode;
        code = bytecode.code();
        parameters = new int[bytecode.scopes().size()];
        Map<String, Integer> byPath = new HashMap<>();
        for (Place place : bytecode.places()) {
            byPath.merge(place.path(), place.parameters(), Math::max);
        }
        Arrays.setAll(
                parameters,
                scope -> byPath.getOrDefault(bytecode.scopes().get(scope).path(), 0));
    }

    void check(LintReporter warnings) {
        for (int scope = 1; scope < bytecode.scopes().size(); scope++) {
            noteCarriedReads(scope);
        }
        for (int scope = 0; scope < bytecode.scopes().size(); scope++) {
            checkScope(scope, warnings);
        }
        // A `LIST` is often declared for its items alone.
        Set<String> lists =
                bytecode.listDefinitions().stream().map(ListDefinition::name).collect(Collectors.toSet());
        for (int index = 0; index < bytecode.globals().size(); index++) {
            Global global = bytecode.globals().get(index);
            if (!readGlobals.get(index) && !lists.contains(global.name()) && !isMeantForTheHost(global.marks())) {
                warnings.addFixedBy(
                        "#@host",
                        LintCode.UNREAD_VARIABLE,
                        global.position(),
                        global.name(),
                        "the variable `" + global.name() + "` is "
                                + (writtenGlobals.get(index) ? "set, but never read" : "never used"),
                        "if it is there for the game, put `#@host` on the line above");
            }
        }
    }

    private void noteCarriedReads(int scope) {
        BitSet read = new BitSet();
        BitSet declared = new BitSet();
        int start = bytecode.scopes().get(scope).start();
        for (int address = start; address < bytecode.endOfScope(scope); address = bytecode.next(address)) {
            switch (bytecode.opcodeAt(address)) {
                case GET_TEMP, REF_TEMP -> read.set(code[address + 1]);
                case DECLARE_TEMP -> declared.set(code[address + 1]);
                default -> {}
            }
        }
        read.andNot(declared);
        read.clear(0, parameters[scope]);
        read.stream()
                .forEach(temp ->
                        readElsewhere.add(bytecode.scopes().get(scope).temps().get(temp)));
    }

    private static boolean isMeantForTheHost(Global.Marks marks) {
        return marks.hostWritten()
                || marks.shown()
                || marks.countdown()
                || marks.priority() != Global.Marks.NONE.priority();
    }

    /** Records which globals a scope reads and writes, and reports its temps. */
    private void checkScope(int scope, LintReporter warnings) {
        Map<Integer, Integer> declarations = new LinkedHashMap<>();
        BitSet readTemps = new BitSet();
        int end = bytecode.endOfScope(scope);
        for (int address = bytecode.scopes().get(scope).start(); address < end; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode.effects().reads().contains(CellKind.GLOBAL) && !startsIncrement(address)) {
                readGlobals.set(code[address + 1]);
            }
            if (opcode.effects().writes().contains(CellKind.GLOBAL)) {
                writtenGlobals.set(code[address + 1]);
            }
            switch (opcode) {
                case GET_TEMP, REF_TEMP -> readTemps.set(code[address + 1]);
                case DECLARE_TEMP -> declarations.putIfAbsent(code[address + 1], address);
                default -> {}
            }
        }
        List<String> names = bytecode.scopes().get(scope).temps();
        declarations.forEach((temp, address) -> {
            if (!readTemps.get(temp) && !(scope == 0 && readElsewhere.contains(names.get(temp)))) {
                warnings.add(
                        LintCode.UNREAD_TEMP,
                        bytecode.sourceMap().at(address),
                        names.get(temp),
                        "the temp `" + names.get(temp) + "` is never read",
                        scope == 0
                                ? "read it somewhere, or remove it"
                                : "a temp can be read only in its own knot, stitch or function");
            }
        });
    }

    /** As in {@code ~ score++} or {@code ~ score -= cost}, where the old value goes only into the new one. */
    private boolean startsIncrement(int address) {
        int amount = bytecode.next(address);
        if (amount + 4 >= code.length
                || bytecode.pops(amount) != 0
                || bytecode.opcodeAt(amount).pushes() != 1) {
            return false;
        }
        int sum = bytecode.next(amount);
        return (bytecode.opcodeAt(sum) == Opcode.ADD || bytecode.opcodeAt(sum) == Opcode.SUBTRACT)
                && bytecode.opcodeAt(sum + 1) == Opcode.SET_GLOBAL
                && code[sum + 2] == code[address + 1];
    }
}
