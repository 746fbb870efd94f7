package dev.dormouse.cli.explore;

import java.util.BitSet;
import java.util.Map;
import java.util.Set;

/**
 * What is kept of a run, once its story has been let go.
 *
 * @param taken the addresses of the choices that it took
 */
record Trail(
        Script script,
        Aftermath.Close close,
        long effort,
        BitSet visited,
        Map<Symptom, Witness.Note> notes,
        Set<Integer> taken,
        Map<Integer, Wanderer.Opening> openings) {}
