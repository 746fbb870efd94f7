package dev.dormouse.compiler.internal.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.Condition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the writers' tools are told about who reads and who writes a cell. */
class WriterAnalysisTest {
    private WriterAnalysis analysis;
    private Bytecode bytecode;

    private void analyse(String source) {
        analysis = new WriterAnalysis(InkCompiler.compileText(source).program());
        bytecode = analysis.bytecode();
    }

    private int condition(String source) {
        return bytecode.conditions().stream().map(Condition::source).toList().indexOf(source);
    }

    private List<String> names(int[] cells) {
        return IntStream.of(cells)
                .mapToObj(cell -> CellNames.of(bytecode, cell))
                .toList();
    }

    private Set<String> sources(BitSet conditions) {
        return conditions.stream()
                .mapToObj(index -> bytecode.conditions().get(index).source())
                .collect(Collectors.toSet());
    }

    private List<Integer> linesWriting(String name) {
        int cell = names(IntStream.range(0, bytecode.cells().size()).toArray()).indexOf(name);
        return IntStream.of(analysis.writersOf(cell))
                .mapToObj(address -> analysis.locate(address).line())
                .toList();
    }

    @Test
    void aConditionReadsTheGlobalsBehindItsRefParameters() {
        analyse("""
                VAR unrelated = 0
                VAR a = 0
                VAR b = 0
                VAR c = 0
                EXTERNAL show(n)
                -> outer(0, a) -> inner(1, c, b) -> END
                === outer(pad, ref first) ===
                -> inner(pad, unrelated, first) ->->
                === inner(plain, ref other, ref second) ===
                ~ SLEEP_UNTIL(1 < second)
                ~ SLEEP_UNTIL(peek(other))
                ~ SLEEP_UNTIL(plain)
                ->->
                === function peek(ref n) ===
                ~ return n
                """);
        assertEquals(List.of("a", "b"), names(analysis.reads().cells(condition("1 < second"))));
        assertEquals(List.of("unrelated", "c"), names(analysis.reads().cells(condition("peek(other)"))));
        assertEquals(List.of(), names(analysis.reads().cells(condition("plain"))));
    }

    @Test
    void aReferenceIsFollowedThroughEveryKnotThatPassesItOn() {
        analyse("""
                VAR a = 0
                VAR b = 0
                ~ temp padding = 0
                -> first(a)
                === first(ref x) ===
                -> second(x) -> END
                === second(ref y) ===
                ~ SLEEP_UNTIL(y + b + constant())
                ->->
                === function constant ===
                ~ return 1
                """);
        ConditionReads reads = analysis.reads();
        int scope = analysis.inference().scopeOf(bytecode.conditions().get(0).start());
        assertEquals(List.of("a"), names(reads.cellsBehindTemp(scope, 0)));

        int row = analysis.inference().rows().ofCondition()[0];
        assertEquals(List.of("b"), names(reads.ownCellsOf(row)));
        int[] sources = reads.sourcesOf(row);
        assertEquals(1, sources.length, "the function reads nothing, so only the temp is a source");
        assertEquals(List.of("a"), names(reads.ownCellsOf(reads.sourcesOf(sources[0])[0])));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, ConditionReads.CELL_LIMIT, ConditionReads.CELL_LIMIT + 5})
    void aWideRowIsCutShortUnlessAllOfItIsAskedFor(int width) {
        List<String> all = IntStream.range(0, width).mapToObj(i -> "v" + i).toList();
        analyse(all.stream().map(name -> "VAR " + name + " = 0\n").collect(Collectors.joining())
                + "~ SLEEP_UNTIL(v0 + sum())\n=== function sum ===\n~ return " + String.join(" + ", all) + "\n");
        assertEquals(all, names(analysis.reads().cells(0)));
        assertEquals(
                all.subList(0, Math.min(width, ConditionReads.CELL_LIMIT)),
                names(analysis.reads().firstCells(0)));
    }

    @Test
    void conditionsAreSortedByWhatCanChangeThem() {
        analyse("""
                VAR written = 0
                VAR constant = 0
                #@local
                VAR own = 0
                #@host
                VAR weather = 0
                ~ written = 1
                ~ own = 1
                ~ SLEEP_UNTIL(written)
                ~ SLEEP_UNTIL(constant)
                ~ SLEEP_UNTIL(own)
                ~ SLEEP_UNTIL(weather)
                ~ SLEEP_UNTIL(NOW())
                ~ SLEEP_UNTIL(PLAYERS())
                ~ SLEEP_UNTIL(RUNNING("cook"))
                + {TURNS()} [Go] -> END
                """);
        assertEquals(
                Set.of("written", "weather", "NOW()", "PLAYERS()", "RUNNING(\"cook\")", "TURNS()"),
                sources(analysis.wakeableConditions()));
        assertEquals(Set.of("weather", "PLAYERS()"), sources(analysis.conditionsOnTheHost()));
        assertEquals(Set.of("NOW()"), sources(analysis.conditionsOnTheClock()));
        WriterAnalysis.OutsideWriter game = analysis.outsideWriterOf(3).orElseThrow();
        assertEquals(List.of("game", "the game"), List.of(game.spelling(), game.description()));

        List<Integer> waitedFor = new ArrayList<>();
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            waitedFor.add(WriterAnalysis.conditionAt(bytecode, address));
        }
        waitedFor.removeIf(condition -> condition == Bytecode.NONE);
        assertEquals(
                IntStream.range(0, 8).boxed().toList(),
                waitedFor.stream().sorted().toList());
    }

    @Test
    void spawningAtAStitchVisitsItsKnotButAskingAboutItDoesNot() {
        analyse("""
                ~ SPAWN(-> house.cellar)
                {READ_COUNT(-> house.cellar)}
                === house ===
                Hall. -> END
                = cellar
                Dark. -> END
                """);
        assertEquals(List.of(1, 3), linesWriting("visits to house"));
        assertEquals(List.of(1, 3), linesWriting("turns since house"));
    }
}
