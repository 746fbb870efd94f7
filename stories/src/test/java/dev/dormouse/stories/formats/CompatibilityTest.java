package dev.dormouse.stories.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What compiled files in players' hands depend on. If one of these fails, do not touch the fixtures: raise
 * {@link ProgramFile#VERSION}, teach the reader the old version, and add fixtures for the new one.
 */
class CompatibilityTest {
    @Test
    void fileOfVersionOneStillPlays() throws IOException {
        Program program = Program.read(Samples.FOLDER.resolve("version-1.dorm"));
        assertEquals(
                List.of(
                        " [title: The Mill]",
                        "The mill is still. [quiet]",
                        "* Open the sluice",
                        "* Find the key",
                        "It is under the step.",
                        "* Open the sluice wide",
                        "Water runs.",
                        "Ada grinds fast: sack 1.",
                        "* Bring oats",
                        "The cat wakes.",
                        "Ada grinds slowly: sack 2.",
                        "You leave with wheat, oats at 7."),
                Samples.play(program, 0));
        assertEquals(
                new Location("", "mill.ink", 5, 5), program.variables().get(1).location());
        assertEquals(List.of(new Program.ExternalDeclaration("wind", 0, true)), program.externals());
    }

    @Test
    void instructionsKeepTheirNumbersAndOperands() {
        List<String> instructions = Stream.of(Opcode.values())
                .map(opcode -> opcode.ordinal() + " " + opcode
                        + opcode.operands().stream()
                                .map(operand -> " " + operand)
                                .collect(Collectors.joining()))
                .toList();
        assertEquals(
                Samples.text("version-" + ProgramFile.VERSION + "-opcodes.txt")
                        .lines()
                        .toList(),
                instructions);
        List<String> released = Samples.text("version-1-opcodes.txt").lines().toList();
        assertEquals(released, instructions.subList(0, released.size()));
    }

    @Test
    void kindsKeepTheirOrder() {
        assertEquals("section gather choice sequence", spell(Counter.Kind.values(), Counter.Kind::spelling));
        assertEquals("KNOT STITCH FUNCTION LABEL", spell(Place.Kind.values(), Place.Kind::spelling));
        assertEquals("sleep choice conditional interrupt", spell(Condition.Kind.values(), Condition.Kind::spelling));
    }

    private static <K> String spell(K[] kinds, Function<K, String> spelling) {
        return Stream.of(kinds).map(spelling).collect(Collectors.joining(" "));
    }
}
