package dev.dormouse.runtime.internal.save.outline;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;

/**
 * Pairs the anchors of a knot that reads the same as it did, although its code differs. A story's source and its ink
 * JSON differ in just that way, and twins that content cannot tell apart are then certain from their order.
 */
final class SameOrder {
    /** The old anchors that were paired, and their partners. */
    final IntList before = new IntArrayList();

    final IntList after = new IntArrayList();

    private final List<Anchor> old;
    private final List<Anchor> now;

    SameOrder(List<Anchor> old, List<Anchor> now) {
        this.old = old;
        this.now = now;
        pairIfSame(choicesAndSequences(old), choicesAndSequences(now));
        IntList oldPoints = resumePoints(old);
        IntList newPoints = resumePoints(now);
        if (pairIfSame(oldPoints, newPoints)) {
            pairBlankLines(firstResumePoint(old), firstResumePoint(now));
            for (int i = 0; i < oldPoints.size(); i++) {
                pairBlankLines(oldPoints.getInt(i) + 1, newPoints.getInt(i) + 1);
            }
        }
    }

    private static IntList choicesAndSequences(List<Anchor> anchors) {
        IntList found = new IntArrayList();
        for (int i = 0; i < anchors.size(); i++) {
            if (anchors.get(i).kind() == Anchor.Kind.CHOICE || anchors.get(i).kind() == Anchor.Kind.SEQUENCE) {
                found.add(i);
            }
        }
        return found;
    }

    /** Blank lines are left out, as the compiler drops some that the JSON keeps. */
    private static IntList resumePoints(List<Anchor> anchors) {
        IntList found = new IntArrayList();
        for (int i = firstResumePoint(anchors); i < anchors.size(); i++) {
            if (!isBlankLine(anchors, i)) {
                found.add(i);
            }
        }
        return found;
    }

    private static int firstResumePoint(List<Anchor> anchors) {
        int first = 0;
        while (first < anchors.size() && !anchors.get(first).kind().isResumePoint()) {
            first++;
        }
        return first;
    }

    private static boolean isBlankLine(List<Anchor> anchors, int index) {
        return index < anchors.size()
                && anchors.get(index).kind() == Anchor.Kind.LINE
                && anchors.get(index).words() == 0;
    }

    private boolean pairIfSame(IntList oldIndices, IntList newIndices) {
        boolean same = oldIndices.size() == newIndices.size();
        for (int i = 0; same && i < oldIndices.size(); i++) {
            same = isSame(old.get(oldIndices.getInt(i)), now.get(newIndices.getInt(i)));
        }
        if (same) {
            before.addAll(oldIndices);
            after.addAll(newIndices);
        }
        return same;
    }

    private boolean isSame(Anchor was, Anchor is) {
        if (was.kind() != is.kind() || was.wording() != is.wording()) {
            return false;
        } else if (was.kind().isResumePoint()) {
            return old.get(was.parent()).name().equals(now.get(is.parent()).name());
        }
        // A save need not hold the knot's lines, so only these show that two choices have not changed places.
        return was.following() == is.following() && was.logic() == is.logic() && was.preceding() == is.preceding();
    }

    /** Pairs two runs of blank lines. If they differ in length, only the first of each is certain. */
    private void pairBlankLines(int oldStart, int newStart) {
        int shared = 0;
        while (isBlankLine(old, oldStart + shared) && isBlankLine(now, newStart + shared)) {
            shared++;
        }
        boolean sameLength = !isBlankLine(old, oldStart + shared) && !isBlankLine(now, newStart + shared);
        for (int i = 0; i < (sameLength ? shared : Math.min(shared, 1)); i++) {
            before.add(oldStart + i);
            after.add(newStart + i);
        }
    }
}
