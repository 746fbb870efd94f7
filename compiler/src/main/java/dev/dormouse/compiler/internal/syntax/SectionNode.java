package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;

/**
 * A knot, a stitch or a function. Its span is its heading.
 *
 * @param weave what comes before the first stitch; empty if a stitch follows the heading at once
 */
public record SectionNode(
        Span span,
        Kind kind,
        boolean function,
        Name name,
        List<Parameter> parameters,
        Weave weave,
        List<SectionNode> stitches)
        implements Node {

    /** How the heading is written: {@code == knot} or {@code = stitch}. */
    public enum Kind {
        KNOT,
        STITCH
    }
}
