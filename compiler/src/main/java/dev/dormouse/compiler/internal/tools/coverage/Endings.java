package dev.dormouse.compiler.internal.tools.coverage;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.vm.Executable;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds a story's endings. A knot or stitch with no choices and one exit decides nothing, so an {@code END} is traced
 * back through those to the diverts that decide on it. Where there are several, each is an ending of its own.
 */
public final class Endings {
    /**
     * One way for the story to end.
     *
     * @param end the address of the {@code END}
     * @param via the address of the divert that decides on it; {@code NONE} unless the {@code END} is shared
     */
    public record Ending(int end, int via) {}

    private final Executable executable;
    private final Bytecode bytecode;
    private final IntArrayList ends = new IntArrayList();
    /** For each scope, the diverts and tunnels that enter it from another. */
    private final List<IntArrayList> entries = new ArrayList<>();

    private final int[] exits;
    private final BitSet hasChoices = new BitSet();
    private final List<Ending> all = new ArrayList<>();
    private final Int2IntOpenHashMap endByDivert = new Int2IntOpenHashMap();

    Endings(Executable executable) {
        this.executable = executable;
        bytecode = executable.bytecode();
        exits = new int[bytecode.scopes().size()];
        Arrays.stream(exits).forEach(scope -> entries.add(new IntArrayList(0)));
        endByDivert.defaultReturnValue(NONE);
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            index(address);
        }
        for (int end : ends) {
            IntArrayList diverts = decidingDiverts(end);
            if (diverts.size() < 2) {
                all.add(new Ending(end, NONE));
            } else {
                for (int divert : diverts) {
                    all.add(new Ending(end, divert));
                    endByDivert.put(divert, end);
                }
            }
        }
    }

    public List<Ending> all() {
        return all;
    }

    /** The shared {@code END} that the divert at an address decides on, or {@code NONE}. */
    public int endAfter(int address) {
        return endByDivert.get(address);
    }

    private void index(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        switch (opcode) {
            case CHOICE -> hasChoices.set(executable.scopeAt(address));
            case END, DONE, DIVERT_TO_VALUE, TUNNEL_RETURN, TUNNEL_ONWARDS -> {
                exits[executable.scopeAt(address)]++;
                if (opcode == Opcode.END) {
                    ends.add(address);
                }
            }
            case DIVERT, TUNNEL -> {
                int from = executable.scopeAt(address);
                int to = executable.scopeAt(bytecode.code()[address + 1]);
                if (from != to) {
                    entries.get(to).add(address);
                    exits[from] += opcode == Opcode.DIVERT ? 1 : 0;
                }
            }
            default -> {}
        }
    }

    /** Each scope on the way has one exit, so the search meets none twice. */
    private IntArrayList decidingDiverts(int end) {
        IntArrayList found = new IntArrayList();
        IntArrayList worklist = IntArrayList.of(end);
        while (!worklist.isEmpty()) {
            int exit = worklist.popInt();
            int scope = executable.scopeAt(exit);
            boolean decides = exits[scope] > 1 || hasChoices.get(scope) || bytecode.opcodeAt(exit) == Opcode.TUNNEL;
            if (decides || entries.get(scope).isEmpty()) {
                found.add(exit);
            } else {
                worklist.addAll(entries.get(scope));
            }
        }
        found.sort(null);
        return found;
    }
}
