package dev.dormouse.runtime.internal.save.outline;

/**
 * Identifies one part of a knot without using an address. Saves hold anchors, so their meaning must never change.
 *
 * @param name its path within the knot; empty if it has none
 * @param parent an earlier anchor: the choice, stitch or knot that it stands in. The first anchor is its own parent.
 * @param wording a hash of its own words: a choice's text, a sleep's condition, a call's target
 * @param words a sketch of the same, which stays similar when they are reworded
 * @param following a sketch of the words that come next
 * @param preceding a hash of the line before it
 * @param logic for a choice, a hash of what it tests, sets and diverts to
 * @param joined for a line, whether the flow comes straight to it from the anchor before
 */
public record Anchor(
        Kind kind,
        String name,
        int parent,
        int wording,
        long words,
        long following,
        int preceding,
        int logic,
        boolean joined) {

    /** The first four have visit counts. The rest are resume points, which only a flow's position refers to. */
    public enum Kind {
        SECTION('k', "knot or stitch"),
        GATHER('g', "gather"),
        CHOICE('c', "choice"),
        SEQUENCE('q', "sequence"),
        LINE('l', "line"),
        SLEEP('s', "sleep"),
        CALL('f', "call"),
        TUNNEL('t', "tunnel"),
        THREAD('h', "thread"),
        INTERRUPT('i', "interrupt");

        final char letter;
        private final String noun;

        Kind(char letter, String noun) {
            this.letter = letter;
            this.noun = noun;
        }

        public String noun() {
            return noun;
        }

        boolean isResumePoint() {
            return compareTo(LINE) >= 0;
        }
    }
}
