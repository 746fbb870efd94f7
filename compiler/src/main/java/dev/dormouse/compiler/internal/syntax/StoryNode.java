package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;

/**
 * A main file with all that it includes.
 *
 * @param weave what comes before the first knot. As in ink, it ends with an unwritten gather of depth 1 that holds
 *     {@code -> DONE}. Each {@code INCLUDE} of a file that is not empty has become that file's own opening weave (if it
 *     has one) and a line end.
 * @param sections the knots, and stitches outside any knot: those of the main file, then those of each included file
 */
public record StoryNode(Span span, Weave weave, List<SectionNode> sections) implements Node {}
