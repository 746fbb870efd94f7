package dev.dormouse.runtime.internal.format;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.CodeWriter;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.program.StackDepths;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One small program for each rule, which breaks that rule alone. */
class VerifierTest {
    private final Assembler assembler = new Assembler("story.ink");
    private final CodeWriter code = assembler.code();
    private final int label = code.newLabel();

    VerifierTest() {
        code.beginScope("", List.of());
    }

    private Bytecode finish() {
        code.emit(Opcode.DONE);
        return assembler.finish(List.of());
    }

    private static void assertRefused(String words, Bytecode bytecode) {
        String message = assertThrows(InvalidBytecodeException.class, () -> Verifier.verify(bytecode))
                .getMessage();
        assertTrue(message.contains(words), message);
    }

    @Test
    void depthsAreKnownAtEachInstruction() {
        code.emit(Opcode.PUSH_INT, 1);
        code.emit(Opcode.BEGIN_STRING);
        int inside = code.here();
        code.emit(Opcode.END_STRING);
        int after = code.here();
        code.emit(Opcode.END);
        int dead = code.here();
        Bytecode bytecode = finish();
        Verifier.verify(bytecode);
        StackDepths depths = StackDepths.of(bytecode);
        assertEquals(List.of(1, 1), List.of(depths.valuesAt(inside), depths.stringsAt(inside)));
        assertEquals(List.of(2, 0), List.of(depths.valuesAt(after), depths.stringsAt(after)));
        assertFalse(depths.isReachable(dead) || depths.isReachable(1) || depths.isReachable(-1));
    }

    @Test
    void unknownInstruction() {
        Bytecode bytecode = finish();
        bytecode.code()[0] = Opcode.values().length;
        assertRefused("unknown instruction", bytecode);
    }

    @Test
    void runningOffAScope() {
        code.emit(Opcode.NEWLINE);
        code.beginScope("knot", List.of());
        assertRefused("runs off its scope", finish());
    }

    @Test
    void indexOutOfRange() {
        code.emit(Opcode.GET_GLOBAL, 0);
        assertRefused("not there", finish());
    }

    @Test
    void jumpIntoAnInstruction() {
        code.bind(label);
        code.emit(Opcode.JUMP, label);
        Bytecode bytecode = finish();
        bytecode.code()[1] = 1;
        assertRefused("no instruction starts at 1", bytecode);
    }

    @Test
    void jumpIntoAnotherScope() {
        code.emit(Opcode.JUMP, label);
        code.beginScope("knot", List.of());
        code.bind(label);
        assertRefused("leaves its scope", finish());
    }

    @Test
    void argumentWithNoParameter() {
        code.emit(Opcode.PUSH_INT, 1);
        code.emit(Opcode.DIVERT, label, 1);
        code.bind(label);
        assertRefused("more arguments", finish());
    }

    @Test
    void poppingAnEmptyStack() {
        code.emit(Opcode.POP);
        assertRefused("more values than there are", finish());
    }

    @Test
    void loopThatGrowsTheStack() {
        code.bind(label);
        code.emit(Opcode.PUSH_INT, 1);
        code.emit(Opcode.JUMP, label);
        assertRefused("paths meet with 0 and with 1", finish());
    }

    @Test
    void loopThatBeginsStrings() {
        code.bind(label);
        code.emit(Opcode.BEGIN_STRING);
        code.emit(Opcode.JUMP, label);
        assertRefused("inside and outside a string", finish());
    }

    @Test
    void stringThatWasNeverBegun() {
        code.emit(Opcode.END_STRING);
        assertRefused("never begun", finish());
    }

    @Test
    void sleepConditionOnTheWayOfAFlow() {
        code.emit(Opcode.PUSH_BOOL, 1);
        code.emit(Opcode.CONDITION_END);
        assertRefused("outside a check", finish());
    }

    @Test
    void conditionThatUsesItsFlowsValues() {
        code.emit(Opcode.PUSH_INT, 1);
        int start = code.here();
        code.emit(Opcode.DUPLICATE);
        assembler.add(new Condition(Condition.Kind.CONDITIONAL, start, code.here(), ""));
        assertRefused("from outside itself", finish());
    }

    @Test
    void choiceApartFromItsCondition() {
        code.emit(Opcode.PUSH_BOOL, 1);
        int condition = assembler.add(new Condition(Condition.Kind.CHOICE, 0, code.here(), ""));
        code.emit(Opcode.NOT);
        int counter = assembler.add(new Counter(Counter.Kind.CHOICE, "", NONE, label, false));
        code.emit(
                Opcode.CHOICE,
                assembler.add(new ChoiceSite(label, counter, false, false, assembler.string("Go"), condition)));
        code.bind(label);
        assertRefused("right before it", finish());
    }

    @Test
    void counterInsideItself() {
        code.bind(label);
        assembler.add(new Counter(Counter.Kind.SECTION, "a", 1, label, false));
        assembler.add(new Counter(Counter.Kind.SECTION, "b", 0, label, false));
        assertRefused("inside itself", finish());
    }

    @Test
    void rowWithACellThatIsNotThere() {
        Bytecode bytecode = finish();
        int[] none = {};
        Rows rows = new Rows(List.of(new Rows.Row(new int[] {bytecode.cells().size()}, none, none, true)), none, none);
        assertThrows(InvalidBytecodeException.class, () -> Verifier.verifyRows(bytecode, rows));
    }
}
