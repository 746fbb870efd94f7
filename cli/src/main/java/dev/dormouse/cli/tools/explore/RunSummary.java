package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.tools.coverage.Endings;
import java.util.BitSet;
import java.util.Map;
import java.util.Set;

/**
 * What is kept of a run after its story is discarded.
 *
 * @param resumed whether it started from a checkpoint
 * @param taken how often it took each choice
 */
@SuppressWarnings("ArrayRecordComponent")
record RunSummary(
        RunScript script,
        EndStateAnalysis.RunResult result,
        boolean resumed,
        long effort,
        BitSet visited,
        Map<Symptom, RunRecorder.Note> notes,
        Set<Endings.Ending> endings,
        Map<RunRecorder.ListState, Integer> listStates,
        int[] taken,
        Map<Integer, RandomPlayer.UntakenChoice> untakenChoices) {}
