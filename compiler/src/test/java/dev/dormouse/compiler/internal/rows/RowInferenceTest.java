package dev.dormouse.compiler.internal.rows;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each story's first condition is the one under test. Conditionals stand in for sleeps, which must be pure to compile.
 */
class RowInferenceTest {
    private static final String GLOBALS = "VAR a = 0\nVAR b = 0\nVAR c = 0\n";

    private Bytecode bytecode;
    private RowInference inference;

    private void infer(String source) {
        bytecode = ((LoadedProgram) InkCompiler.compileText(GLOBALS + source).program()).bytecode();
        inference = RowInference.of(bytecode);
    }

    private int firstCondition() {
        return IntStream.range(0, bytecode.conditions().size())
                .reduce((x, y) -> bytecode.conditions().get(x).start()
                                <= bytecode.conditions().get(y).start()
                        ? x
                        : y)
                .orElseThrow();
    }

    private int row() {
        return inference.rows().ofCondition()[firstCondition()];
    }

    private List<String> names(int[] cells) {
        return IntStream.of(cells)
                .mapToObj(cell -> CellNames.of(bytecode, cell))
                .distinct()
                .toList();
    }

    private void assertReads(String... cells) {
        assertEquals(List.of(cells), names(inference.rows().reads(row())));
    }

    private void assertWritesGlobals(String... globals) {
        int[] written = IntStream.of(inference.rows().writes(row()))
                .filter(bytecode.cells()::isGlobal)
                .toArray();
        assertEquals(List.of(globals), names(written));
    }

    private void assertPure() {
        assertEquals(Optional.empty(), inference.impurityOf(firstCondition()));
        assertTrue(inference.rows().rows().get(row()).pure());
    }

    private Impurity assertImpure(String description, String... chain) {
        Impurity impurity = inference.impurityOf(firstCondition()).orElseThrow();
        assertFalse(inference.rows().rows().get(row()).pure());
        assertEquals(description, impurity.describe());
        assertEquals(
                List.of(chain),
                impurity.calls().stream()
                        .map(call -> bytecode.scopes().get(call.scope()).path())
                        .toList());
        return impurity;
    }

    private int lineOf(int address) {
        return bytecode.sourceMap().at(address).line() - (int) GLOBALS.lines().count();
    }

    @Test
    void readsFollowCallsAndRecursion() {
        infer("""
                {even(a): x}
                == function even(n)
                {n == b: x}
                ~ return odd(n - 1)
                == function odd(n)
                ~ return even(n - 1)
                == function unused
                ~ return c
                """);
        assertReads("a", "b");
        assertPure();
    }

    @Test
    void visitToAFunctionIsAWriteButLeavesItPure() {
        infer("{f(): x}\n== function f\n~ return 1\n");
        assertEquals(
                List.of("visits to f", "turns since f"), names(inference.rows().writes(row())));
        assertPure();
    }

    @Test
    void refArgumentIsWrittenOnlyIfItsParameterIs() {
        infer("""
                {swapped(a, b): x}
                == function swapped(ref x, ref y)
                ~ return copy(y, x)
                == function copy(ref to, ref from)
                ~ to = from
                ~ return 1
                """);
        assertReads("a", "b");
        assertWritesGlobals("b");
        Impurity impurity = assertImpure("changes the variable `b`", "swapped", "copy");
        assertEquals(5, lineOf(impurity.address()));
        assertEquals(
                List.of(1, 3),
                impurity.calls().stream().map(call -> lineOf(call.address())).toList());
    }

    @Test
    void refArgumentIsFollowedPastBranchesInOtherArguments() {
        infer("{f(a, \"{c: y|n}\", b): x}\n== function f(ref x, text, ref y)\n~ x = y\n");
        assertWritesGlobals("a");
    }

    @Test
    void writingAFunctionsOwnTempByRefIsPure() {
        infer("{f(): x}\n== function f\n~ temp t = a\n~ bump(t)\n~ return t\n== function bump(ref n)\n~ n++\n");
        assertPure();
    }

    @ParameterizedTest
    @CsvSource({"t, true", "ref t, false"})
    void conditionMayWriteItsOwnTempUnlessThatIsARef(String parameter, boolean pure) {
        infer("-> k(a)\n== k(" + parameter + ")\n{bump(t): x}\n-> END\n== function bump(ref n)\n~ n++\n");
        if (pure) {
            assertPure();
        } else {
            assertImpure("changes what was passed by `ref` as `t`", "bump");
        }
    }

    @Test
    void refOutlivesADivertUnderItsName() {
        infer("""
                -> first(a)
                == first(ref t)
                -> second.late
                == second
                ~ temp t = 0
                - (late) {bump(t): x}
                -> END
                == function bump(ref n)
                ~ n++
                """);
        assertImpure("changes what was passed by `ref` as `t`", "bump");
        assertEquals(1, inference.writersOf(0).length);
    }

    /** A semicolon stands for a line end. Each story passes {@code a} and {@code b}, and can write only some of them. */
    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            b   $ -> k(a, b); == k(ref x, ref y); ~ y = x; -> END
            ''  $ -> k(a); == k(ref x); {x}; -> END; == other; ~ temp x = 0; - (on); ~ x = 1; -> END
            ''  $ -> k(a); == k(ref x); -> other(1); == other(x); ~ x = 1; -> END
            a   $ -> k(a); == k(ref x); -> other.on; == other(x); - (on); ~ x = 1; -> END
            ''  $ -> k(a); == k(ref x); -> other.on; == other; ~ temp y = 0; - (on); ~ y = 1; -> END
            a   $ -> k(a); == k(ref x); -> hop ->; -> END; == hop; ->-> other.on; == other; ~ temp x = 0; - (on); ~ x = 1; -> END
            a   $ -> k(a, b); == k(ref x, ref y); -> other.on; == other; ~ temp x = 0; - (on); ~ x = 1; -> END
            b   $ -> k(a, b); == k(ref x, ref y); -> other.on; == other; ~ temp y = 0; - (on); ~ y = 1; -> END
            b   $ -> hop ->; -> END; == hop; ->-> k(a, b); == k(ref x, ref y); ~ y = x; -> END
            b   $ <- k(a, b); -> DONE; == k(ref x, ref y); ~ y = x; -> DONE
            b   $ ~ SPAWN_WITH2(-> k, a, b); ~ bump(b); == k(x, y); ~ y = x; -> DONE
            """)
    void aReferenceIsFollowedToWhereItCanBeAssigned(String written, String story) {
        infer(story.replace(';', '\n') + "\n== function bump(ref n)\n~ n++\n");
        assertEquals(
                written,
                String.join(
                        " ",
                        names(IntStream.range(0, 3)
                                .filter(cell -> inference.writersOf(cell).length > 0)
                                .toArray())));
    }

    @Test
    void aRowListsEachCellOnceAndInOrder() {
        infer("{c + a + c + b: x}");
        assertArrayEquals(
                new int[] {0, 1, 2}, inference.rows().rows().get(row()).reads());
    }

    @Test
    void aKnotHasARowOnlyIfItCanBeCalled() {
        infer("VAR f = -> called\n{f(): x}\n== called\n-> reached\n== reached\n{a}\n-> END\n");
        assertEquals(
                List.of("called"),
                IntStream.range(0, bytecode.places().size())
                        .filter(place -> inference.rows().ofPlace()[place] != Bytecode.NONE)
                        .mapToObj(place -> bytecode.places().get(place).path())
                        .toList());
    }

    @Test
    void aFunctionThatOnlyTheGameCallsHasARow() {
        infer("Hello.\n== function f\n~ return b\n");
        int address = bytecode.places().get(0).address();
        assertEquals("f", bytecode.scopes().get(inference.scopeOf(address)).path());
        assertEquals(List.of("b"), names(inference.rows().reads(inference.rows().ofPlace()[0])));
    }

    /** Source cannot assign in a condition, so the test turns a read into an assignment. */
    @ParameterizedTest
    @CsvSource({"t, true", "ref t, false"})
    void conditionMayAssignItsOwnTempUnlessThatIsARef(String parameter, boolean pure) {
        infer("-> k(a)\n== k(" + parameter + ")\n{t: x}\n-> END\n");
        bytecode.code()[bytecode.conditions().get(0).start()] = Opcode.SET_TEMP.ordinal();
        assertEquals(pure, RowInference.of(bytecode).impurityOf(0).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"*, 1", "+, 0"})
    void onlyAOnceOnlyChoiceReadsItsOwnVisits(String bullet, int reads) {
        infer("VAR f = -> k\n{f(): x}\n== k\n" + bullet + " [Go] -> END\n");
        assertEquals(
                reads,
                names(inference.rows().reads(row())).stream()
                        .filter(name -> name.startsWith("visits to the choice"))
                        .count());
    }

    @Test
    void callThroughAVariableCoversOnlyTakenFunctions() {
        infer("""
                VAR f = -> one
                {f(): x}
                ~ f = -> two
                ~ SPAWN(-> guard)
                == function one
                ~ return a
                == function two
                ~ return b
                == function three
                ~ c++
                == guard
                ~ c++
                -> DONE
                """);
        assertReads("a", "b", "f");
        assertPure();
    }

    @Test
    void knotCalledThroughAVariableIsFollowedThroughTunnelsAndDiverts() {
        infer("VAR f = -> k\n{f(): x}\n== k\n-> t ->\n-> last\n== t\n{a}\n->->\n== last\n{b}\n-> END\n");
        assertReads("a", "b", "f");
        Impurity impurity = assertImpure("ends the flow", "k", "last");
        assertEquals(2, lineOf(impurity.calls().get(0).address()));
    }

    @Test
    void countThroughAVariableCoversEveryPlace() {
        infer("VAR v = -> one\n{READ_COUNT(v): x}\n== one\n-> END\n== two\n- (label) -> END\n");
        assertReads("v", "visits to one", "visits to two", "visits to two.label");
    }

    @Test
    void turnsSinceAVariableCoversEveryPlace() {
        infer("VAR v = -> one\n{TURNS_SINCE(v): x}\n== one\n-> END\n== two\n-> END\n");
        assertReads("v", "turns since one", "turns since two", "TURNS()");
    }

    @Test
    void countOfAConstantTargetIsExact() {
        infer("{READ_COUNT(-> one) + TURNS_SINCE(-> two): x}\n== one\n-> END\n== two\n-> END\n");
        assertReads("visits to one", "turns since two", "TURNS()");
    }

    @Test
    void bookkeepingIsRead() {
        infer("{TURNS() + NOW() + PLAYERS(): x}\n");
        assertReads("TURNS()", "NOW()", "PLAYERS()");
        assertPure();
    }

    @Test
    void externalBringsItsSignalAndItsFallback() {
        infer("EXTERNAL e()\n{e(): x}\n== function e\n~ b = a\n");
        assertReads("a", "e()");
        assertImpure("changes the variable `b`", "e");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "~ return RANDOM(1, 2); draws a random number",
                "~ return LIST_RANDOM(a); draws a random number",
                "~ SEED_RANDOM(1); seeds the random numbers",
                "{one|two}; advances a sequence",
                "{~one|two}; advances a sequence",
                "~ SPAWN(-> k); starts a flow",
                "~ STOP(-> k); stops a flow"
            })
    void sideEffectInAFunctionIsNamed(String line, String description) {
        infer("{f(): x}\n== function f\n" + line + "\n== k\n-> DONE\n");
        assertEquals(3, lineOf(assertImpure(description, "f").address()));
    }

    @ParameterizedTest
    @CsvSource({"* pick, offers a choice", "<- other, starts a thread", "-> DONE, ends the flow"})
    void sideEffectInAKnotIsNamed(String line, String description) {
        infer("VAR f = -> k\n{f(): x}\n== k\n" + line + "\n- -> END\n== other\n-> DONE\n");
        assertImpure(description, "k");
    }

    /** The VM refuses such a call, so the knot's sleep is never reached. */
    @Test
    void storyThatSleepsCallsNoKnotThroughAVariable() {
        infer("VAR f = -> k\n{f(): x}\n== k\n~ a = b\n~ SLEEP_FOR(1)\n-> END\n");
        assertPure();
        assertReads("f");
    }

    @Test
    void chainOfCallsIsAShortestOne() {
        infer("{long() + short(): x}\n== function long\n~ return short()\n== function short\n~ a++\n");
        assertImpure("changes the variable `a`", "short");
    }

    @Test
    void writersIncludeRefsThatAreWritten() {
        infer("~ a = 1\n~ set(a)\n~ get(a)\n== function set(ref n)\n~ n = 1\n== function get(ref n)\n~ return n\n");
        assertEquals(
                List.of(1, 2),
                IntStream.of(inference.writersOf(0)).map(this::lineOf).boxed().toList());
        assertEquals(0, inference.writersOf(1).length);
    }

    @Test
    void longChainOfCallsTakesLinearSpace() {
        int length = 5000;
        StringBuilder source = new StringBuilder("{f0(a): x}\n");
        for (int i = 0; i < length; i++) {
            source.append("VAR g%d = 0\n== function f%d(ref n)\n~ return g%d + f%d(n)\n".formatted(i, i, i, i + 1));
        }
        infer(source + "== function f" + length + "(ref n)\n~ n = 1\n");
        assertEquals(length + 1, inference.rows().reads(row()).length);
        assertEquals(
                length + 1,
                inference.impurityOf(firstCondition()).orElseThrow().calls().size());
        assertEquals(
                length + 1,
                inference.rows().rows().stream()
                        .mapToInt(row -> row.reads().length)
                        .sum());
    }
}
