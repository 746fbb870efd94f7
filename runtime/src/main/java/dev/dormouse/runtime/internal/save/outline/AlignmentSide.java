package dev.dormouse.runtime.internal.save.outline;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;

/** The old or the new marks of an {@link AnchorAlignment}: how they stand to one another, and their partners so far. */
final class AlignmentSide {
    final List<Anchor> marks;
    final int[] partner;

    /** Siblings are the marks of one kind under one parent. All kinds of stop count as one. */
    final int[] previous;

    final int[] next;

    private final Long2IntOpenHashMap firstSiblings = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap wordings = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap sequels = new Long2IntOpenHashMap();

    AlignmentSide(List<Anchor> marks) {
        this.marks = marks;
        partner = new int[marks.size()];
        previous = new int[marks.size()];
        next = new int[marks.size()];
        Arrays.fill(partner, NONE);
        Arrays.fill(previous, NONE);
        Arrays.fill(next, NONE);
        for (int index = marks.size() - 1; index > 0; index--) {
            Anchor mark = marks.get(index);
            next[index] = firstChild(mark.parent(), mark.kind());
            if (next[index] != NONE) {
                previous[next[index]] = index;
            }
            firstSiblings.put(family(mark.parent(), mark.kind()), index);
            wordings.addTo(ofKind(mark.wording(), mark.kind()), 1);
            sequels.addTo(ofKind(mark.sequel(), mark.kind()), 1);
        }
    }

    private static long family(int parent, Anchor.Kind kind) {
        return ofKind(parent, kind.isStop() ? Anchor.Kind.LINE : kind);
    }

    private static long ofKind(long number, Anchor.Kind kind) {
        return number * 127 + kind.letter;
    }

    int firstChild(int parent, Anchor.Kind kind) {
        return firstSiblings.getOrDefault(family(parent, kind), NONE);
    }

    /** The marks that have no partner yet, in order. */
    int[] unpaired() {
        IntArrayList left = new IntArrayList();
        for (int index = 0; index < partner.length; index++) {
            if (partner[index] == NONE) {
                left.add(index);
            }
        }
        return left.toIntArray();
    }

    /** A mark and the siblings after it, up to one that has a partner; which comes last, or else {@code NONE} does. */
    IntList unpairedRun(int first) {
        IntList run = new IntArrayList();
        int index = first;
        for (; index != NONE && partner[index] == NONE; index = next[index]) {
            run.add(index);
        }
        run.add(index);
        return run;
    }

    boolean hasUniqueWording(int index) {
        Anchor mark = marks.get(index);
        return mark.words() != 0 && wordings.get(ofKind(mark.wording(), mark.kind())) == 1;
    }

    boolean hasUniqueSequel(int index) {
        Anchor mark = marks.get(index);
        return sequels.get(ofKind(mark.sequel(), mark.kind())) == 1;
    }

    /** How like a mark's own words, or its sequel, those of another mark can be without being the same one. */
    float background(int index, boolean ofSequel) {
        return Math.max(
                WordSketch.CHANCE_LIKENESS,
                Math.max(likeness(index, previous[index], ofSequel), likeness(index, next[index], ofSequel)));
    }

    private float likeness(int index, int sibling, boolean ofSequel) {
        Anchor mark = marks.get(index);
        if (sibling == NONE || marks.get(sibling).kind() != mark.kind()) {
            return 0;
        }
        return ofSequel
                ? WordSketch.likeness(mark.sequel(), marks.get(sibling).sequel())
                : WordSketch.likeness(mark.words(), marks.get(sibling).words());
    }
}
