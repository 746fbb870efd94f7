package dev.dormouse.compiler.internal.tools.coverage;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.External;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.program.SourceMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;

/** Copies bytecode, adding a probe (a call of one extra external) before chosen instructions and after every sleep. */
final class CoverageInstrumenter {
    private final Bytecode original;
    private final IntArrayList code = new IntArrayList();
    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList origins = new IntArrayList();
    private final IntArrayList addressOperands = new IntArrayList();
    /** The new address for each old one, which is that of its probe if it has one. */
    private final int[] moved;
    /** The new address at which each sleep resumes. Only a flow that wakes there runs the sleep's probe. */
    private final Int2IntOpenHashMap movedResumes = new Int2IntOpenHashMap();

    private CoverageInstrumenter(Bytecode original) {
        this.original = original;
        moved = new int[original.code().length];
    }

    static Bytecode write(Bytecode original, BitSet probed, String external) {
        CoverageInstrumenter writer = new CoverageInstrumenter(original);
        writer.copyCode(probed);
        return writer.finish(external);
    }

    private void copyCode(BitSet probed) {
        Int2IntOpenHashMap sleepByResume = new Int2IntOpenHashMap();
        sleepByResume.defaultReturnValue(NONE);
        for (int address = 0; address < moved.length; address = original.next(address)) {
            if (original.opcodeAt(address) == Opcode.SLEEP) {
                sleepByResume.put(
                        original.sleeps().get(original.code()[address + 1]).resume(), address);
            }
        }
        for (int address = 0; address < moved.length; address = original.next(address)) {
            starts.add(code.size());
            origins.add(address);
            if (sleepByResume.get(address) != NONE) {
                movedResumes.put(address, code.size());
                emitProbe(sleepByResume.get(address));
            }
            moved[address] = code.size();
            if (probed.get(address)) {
                emitProbe(address);
            }
            copy(address);
        }
        for (int operand : addressOperands) {
            code.set(operand, moved[code.getInt(operand)]);
        }
    }

    private void emitProbe(int address) {
        code.addAll(IntArrayList.of(
                Opcode.PUSH_INT.ordinal(),
                address,
                Opcode.CALL_EXTERNAL.ordinal(),
                original.externals().size(),
                Opcode.POP.ordinal()));
    }

    private void copy(int address) {
        code.add(original.code()[address]);
        int word = address;
        for (Operand operand : original.opcodeAt(address).operands()) {
            if (operand == Operand.NEAR_ADDRESS || operand == Operand.FAR_ADDRESS) {
                addressOperands.add(code.size());
            }
            code.add(original.code()[++word]);
        }
    }

    private Bytecode finish(String external) {
        List<External> externals = new ArrayList<>(original.externals());
        externals.add(new External(external, 1, NONE, original.sourceMap().at(0)));
        int[] zeros = new int[starts.size()];
        return new Bytecode(
                code.toIntArray(),
                original.strings(),
                original.listDefinitions(),
                original.lists(),
                original.globals(),
                each(original.counters(), this::move),
                each(original.scopes(), old -> new Scope(old.path(), moved[old.start()], old.temps())),
                each(original.places(), this::move),
                List.copyOf(externals),
                each(original.conditions(), this::move),
                each(original.choices(), this::move),
                each(original.sleeps(), this::move),
                original.globalTags(),
                new SourceMap(original.sourceMap().files(), starts.toIntArray(), zeros, origins.toIntArray(), zeros),
                new byte[0]);
    }

    private static <T> List<T> each(List<T> table, UnaryOperator<T> move) {
        return table.stream().map(move).toList();
    }

    private Counter move(Counter old) {
        return old.at(moved[old.address()]);
    }

    private Place move(Place old) {
        return old.at(moved[old.address()]);
    }

    private ChoiceSite move(ChoiceSite old) {
        return old.at(moved[old.target()]);
    }

    private SleepSite move(SleepSite old) {
        return old.at(movedResumes.getOrDefault(old.resume(), moved[old.resume()]));
    }

    private Condition move(Condition old) {
        return new Condition(old.kind(), moved[old.start()], moved[old.end()], old.source());
    }
}
