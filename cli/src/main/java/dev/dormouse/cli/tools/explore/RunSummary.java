package dev.dormouse.cli.tools.explore;

import java.util.BitSet;
import java.util.Map;
import java.util.Set;

/**
 * What is kept of a run after its story is discarded.
 *
 * @param taken the addresses of the choices that it took
 */
record RunSummary(
        RunScript script,
        EndStateAnalysis.RunResult result,
        long effort,
        BitSet visited,
        Map<Symptom, RunRecorder.Note> notes,
        Set<Integer> taken,
        Map<Integer, RandomPlayer.UntakenChoice> untakenChoices) {}
