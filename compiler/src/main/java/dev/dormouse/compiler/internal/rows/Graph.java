package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Directed edges between numbered nodes, each with the address of the instruction that caused it. */
final class Graph {
    /** What {@link #pathsTo} returns for a node that is itself a goal. */
    static final int GOAL = -2;

    private final IntArrayList sources = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private final IntArrayList addresses = new IntArrayList();

    void add(int source, int target, int address) {
        sources.add(source);
        targets.add(target);
        addresses.add(address);
    }

    int size() {
        return sources.size();
    }

    int source(int edge) {
        return sources.getInt(edge);
    }

    int target(int edge) {
        return targets.getInt(edge);
    }

    int address(int edge) {
        return addresses.getInt(edge);
    }

    /** For each node, the first edge of a shortest path to a goal; {@code NONE} if there is no path. */
    int[] pathsTo(IntArrayList goals, int nodes) {
        return search(goals, nodes, targets, sources);
    }

    /** For each node, the last edge of a shortest path from a start; {@code NONE} if there is no path. */
    int[] pathsFrom(IntArrayList starts, int nodes) {
        return search(starts, nodes, sources, targets);
    }

    private static int[] search(IntArrayList roots, int nodes, IntArrayList near, IntArrayList far) {
        int[] firstEdge = filled(nodes);
        int[] nextEdge = new int[near.size()];
        for (int edge = near.size() - 1; edge >= 0; edge--) {
            nextEdge[edge] = firstEdge[near.getInt(edge)];
            firstEdge[near.getInt(edge)] = edge;
        }
        int[] foundBy = filled(nodes);
        IntArrayList queue = new IntArrayList(roots);
        for (int i = 0; i < roots.size(); i++) {
            foundBy[roots.getInt(i)] = GOAL;
        }
        for (int i = 0; i < queue.size(); i++) {
            for (int edge = firstEdge[queue.getInt(i)]; edge != NONE; edge = nextEdge[edge]) {
                if (foundBy[far.getInt(edge)] == NONE) {
                    foundBy[far.getInt(edge)] = edge;
                    queue.add(far.getInt(edge));
                }
            }
        }
        return foundBy;
    }

    /** An array in which every entry is {@code NONE}. */
    static int[] filled(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }
}
