package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.TargetUse;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** What a condition's value can depend on: the cells of its row, and the temps that it names. */
public final class Dependencies {
    private static final int[] NONE = {};

    private final Executable program;
    private final int row;
    private final int[] local;
    private final int[] externals;
    private final boolean readsClock;
    private final boolean readsFlowName;
    private final int changedCalls;
    private final int[] temps;
    private final boolean calls;
    private final boolean passesTempByReference;

    /** Gathered on first use, as that visits every function reached. A race only repeats the work. */
    private volatile int @Nullable [] shared;

    private Dependencies(Executable program, int row, int start, int end) {
        this.program = program;
        this.row = row;
        Bytecode bytecode = program.bytecode();
        IntArrayList named = new IntArrayList();
        boolean anyCall = false;
        boolean anyReference = false;
        int changed = 0;
        for (int address = start; address < end; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode.firstOperand() == Operand.TEMP && !named.contains(program.code[address + 1])) {
                named.add(program.code[address + 1]);
            }
            anyCall |= opcode.effects().targetUse() == TargetUse.CALL;
            anyReference |= opcode == Opcode.REF_TEMP;
            changed += opcode == Opcode.CHANGED ? 1 : 0;
        }
        temps = named.toIntArray();
        calls = anyCall;
        changedCalls = changed;
        passesTempByReference = anyReference;

        IntArrayList localCells = new IntArrayList();
        IntArrayList called = new IntArrayList();
        boolean clock = false;
        boolean flowName = false;
        for (int cell : row == Bytecode.NONE ? NONE : program.rowSummaries().of(row)) {
            if (program.isLocal(cell)) {
                localCells.add(cell);
            } else if (cell == program.layout().clock()) {
                clock = true;
            } else if (cell == program.layout().flowName()) {
                flowName = true;
            } else {
                called.add(program.layout().externalOf(cell));
            }
        }
        local = localCells.toIntArray();
        externals = called.toIntArray();
        readsClock = clock;
        readsFlowName = flowName;
    }

    static Dependencies ofCondition(Executable program, int index) {
        Condition condition = program.bytecode().conditions().get(index);
        return new Dependencies(program, program.rows().ofCondition()[index], condition.start(), condition.end());
    }

    static Dependencies ofFunction(Executable program, int place) {
        return new Dependencies(program, program.rows().ofPlace()[place], 0, 0);
    }

    /** The shared cells of its row, ascending. */
    public int[] shared() {
        int[] known = shared;
        if (known == null) {
            IntArrayList cells = new IntArrayList();
            for (int cell : row == Bytecode.NONE ? NONE : program.rows().reads(row)) {
                if (!program.isLocal(cell)) {
                    cells.add(cell);
                }
            }
            known = cells.toIntArray();
            shared = known;
        }
        return known;
    }

    /** The flow-local cells of its row, ascending. */
    public int[] local() {
        return local;
    }

    /** The externals that it may call. */
    public int[] externals() {
        return externals;
    }

    public boolean readsClock() {
        return readsClock;
    }

    public boolean readsFlowName() {
        return readsFlowName;
    }

    /** How many baselines it needs. */
    public int changedCalls() {
        return changedCalls;
    }

    /** Whether its row rules out side effects on the world. */
    public boolean pure() {
        return row != Bytecode.NONE && program.rows().rows().get(row).pure();
    }

    /** Slots in the frame that it stands in. */
    public int[] temps() {
        return temps;
    }

    /** Whether it calls anything, and so may reach the limit on call depth. */
    public boolean calls() {
        return calls;
    }

    /** Whether it gives a function the means to change a temp, which no row shows. */
    public boolean passesTempByReference() {
        return passesTempByReference;
    }
}
