package dev.dormouse.runtime.internal.program;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpcodeTest {
    /** A check skips {@code VISIT}, so its writes never happen there. */
    @Test
    void onlyVisitIsPureAndWritesCells() {
        List<Opcode> pureWriters = Stream.of(Opcode.values())
                .filter(opcode -> opcode.effects().purity() == Purity.PURE)
                .filter(opcode -> !opcode.effects().writes().isEmpty())
                .toList();
        assertEquals(List.of(Opcode.VISIT), pureWriters);
    }

    @Test
    void opcodeWhoseOperandNamesACellReadsOrWritesOne() {
        List<Operand> cellOperands = List.of(Operand.GLOBAL, Operand.COUNTER, Operand.EXTERNAL);
        List<Opcode> undeclared = Stream.of(Opcode.values())
                .filter(opcode -> opcode.operands().stream().anyMatch(cellOperands::contains))
                .filter(opcode -> opcode.effects().reads().isEmpty()
                        && opcode.effects().writes().isEmpty())
                .toList();
        assertEquals(List.of(), undeclared);
    }
}
