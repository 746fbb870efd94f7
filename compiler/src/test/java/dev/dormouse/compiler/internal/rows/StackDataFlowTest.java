package dev.dormouse.compiler.internal.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.SleepSite;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values that stay on the stack across a branch, a fork or a sleep. */
class StackDataFlowTest {
    /** The one sleep resumes at address 4. */
    private static StackDataFlow follow(String listing) {
        int[] code = Stream.of(listing.split(";? +", -1))
                .mapToInt(word -> Character.isDigit(word.charAt(0))
                        ? Integer.parseInt(word)
                        : Opcode.valueOf(word).ordinal())
                .toArray();
        List<SleepSite> sleeps = List.of(new SleepSite(4, Bytecode.NONE, false));
        return new StackDataFlow(new Bytecode(
                code,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                sleeps,
                List.of(),
                null,
                new byte[0]));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4  | REF_GLOBAL 0; JUMP 4; POP; END
            4  | REF_GLOBAL 0; SLEEP 0; POP; END
            6  | REF_GLOBAL 0; PUSH_INT 1; JUMP_IF_TRUE 6; POP; END
            6  | REF_GLOBAL 0; FORK 6 0; END; POP; END
            10 | REF_GLOBAL 0; PUSH_INT 1; PUSH_INT 2; FORK 10 2; END; POP; END
            """)
    void aReferenceIsFollowedToItsOneUse(int use, String listing) {
        assertEquals(new StackDataFlow.Use(use, 0), follow(listing).useOf(0));
    }

    @Test
    void whereTwoReferencesMeetNeitherCanBeFollowed() {
        StackDataFlow flow = follow("PUSH_INT 1; JUMP_IF_TRUE 10; REF_GLOBAL 0; PUSH_INT 1; JUMP 14; "
                + "REF_GLOBAL 1; PUSH_INT 2; POP; POP; END");
        assertNull(flow.useOf(4));
        assertNull(flow.useOf(10));
    }

    @Test
    void aForkLeavesWhatIsUnderItsArguments() {
        StackDataFlow flow = follow("PUSH_INT 0; REF_GLOBAL 0; PUSH_INT 1; FORK 10 1; END; POP; END");
        assertEquals(new StackDataFlow.Use(10, 0), flow.useOf(2));
    }

    /** The first reference has one use of its own, and also comes late to the use of the second. */
    @Test
    void aReferenceThatMeetsAnotherOnOnePathCannotBeFollowed() {
        StackDataFlow flow =
                follow("REF_GLOBAL 0; PUSH_INT 1; JUMP_IF_TRUE 11; POP; REF_GLOBAL 1; JUMP 13; JUMP 13; POP; END");
        assertNull(flow.useOf(0));
    }

    @Test
    void whereTwoTargetsMeetNeitherIsConstant() {
        StackDataFlow flow =
                follow("PUSH_INT 1; JUMP_IF_TRUE 8; PUSH_PLACE 0; JUMP 10; PUSH_PLACE 1; DIVERT_TO_VALUE 0");
        assertEquals(Bytecode.NONE, flow.constantTarget(10));
    }
}
