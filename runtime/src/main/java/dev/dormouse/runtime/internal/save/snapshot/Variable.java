package dev.dormouse.runtime.internal.save.snapshot;

/** A global or a temp, with its value. */
public record Variable(String name, SavedValue value) {}
