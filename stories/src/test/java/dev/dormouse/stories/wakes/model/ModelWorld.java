package dev.dormouse.stories.wakes.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The variables of a story from {@code model.grammar}, and the answers of its query, as plain Java. */
final class ModelWorld {
    int a;
    int b;
    boolean ruleIsFickle;
    final int[] guards = new int[2];
    final Set<String> bag = new TreeSet<>(List.of("rope", "lamp"));

    /** The once-only choices that have been taken, by line. */
    final Set<Integer> usedUp = new HashSet<>();
}
