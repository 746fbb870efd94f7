package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;

/** A parameter, written {@code x}, {@code ref x}, {@code -> x} or {@code ref -> x}. */
public record Parameter(Span span, Name name, boolean byReference, boolean divertTarget) implements Node {}
