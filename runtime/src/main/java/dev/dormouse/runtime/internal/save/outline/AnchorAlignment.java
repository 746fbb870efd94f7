package dev.dormouse.runtime.internal.save.outline;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a knot's old anchors with its new ones, most certain first: by name, by {@link SameOrder}, by identical content, by {@link
 * MatchScorer}, by lying in the same gap between pairs, and last by a weak score. A pair that could be wrong is
 * reported as a guess.
 */
public final class AnchorAlignment {
    /** The minimum score in each round. Good pairs are found first, and then raise their neighbours' scores. */
    private static final float[] ROUNDS = {7, 5.5f, 5.5f, 4.5f, 4.5f, 3.5f, 3.5f};

    /** The minimum score of a last guess: a counted anchor that kept a neighbour and has no close rival. */
    private static final float WEAK_SCORE = 2;

    private static final float SURE_SCORE = 4.5f;
    private static final float SURE_CONTENT = 2;
    private static final float SURE_LEAD = 1;
    private static final float MIN_LEAD = 0.25f;

    /** How many unpaired anchors to try on either side of the expected one, which keeps a huge knot linear. */
    private static final int SEARCH_RADIUS = 200;

    private static final PairTest ANY_PAIR = (oldIndex, newIndex) -> true;

    private interface PairTest {
        boolean test(int oldIndex, int newIndex);
    }

    private record Identity(Anchor.Kind kind, int wording, long following, int preceding) {
        Identity(Anchor anchor) {
            this(anchor.kind(), anchor.wording(), anchor.following(), anchor.preceding());
        }

        /** Ignores the preceding line. Null if the anchor has too few words to identify it. */
        static @Nullable Identity ofContent(Anchor anchor) {
            boolean hasWords = anchor.words() != 0 && anchor.following() != 0;
            return hasWords ? new Identity(anchor.kind(), anchor.wording(), anchor.following(), 0) : null;
        }
    }

    private final AlignmentSide old;
    private final AlignmentSide now;
    private final MatchScorer scorer;
    private final BitSet guesses = new BitSet();

    public AnchorAlignment(List<Anchor> oldAnchors, List<Anchor> newAnchors) {
        old = new AlignmentSide(oldAnchors);
        now = new AlignmentSide(newAnchors);
        scorer = new MatchScorer(old, now);
        pair(0, 0, true);
        pairUnique(anchor -> anchor.name().isEmpty() ? null : anchor.name());
        pairInOrder(new SameOrder(oldAnchors, newAnchors));
        pairUnique(Identity::new);
        pairUnique(Identity::ofContent);
        for (float min : ROUNDS) {
            pairByScore(min, MIN_LEAD, ANY_PAIR);
        }
        pairInGaps();
        pairByScore(SURE_SCORE, 0, ANY_PAIR);
        pairByScore(WEAK_SCORE, SURE_LEAD, scorer::isCountedBesideSameSibling);
    }

    /** The new anchor for an old one, or {@link Bytecode#NONE} if it is gone. */
    public int partner(int oldIndex) {
        return old.partner[oldIndex];
    }

    public boolean isGuess(int oldIndex) {
        return guesses.get(oldIndex);
    }

    private void pair(int oldIndex, int newIndex, boolean sure) {
        old.partner[oldIndex] = newIndex;
        now.partner[newIndex] = oldIndex;
        guesses.set(oldIndex, !sure);
        if (sure) {
            scorer.learn(oldIndex, newIndex);
        }
    }

    private void pairInOrder(SameOrder order) {
        for (int i = 0; i < order.before.size(); i++) {
            int oldIndex = order.before.getInt(i);
            int newIndex = order.after.getInt(i);
            if (old.partner[oldIndex] == NONE && now.partner[newIndex] == NONE) {
                pair(oldIndex, newIndex, true);
            }
        }
    }

    private void pairUnique(Function<Anchor, @Nullable Object> key) {
        Map<Object, Integer> before = byKey(old, key);
        Map<Object, Integer> after = byKey(now, key);
        for (Map.Entry<Object, Integer> entry : before.entrySet()) {
            int oldIndex = entry.getValue();
            int newIndex = after.getOrDefault(entry.getKey(), NONE);
            if (oldIndex != NONE && newIndex != NONE) {
                pair(oldIndex, newIndex, true);
            }
        }
    }

    /** A key shared by several unpaired anchors maps to {@code NONE}. */
    private static Map<Object, Integer> byKey(AlignmentSide side, Function<Anchor, @Nullable Object> key) {
        Map<Object, Integer> anchors = new LinkedHashMap<>();
        for (int index : side.unpaired()) {
            Object found = key.apply(side.anchors.get(index));
            if (found != null) {
                anchors.put(found, anchors.containsKey(found) ? NONE : index);
            }
        }
        return anchors;
    }

    /** Pairs anchors that are each other's best match, by some lead over any rival. */
    private void pairByScore(float min, float minLead, PairTest allowed) {
        int[] before = old.unpaired();
        int[] after = now.unpaired();
        for (int rank = 0; rank < before.length; rank++) {
            int oldIndex = before[rank];
            int expected = (int) ((long) rank * after.length / before.length);
            int best = NONE;
            float score = 0;
            float rival = 0;
            for (int i = Math.max(0, expected - SEARCH_RADIUS);
                    i < Math.min(after.length, expected + SEARCH_RADIUS);
                    i++) {
                float total = now.partner[after[i]] == NONE ? scorer.total(oldIndex, after[i]) : 0;
                rival = Math.max(rival, Math.min(total, score));
                best = total > score ? after[i] : best;
                score = Math.max(score, total);
            }
            if (score >= min) {
                float lead = score - Math.max(rival, bestOtherClaim(before, rank, best));
                if (lead >= minLead && allowed.test(oldIndex, best)) {
                    boolean strong = score >= SURE_SCORE && scorer.content(oldIndex, best) >= SURE_CONTENT;
                    pair(oldIndex, best, strong && lead >= SURE_LEAD && !scorer.isContradicted(oldIndex, best));
                }
            }
        }
    }

    private float bestOtherClaim(int[] before, int rank, int newIndex) {
        float best = 0;
        for (int i = Math.max(0, rank - SEARCH_RADIUS); i < Math.min(before.length, rank + SEARCH_RADIUS); i++) {
            if (i != rank && old.partner[before[i]] == NONE) {
                best = Math.max(best, scorer.total(before[i], newIndex));
            }
        }
        return best;
    }

    /** A parent comes before its children, so one pass is enough for a tree that was rewritten from top to bottom. */
    private void pairInGaps() {
        for (int oldIndex : old.unpaired()) {
            Anchor anchor = old.anchors.get(oldIndex);
            int previous = old.previous[oldIndex];
            int predecessor = old.partner[previous == NONE ? anchor.parent() : previous];
            if (old.partner[oldIndex] == NONE && predecessor != NONE) {
                pairRuns(
                        old.unpairedRun(oldIndex),
                        now.unpairedRun(
                                previous == NONE ? now.firstChild(predecessor, anchor.kind()) : now.next[predecessor]));
            }
        }
    }

    /** Two runs that end at the same sibling are paired in order, for each kind that both have as many of. */
    private void pairRuns(IntList before, IntList after) {
        int oldEnd = before.removeInt(before.size() - 1);
        int newEnd = after.removeInt(after.size() - 1);
        if ((oldEnd == NONE ? NONE : old.partner[oldEnd]) != newEnd) {
            return;
        }
        for (Anchor.Kind kind : Arrays.copyOfRange(
                Anchor.Kind.values(), Anchor.Kind.CHOICE.ordinal(), Anchor.Kind.THREAD.ordinal() + 1)) {
            int[] oldIndices = ofKind(before, old, kind);
            int[] newIndices = ofKind(after, now, kind);
            for (int i = 0; i < oldIndices.length && oldIndices.length == newIndices.length; i++) {
                Anchor oldIndex = old.anchors.get(oldIndices[i]);
                Anchor newIndex = now.anchors.get(newIndices[i]);
                if (oldIndex.logic() == newIndex.logic()) {
                    pair(oldIndices[i], newIndices[i], new Identity(oldIndex).equals(new Identity(newIndex)));
                }
            }
        }
    }

    private static int[] ofKind(IntList run, AlignmentSide side, Anchor.Kind kind) {
        IntArrayList indices = new IntArrayList();
        for (int i = 0; i < run.size(); i++) {
            if (side.anchors.get(run.getInt(i)).kind() == kind) {
                indices.add(run.getInt(i));
            }
        }
        return indices.toIntArray();
    }
}
