package dev.dormouse.runtime.internal.save.outline;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import java.util.Arrays;

/** Scores how likely an old mark and a new one are the same part of the story, given the pairs found so far. */
final class MatchScorer {
    private static final float SAME_UNIQUE_WORDING = 4;
    private static final float SAME_COMMON_WORDING = 2;
    private static final float LIKE_WORDING = 3;
    private static final float LIKE_UNIQUE_SEQUEL = 3;
    private static final float LIKE_COMMON_SEQUEL = 1.5f;
    private static final float SAME_CHILD = 2;
    private static final float SAME_NEIGHBOUR = 1;
    private static final float SAME_PRELUDE = 1;
    private static final float SAME_PARENT = 0.5f;
    private static final float SAME_LOGIC = 0.5f;

    private final AlignmentSide old;
    private final AlignmentSide now;

    /** For each old mark, the new parent of one of its children. */
    private final int[] adopters;

    MatchScorer(AlignmentSide old, AlignmentSide now) {
        this.old = old;
        this.now = now;
        adopters = new int[old.marks.size()];
        Arrays.fill(adopters, NONE);
    }

    /** Takes in a pair that is certain. */
    void learn(int was, int is) {
        adopters[old.marks.get(was).parent()] = now.marks.get(is).parent();
    }

    /** 0 unless they have some content in common: a place alone is for the last resort. */
    float total(int was, int is) {
        float content = content(was, is);
        return content == 0 ? 0 : content + surroundings(was, is);
    }

    float content(int was, int is) {
        Anchor before = old.marks.get(was);
        Anchor after = now.marks.get(is);
        if (before.kind() != after.kind()) {
            return 0;
        }
        float score = adopters[was] == is ? SAME_CHILD : 0;
        boolean sameWording = before.wording() == after.wording();
        if (sameWording) {
            score += old.hasUniqueWording(was) && now.hasUniqueWording(is) ? SAME_UNIQUE_WORDING : SAME_COMMON_WORDING;
        } else {
            score += LIKE_WORDING
                    * beyond(WordSketch.likeness(before.words(), after.words()), old.background(was, false));
        }
        float weight = old.hasUniqueSequel(was) && now.hasUniqueSequel(is) ? LIKE_UNIQUE_SEQUEL : LIKE_COMMON_SEQUEL;
        // The same wording already sets it apart from its siblings, so a sequel that they share still counts.
        float background = sameWording ? WordSketch.CHANCE_LIKENESS : old.background(was, true);
        return score + weight * beyond(WordSketch.likeness(before.sequel(), after.sequel()), background);
    }

    /**
     * Whether the same text in the same place could still be something else: what follows it is new, and either its
     * logic is too, or the knot has that text more than once.
     */
    boolean isContradicted(int was, int is) {
        Anchor before = old.marks.get(was);
        Anchor after = now.marks.get(is);
        boolean newSequel = before.sequel() != after.sequel()
                && WordSketch.likeness(before.sequel(), after.sequel()) <= WordSketch.CHANCE_LIKENESS;
        boolean common = !old.hasUniqueWording(was) || !now.hasUniqueWording(is);
        return newSequel && (before.logic() != after.logic() || common);
    }

    /** Whether they are counted, and stand beside the same sibling. A wrong guess at a stop would skip some story. */
    boolean isCountInPlace(int was, int is) {
        return !old.marks.get(was).kind().isStop() && neighbours(was, is) > 0;
    }

    /** What siblings also share says nothing: "Ask about" starts them all, and all may end at one gather. */
    private static float beyond(float likeness, float background) {
        return likeness <= background ? 0 : (likeness - background) / (1 - background);
    }

    private float surroundings(int was, int is) {
        Anchor before = old.marks.get(was);
        Anchor after = now.marks.get(is);
        return (haveSameParent(was, is) ? SAME_PARENT : 0)
                + neighbours(was, is)
                + (before.prelude() == after.prelude() && before.prelude() != 0 ? SAME_PRELUDE : 0)
                + (before.logic() == after.logic() ? SAME_LOGIC : 0);
    }

    private boolean haveSameParent(int was, int is) {
        return old.partner[old.marks.get(was).parent()] == now.marks.get(is).parent();
    }

    private float neighbours(int was, int is) {
        boolean sameParent = haveSameParent(was, is);
        return neighbour(old.previous[was], now.previous[is], sameParent)
                + neighbour(old.next[was], now.next[is], sameParent);
    }

    private float neighbour(int was, int is, boolean sameParent) {
        boolean same = (was == NONE || is == NONE) ? was == is && sameParent : old.partner[was] == is;
        return same ? SAME_NEIGHBOUR : 0;
    }
}
