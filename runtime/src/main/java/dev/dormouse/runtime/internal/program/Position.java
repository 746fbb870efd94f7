package dev.dormouse.runtime.internal.program;

/** A position in the source. Line and column count from 1, and are 0 in a story that was imported without them. */
public record Position(String file, int line, int column) {}
