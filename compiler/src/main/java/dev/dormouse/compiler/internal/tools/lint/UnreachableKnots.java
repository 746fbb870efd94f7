package dev.dormouse.compiler.internal.tools.lint;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import java.util.BitSet;

/** Finds the knots and stitches that nothing leads to. */
final class UnreachableKnots {
    private final Bytecode bytecode;
    private final RowInference inference;
    private final BitSet reached;

    UnreachableKnots(WriterAnalysis writerAnalysis, BitSet reached) {
        bytecode = writerAnalysis.bytecode();
        inference = writerAnalysis.inference();
        this.reached = reached;
    }

    void check(LintReporter warnings) {
        BitSet entered = enteredPlaces();
        for (int index = 0; index < bytecode.places().size(); index++) {
            Place place = bytecode.places().get(index);
            boolean stitch = place.kind() == Place.Kind.STITCH;
            // A stitch may appear outside any knot. The stitches of an unreachable knot are not reported separately.
            boolean outermost = place.parent() == NONE || entered.get(place.parent());
            if (!entered.get(index) && outermost && (stitch || place.kind() == Place.Kind.KNOT)) {
                warnings.add(
                        LintCode.UNREACHABLE_KNOT,
                        bytecode.sourceMap().at(place.address()),
                        place.path().substring(place.path().lastIndexOf('.') + 1),
                        "the story can never reach the " + (stitch ? "stitch" : "knot") + " `" + place.path() + "`",
                        "add a `-> " + place.path() + "` somewhere that it does reach");
            }
        }
    }

    /** A knot counts as entered if one of its stitches or labels is. */
    private BitSet enteredPlaces() {
        BitSet scopes = new BitSet();
        for (int address = reached.nextSetBit(0); address >= 0; ) {
            int scope = inference.scopeOf(address);
            scopes.set(scope);
            address = reached.nextSetBit(bytecode.endOfScope(scope));
        }
        BitSet entered = new BitSet();
        for (int index = 0; index < bytecode.places().size(); index++) {
            Place place = bytecode.places().get(index);
            if (scopes.get(inference.scopeOf(place.address()))) {
                entered.set(index);
                if (place.parent() != NONE) {
                    entered.set(place.parent());
                }
            }
        }
        return entered;
    }
}
