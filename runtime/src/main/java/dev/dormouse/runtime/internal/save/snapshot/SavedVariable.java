package dev.dormouse.runtime.internal.save.snapshot;

/** A global or a temp, with its value. */
public record SavedVariable(String name, SavedValue value) {}
