package dev.dormouse.runtime.internal.save.outline;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the marks of a knot as it was with those it has now, surest first: by name, by being identical, by
 * {@link MatchScorer}, by lying in the same gap between pairs, and last by fainter evidence. A pair that could be wrong
 * is called a guess.
 */
public final class AnchorAlignment {
    /** The score that each round asks for. Good pairs go first, and then vouch for their neighbours. */
    private static final float[] ROUNDS = {7, 5.5f, 5.5f, 4.5f, 4.5f, 3.5f, 3.5f};

    /** Enough for a last guess at a count that has kept a neighbour, if no rival comes close. */
    private static final float FAINT_SCORE = 2;

    private static final float SURE_SCORE = 4.5f;
    private static final float SURE_CONTENT = 2;
    private static final float SURE_LEAD = 1;
    private static final float LEAST_LEAD = 0.25f;

    /** How many unpaired marks to try on either side of the expected one, which keeps a huge knot linear. */
    private static final int REACH = 200;

    private static final PairTest ANY_PAIR = (was, is) -> true;

    private interface PairTest {
        boolean test(int was, int is);
    }

    private record Identity(Anchor.Kind kind, int wording, long sequel, int prelude) {
        Identity(Anchor mark) {
            this(mark.kind(), mark.wording(), mark.sequel(), mark.prelude());
        }

        /** Whatever comes before it; null if it has too few words to go by. */
        static @Nullable Identity ofContent(Anchor mark) {
            boolean speaks = mark.words() != 0 && mark.sequel() != 0;
            return speaks ? new Identity(mark.kind(), mark.wording(), mark.sequel(), 0) : null;
        }
    }

    private final AlignmentSide old;
    private final AlignmentSide now;
    private final MatchScorer evidence;
    private final BitSet guesses = new BitSet();

    public AnchorAlignment(List<Anchor> oldMarks, List<Anchor> newMarks) {
        old = new AlignmentSide(oldMarks);
        now = new AlignmentSide(newMarks);
        evidence = new MatchScorer(old, now);
        pair(0, 0, true);
        pairUnique(mark -> mark.name().isEmpty() ? null : mark.name());
        pairUnique(Identity::new);
        pairUnique(Identity::ofContent);
        for (float least : ROUNDS) {
            pairByEvidence(least, LEAST_LEAD, ANY_PAIR);
        }
        pairInGaps();
        pairByEvidence(SURE_SCORE, 0, ANY_PAIR);
        pairByEvidence(FAINT_SCORE, SURE_LEAD, evidence::isCountInPlace);
    }

    /** The new mark for an old one, or {@link Bytecode#NONE} if it is gone. */
    public int partner(int was) {
        return old.partner[was];
    }

    public boolean isGuess(int was) {
        return guesses.get(was);
    }

    private void pair(int was, int is, boolean sure) {
        old.partner[was] = is;
        now.partner[is] = was;
        guesses.set(was, !sure);
        if (sure) {
            evidence.learn(was, is);
        }
    }

    private void pairUnique(Function<Anchor, @Nullable Object> key) {
        Map<Object, Integer> before = byKey(old, key);
        Map<Object, Integer> after = byKey(now, key);
        for (Map.Entry<Object, Integer> entry : before.entrySet()) {
            int was = entry.getValue();
            int is = after.getOrDefault(entry.getKey(), NONE);
            if (was != NONE && is != NONE) {
                pair(was, is, true);
            }
        }
    }

    /** A key that several unpaired marks have leads to {@code NONE}. */
    private static Map<Object, Integer> byKey(AlignmentSide side, Function<Anchor, @Nullable Object> key) {
        Map<Object, Integer> marks = new LinkedHashMap<>();
        for (int index : side.unpaired()) {
            Object found = key.apply(side.marks.get(index));
            if (found != null) {
                marks.put(found, marks.containsKey(found) ? NONE : index);
            }
        }
        return marks;
    }

    /** Pairs marks that are each other's best match, by some lead over any rival. */
    private void pairByEvidence(float least, float leastLead, PairTest allowed) {
        int[] before = old.unpaired();
        int[] after = now.unpaired();
        for (int rank = 0; rank < before.length; rank++) {
            int was = before[rank];
            int expected = (int) ((long) rank * after.length / before.length);
            int best = NONE;
            float score = 0;
            float rival = 0;
            for (int i = Math.max(0, expected - REACH); i < Math.min(after.length, expected + REACH); i++) {
                float total = now.partner[after[i]] == NONE ? evidence.total(was, after[i]) : 0;
                rival = Math.max(rival, Math.min(total, score));
                best = total > score ? after[i] : best;
                score = Math.max(score, total);
            }
            if (score >= least) {
                float lead = score - Math.max(rival, bestOtherClaim(before, rank, best));
                if (lead >= leastLead && allowed.test(was, best)) {
                    boolean strong = score >= SURE_SCORE && evidence.content(was, best) >= SURE_CONTENT;
                    pair(was, best, strong && lead >= SURE_LEAD && !evidence.isContradicted(was, best));
                }
            }
        }
    }

    private float bestOtherClaim(int[] before, int rank, int is) {
        float best = 0;
        for (int i = Math.max(0, rank - REACH); i < Math.min(before.length, rank + REACH); i++) {
            if (i != rank && old.partner[before[i]] == NONE) {
                best = Math.max(best, evidence.total(before[i], is));
            }
        }
        return best;
    }

    /** A parent comes before its children, so one sweep does for a tree that was rewritten from top to bottom. */
    private void pairInGaps() {
        for (int was : old.unpaired()) {
            Anchor mark = old.marks.get(was);
            int previous = old.previous[was];
            int anchor = old.partner[previous == NONE ? mark.parent() : previous];
            if (old.partner[was] == NONE && anchor != NONE) {
                pairRuns(
                        old.unpairedRun(was),
                        now.unpairedRun(previous == NONE ? now.firstChild(anchor, mark.kind()) : now.next[anchor]));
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
        for (Anchor.Kind kind : EnumSet.range(Anchor.Kind.CHOICE, Anchor.Kind.THREAD)) {
            int[] were = before.intStream()
                    .filter(i -> old.marks.get(i).kind() == kind)
                    .toArray();
            int[] are = after.intStream()
                    .filter(i -> now.marks.get(i).kind() == kind)
                    .toArray();
            for (int i = 0; i < were.length && were.length == are.length; i++) {
                Anchor was = old.marks.get(were[i]);
                Anchor is = now.marks.get(are[i]);
                if (was.logic() == is.logic()) {
                    pair(were[i], are[i], new Identity(was).equals(new Identity(is)));
                }
            }
        }
    }
}
