package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;

/** One word that names something. */
public record Name(Span span, String text) implements Node {}
