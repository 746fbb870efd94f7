package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.play.local.Players;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is known of a story before any run. Addresses are those of sleeps and choices. All threads share it. */
final class StoryFacts {
    final InstrumentedStory story;
    final Players players;
    final boolean playersMayLeave;
    final boolean admitsMorePlayers;
    /** Whether any line calls {@code NOW()}, so that a pause may matter though nothing waits for it. */
    final boolean readsTheClock;

    final List<List<ScriptLine.Write>> hostWrites;
    final Holds holds;
    final ExactCounts exactCounts;

    /** The shared variables that start as lists. */
    final List<String> listVariables;

    private final BitSet wakeable;
    private final BitSet hostConditions;
    private final BitSet clockConditions;
    /** Long runs would fill the heap with equal picks. Threads may race here, as any equal pick will do. */
    private final ScriptLine.@Nullable Pick[] lastPicks;

    StoryFacts(Program program, int playerCount, boolean leaving) {
        playersMayLeave = leaving && playerCount > 1;
        story = new InstrumentedStory(program);
        players = playerCount == 1
                ? Players.ONE
                : Players.of(IntStream.rangeClosed(1, playerCount)
                        .mapToObj(number -> "player" + number)
                        .toList());
        Bytecode bytecode = story.bytecode();
        readsTheClock = IntStream.iterate(0, address -> address < bytecode.code().length, bytecode::next)
                .anyMatch(address -> bytecode.opcodeAt(address) == Opcode.NOW);
        hostWrites = HostWrites.of(program);
        lastPicks = new ScriptLine.Pick[bytecode.choices().size()];
        admitsMorePlayers = story.bytecode().places().stream().anyMatch(Place::player);
        WriterAnalysis writers = new WriterAnalysis(program);
        holds = new Holds(writers);
        exactCounts = new ExactCounts(bytecode);
        listVariables = program.variables().stream()
                .filter(variable -> !variable.local() && variable.declaredValue() instanceof Value.ListValue)
                .map(Program.Variable::name)
                .toList();
        wakeable = writers.wakeableConditions();
        hostConditions = writers.conditionsOnTheHost();
        clockConditions = writers.conditionsOnTheClock();
    }

    Opcode opcodeAt(int address) {
        return story.bytecode().opcodeAt(address);
    }

    ScriptLine.Pick pick(String player, int choice, int number) {
        ScriptLine.Pick pick = lastPicks[choice];
        if (pick == null || pick.number() != number || !pick.player().equals(player)) {
            pick = new ScriptLine.Pick(player, choice, number);
            lastPicks[choice] = pick;
        }
        return pick;
    }

    boolean canBeWoken(int address) {
        return isAmong(wakeable, address);
    }

    boolean waitsForTheHost(int address) {
        return isAmong(hostConditions, address);
    }

    boolean readsTheClock(int address) {
        return isAmong(clockConditions, address);
    }

    /** The condition as the writer wrote it. */
    String conditionAt(int address) {
        int condition = WriterAnalysis.conditionAt(story.bytecode(), address);
        return story.bytecode().conditions().get(condition).source();
    }

    private boolean isAmong(BitSet conditions, int address) {
        int condition = WriterAnalysis.conditionAt(story.bytecode(), address);
        return condition != Bytecode.NONE && conditions.get(condition);
    }
}
