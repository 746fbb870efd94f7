package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import java.util.BitSet;

/** What is known of a story before any run. Addresses are those of sleeps and choices. All threads share it. */
final class StoryFacts {
    final InstrumentedStory story;
    final boolean admitsMorePlayers;

    private final BitSet wakeable;
    private final BitSet hostConditions;
    private final BitSet clockConditions;

    StoryFacts(Program program) {
        story = new InstrumentedStory(program);
        admitsMorePlayers = story.bytecode().places().stream().anyMatch(Place::player);
        WriterAnalysis writers = new WriterAnalysis(program);
        wakeable = writers.wakeableConditions();
        hostConditions = writers.conditionsOnTheHost();
        clockConditions = writers.conditionsOnTheClock();
    }

    Opcode opcodeAt(int address) {
        return story.bytecode().opcodeAt(address);
    }

    boolean isTimedSleep(int address) {
        Bytecode bytecode = story.bytecode();
        return opcodeAt(address) == Opcode.SLEEP
                && bytecode.sleeps().get(bytecode.code()[address + 1]).timed();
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

    boolean anythingReadsTheClock() {
        return !clockConditions.isEmpty();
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
