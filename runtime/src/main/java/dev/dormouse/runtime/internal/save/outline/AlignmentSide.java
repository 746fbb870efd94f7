package dev.dormouse.runtime.internal.save.outline;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The old or the new anchors of an {@link AnchorAlignment}, with their sibling links and their partners so far. */
final class AlignmentSide {
    final List<Anchor> anchors;
    final int[] partner;

    /** Siblings are the anchors of one kind under one parent. All resume points count as one kind. */
    final int[] previous;

    final int[] next;

    private final Map<Long, Integer> firstSiblings = new HashMap<>();
    private final Map<Long, Integer> wordings = new HashMap<>();
    private final Map<Long, Integer> sequels = new HashMap<>();

    AlignmentSide(List<Anchor> anchors) {
        this.anchors = anchors;
        partner = new int[anchors.size()];
        previous = new int[anchors.size()];
        next = new int[anchors.size()];
        Arrays.fill(partner, NONE);
        Arrays.fill(previous, NONE);
        Arrays.fill(next, NONE);
        for (int index = anchors.size() - 1; index > 0; index--) {
            Anchor anchor = anchors.get(index);
            next[index] = firstChild(anchor.parent(), anchor.kind());
            if (next[index] != NONE) {
                previous[next[index]] = index;
            }
            firstSiblings.put(family(anchor.parent(), anchor.kind()), index);
            wordings.merge(ofKind(anchor.wording(), anchor.kind()), 1, Integer::sum);
            sequels.merge(ofKind(anchor.following(), anchor.kind()), 1, Integer::sum);
        }
    }

    private static long family(int parent, Anchor.Kind kind) {
        return ofKind(parent, kind.isResumePoint() ? Anchor.Kind.LINE : kind);
    }

    private static long ofKind(long number, Anchor.Kind kind) {
        return number * 127 + kind.letter;
    }

    int firstChild(int parent, Anchor.Kind kind) {
        return firstSiblings.getOrDefault(family(parent, kind), NONE);
    }

    /** The anchors that have no partner yet, in order. */
    int[] unpaired() {
        IntArrayList left = new IntArrayList();
        for (int index = 0; index < partner.length; index++) {
            if (partner[index] == NONE) {
                left.add(index);
            }
        }
        return left.toIntArray();
    }

    /** An anchor and the unpaired siblings after it. The last element is the next paired sibling, or {@code NONE}. */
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
        Anchor anchor = anchors.get(index);
        return anchor.words() != 0 && wordings.getOrDefault(ofKind(anchor.wording(), anchor.kind()), 0) == 1;
    }

    boolean hasUniqueFollowing(int index) {
        Anchor anchor = anchors.get(index);
        return sequels.getOrDefault(ofKind(anchor.following(), anchor.kind()), 0) == 1;
    }

    /** The similarity that proves nothing for this anchor, because chance or an adjacent sibling reaches it too. */
    float background(int index, boolean ofFollowing) {
        return Math.max(
                WordSketch.CHANCE_SIMILARITY,
                Math.max(similarity(index, previous[index], ofFollowing), similarity(index, next[index], ofFollowing)));
    }

    private float similarity(int index, int sibling, boolean ofFollowing) {
        Anchor anchor = anchors.get(index);
        if (sibling == NONE || anchors.get(sibling).kind() != anchor.kind()) {
            return 0;
        }
        return ofFollowing
                ? WordSketch.similarity(anchor.following(), anchors.get(sibling).following())
                : WordSketch.similarity(anchor.words(), anchors.get(sibling).words());
    }
}
