package dev.dormouse.compiler.internal.codegen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CodeGeneratorTest {
    @Test
    void aPlainChoiceIsOneInstructionAndItsLastBranchNeedsNoJump() {
        Bytecode bytecode = compile("""
                * Hello[.] there.
                * [Leave]
                - Bye.
                """);
        assertEquals("CHOICE CHOICE DONE VISIT TEXT NEWLINE JUMP VISIT NEWLINE TEXT NEWLINE DONE", opcodes(bytecode));
        assertEquals("Hello.", bytecode.strings().get(bytecode.choices().get(0).text()));
        assertTrue(bytecode.strings().contains("Hello there."));
    }

    @Test
    void aConditionalWithOneBranchHasOneJump() {
        assertEquals("PUSH_BOOL JUMP_IF_FALSE TEXT NEWLINE DONE", opcodes(compile("{true:Yes.}")));
    }

    @Test
    void aSequenceOfTwoNeedsNoComparison() {
        assertEquals("ADVANCE JUMP_IF_TRUE TEXT JUMP TEXT NEWLINE DONE", opcodes(compile("{a|b}")));
    }

    @Test
    void noJumpLandsOnAJump() {
        Bytecode bytecode = compile("{true:{false:a|b}|c}");
        List<Opcode> landings = new ArrayList<>();
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            if (bytecode.opcodeAt(address) == Opcode.JUMP) {
                landings.add(bytecode.opcodeAt(bytecode.code()[address + 1]));
            }
        }
        assertEquals(List.of(Opcode.NEWLINE, Opcode.NEWLINE), landings);
    }

    @Test
    void everyConditionKeepsItsSource() {
        Bytecode bytecode = compile("""
                VAR a = 1
                ~ SLEEP_UNTIL(a  > 0)
                {a + 1:
                - 2: Two.
                }
                * {a or false} {a < 5} {not a or a} Go
                """);
        assertEquals(
                List.of(
                        "SLEEP a  > 0",
                        "CONDITIONAL a + 1",
                        "CONDITIONAL 2",
                        "CHOICE (a or false) and a < 5 and (not a or a)"),
                bytecode.conditions().stream()
                        .map(condition -> condition.kind() + " " + condition.source())
                        .toList());
    }

    @Test
    void countersNameWhatTheyStandIn() {
        Bytecode bytecode = compile("""
                == inn
                = bar
                * Ale {a|b}
                  * * (more) More
                - (paid) {a|b}
                -
                -> END
                """);
        assertEquals(
                List.of(
                        "SECTION inn -1",
                        "SECTION inn.bar 0",
                        "CHOICE  1",
                        "SEQUENCE  2",
                        "CHOICE inn.bar.more 2",
                        "GATHER inn.bar.paid 1",
                        "SEQUENCE  1"),
                bytecode.counters().stream()
                        .map(counter -> counter.kind() + " " + counter.path() + " " + counter.parent())
                        .toList());
    }

    @Test
    void marksGoToTheVariableBelowThem() {
        Bytecode bytecode = compile("""
                #@secret #@priority 0.5
                #@host
                VAR a = 0
                VAR b = 0
                #@local
                #@countdown
                LIST C = c
                """);
        assertEquals(
                List.of(
                        new Global.Marks(false, true, false, true, 0.5f, false, false),
                        Global.Marks.NONE,
                        new Global.Marks(true, false, true, false, 1, false, false)),
                bytecode.globals().stream().map(Global::marks).toList());
    }

    private static Bytecode compile(String source) {
        return ((LoadedProgram) InkCompiler.compileText(source).program()).bytecode();
    }

    private static String opcodes(Bytecode bytecode) {
        List<String> names = new ArrayList<>();
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            names.add(bytecode.opcodeAt(address).name());
        }
        return String.join(" ", names);
    }
}
