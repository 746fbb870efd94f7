package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.TargetUse;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.BitSet;
import java.util.Optional;

/** Finds what can write the cells that a story's conditions read. Not thread-safe. */
public final class WriterAnalysis {
    /** Something outside the story's own code that changes cells. */
    public enum OutsideWriter {
        GAME("game", "the game"),
        TIME("time", "time"),
        PLAYERS("players", "the players"),
        FLOWS("flows", "flows that start or end");

        private final String spelling;
        private final String description;

        OutsideWriter(String spelling, String description) {
            this.spelling = spelling;
            this.description = description;
        }

        /** The word in the JSON of {@code rows}, which scripts read. */
        public String spelling() {
            return spelling;
        }

        public String description() {
            return description;
        }
    }

    private final LoadedProgram program;
    private final CellLayout layout;
    private final RowInference inference;
    private final ConditionReads reads;

    public WriterAnalysis(Program story) {
        this(story, RowInference.of(((LoadedProgram) story).bytecode()));
    }

    /** For a program whose rows have just been inferred. */
    public WriterAnalysis(Program story, RowInference inference) {
        program = (LoadedProgram) story;
        layout = program.bytecode().cells();
        this.inference = inference;
        reads = inference.conditionReads();
    }

    public Bytecode bytecode() {
        return program.bytecode();
    }

    public Location locate(int address) {
        return program.executable().locate(address);
    }

    public RowInference inference() {
        return inference;
    }

    public ConditionReads reads() {
        return reads;
    }

    /** The addresses that can write a cell. Empty for {@code TURNS()}, which every pick changes. */
    public int[] writersOf(int cell) {
        return cell == layout.turns() ? new int[0] : inference.writersOf(cell);
    }

    public Optional<OutsideWriter> outsideWriterOf(int cell) {
        if (cell == layout.clock()) {
            return Optional.of(OutsideWriter.TIME);
        } else if (cell == layout.flows()) {
            return Optional.of(OutsideWriter.FLOWS);
        } else if (cell == layout.players() || cell == layout.turns()) {
            return Optional.of(OutsideWriter.PLAYERS);
        }
        boolean hostWritten =
                layout.isGlobal(cell) && bytecode().globals().get(cell).marks().hostWritten();
        return hostWritten || layout.externalOf(cell) != NONE ? Optional.of(OutsideWriter.GAME) : Optional.empty();
    }

    /** Whether each flow has its own copy of a cell, which no other flow can write. */
    public boolean isLocal(int cell) {
        return program.executable().isLocal(cell);
    }

    /** The conditions whose answer can change while a flow waits for it. */
    public BitSet wakeableConditions() {
        return reads.conditionsReading(
                cell -> outsideWriterOf(cell).isPresent() || (!isLocal(cell) && writersOf(cell).length > 0));
    }

    /** The conditions that wait for something that a lone player cannot bring about: the game, or more players. */
    public BitSet conditionsOnTheHost() {
        return reads.conditionsReading(
                cell -> cell == layout.players() || outsideWriterOf(cell).equals(Optional.of(OutsideWriter.GAME)));
    }

    public BitSet conditionsOnTheClock() {
        return reads.conditionsReading(cell -> cell == layout.clock());
    }

    /** Whether a flow may be sent to the target that a {@code PUSH_PLACE} pushes. */
    public static boolean isEntryTarget(Bytecode bytecode, int push) {
        TargetUse use = bytecode.opcodeAt(bytecode.next(push)).stackTargetUse();
        return use == TargetUse.NONE || use.runsTarget();
    }

    /** The condition that a {@code SLEEP} or {@code CHOICE} instruction waits for; {@code NONE} if there is none. */
    public static int conditionAt(Bytecode bytecode, int address) {
        return switch (bytecode.opcodeAt(address)) {
            case SLEEP -> bytecode.sleeps().get(bytecode.code()[address + 1]).condition();
            case CHOICE -> bytecode.choices().get(bytecode.code()[address + 1]).condition();
            default -> NONE;
        };
    }
}
