package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;

/**
 * A part of a story, with its position in the source.
 *
 * <p>Nodes are records, so equality is deep and slow: keep them in identity maps. The parser bounds the depth of the
 * tree, so passes over it may recurse.
 */
public interface Node {
    Span span();
}
