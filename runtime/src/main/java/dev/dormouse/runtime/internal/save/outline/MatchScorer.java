package dev.dormouse.runtime.internal.save.outline;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import java.util.Arrays;

/** Scores how likely an old anchor and a new one are the same part of the story, given the pairs found so far. */
final class MatchScorer {
    private static final float SAME_UNIQUE_WORDING = 4;
    private static final float SAME_COMMON_WORDING = 2;
    private static final float SIMILAR_WORDING = 3;
    private static final float SIMILAR_UNIQUE_FOLLOWING = 3;
    private static final float SIMILAR_COMMON_FOLLOWING = 1.5f;
    private static final float SAME_CHILD = 2;
    private static final float SAME_NEIGHBOUR = 1;
    private static final float SAME_PRECEDING = 1;
    private static final float SAME_PARENT = 0.5f;
    private static final float SAME_LOGIC = 0.5f;

    private final AlignmentSide old;
    private final AlignmentSide now;

    /** For each old anchor, the new parent of one of its children. */
    private final int[] newParents;

    MatchScorer(AlignmentSide old, AlignmentSide now) {
        this.old = old;
        this.now = now;
        newParents = new int[old.anchors.size()];
        Arrays.fill(newParents, NONE);
    }

    /** Records a pair that is certain. */
    void learn(int oldIndex, int newIndex) {
        newParents[old.anchors.get(oldIndex).parent()] =
                now.anchors.get(newIndex).parent();
    }

    /** 0 unless they have some content in common. Matching by position alone is left to {@link AnchorAlignment}. */
    float total(int oldIndex, int newIndex) {
        float content = content(oldIndex, newIndex);
        return content == 0 ? 0 : content + surroundings(oldIndex, newIndex);
    }

    float content(int oldIndex, int newIndex) {
        Anchor before = old.anchors.get(oldIndex);
        Anchor after = now.anchors.get(newIndex);
        if (before.kind() != after.kind()) {
            return 0;
        }
        float score = newParents[oldIndex] == newIndex ? SAME_CHILD : 0;
        boolean sameWording = before.wording() == after.wording();
        if (sameWording) {
            score += old.hasUniqueWording(oldIndex) && now.hasUniqueWording(newIndex)
                    ? SAME_UNIQUE_WORDING
                    : SAME_COMMON_WORDING;
        } else {
            score += SIMILAR_WORDING
                    * aboveBackground(
                            WordSketch.similarity(before.words(), after.words()), old.background(oldIndex, false));
        }
        float weight = old.hasUniqueFollowing(oldIndex) && now.hasUniqueFollowing(newIndex)
                ? SIMILAR_UNIQUE_FOLLOWING
                : SIMILAR_COMMON_FOLLOWING;
        // The same wording already tells it from its siblings, so following text that they share still counts.
        float background = sameWording ? WordSketch.CHANCE_SIMILARITY : old.background(oldIndex, true);
        return score
                + weight * aboveBackground(WordSketch.similarity(before.following(), after.following()), background);
    }

    /**
     * Whether a match on text and position is still doubtful: the following text is new, and either the logic is new
     * too or the knot has that text more than once.
     */
    boolean isContradicted(int oldIndex, int newIndex) {
        Anchor before = old.anchors.get(oldIndex);
        Anchor after = now.anchors.get(newIndex);
        boolean newFollowing = before.following() != after.following()
                && WordSketch.similarity(before.following(), after.following()) <= WordSketch.CHANCE_SIMILARITY;
        boolean common = !old.hasUniqueWording(oldIndex) || !now.hasUniqueWording(newIndex);
        return newFollowing && (before.logic() != after.logic() || common);
    }

    /** Resume points are excluded, because a wrong guess at one would skip part of the story. */
    boolean isCountedBesideSameSibling(int oldIndex, int newIndex) {
        return !old.anchors.get(oldIndex).kind().isResumePoint() && neighbours(oldIndex, newIndex) > 0;
    }

    /** Discounts what siblings share too: they may all start with "Ask about", or all end at one gather. */
    private static float aboveBackground(float similarity, float background) {
        return similarity <= background ? 0 : (similarity - background) / (1 - background);
    }

    private float surroundings(int oldIndex, int newIndex) {
        Anchor before = old.anchors.get(oldIndex);
        Anchor after = now.anchors.get(newIndex);
        return (haveSameParent(oldIndex, newIndex) ? SAME_PARENT : 0)
                + neighbours(oldIndex, newIndex)
                + (before.preceding() == after.preceding() && before.preceding() != 0 ? SAME_PRECEDING : 0)
                + (before.logic() == after.logic() ? SAME_LOGIC : 0);
    }

    private boolean haveSameParent(int oldIndex, int newIndex) {
        return old.partner[old.anchors.get(oldIndex).parent()]
                == now.anchors.get(newIndex).parent();
    }

    private float neighbours(int oldIndex, int newIndex) {
        boolean sameParent = haveSameParent(oldIndex, newIndex);
        return neighbour(old.previous[oldIndex], now.previous[newIndex], sameParent)
                + neighbour(old.next[oldIndex], now.next[newIndex], sameParent);
    }

    private float neighbour(int oldIndex, int newIndex, boolean sameParent) {
        boolean same = (oldIndex == NONE || newIndex == NONE)
                ? oldIndex == newIndex && sameParent
                : old.partner[oldIndex] == newIndex;
        return same ? SAME_NEIGHBOUR : 0;
    }
}
