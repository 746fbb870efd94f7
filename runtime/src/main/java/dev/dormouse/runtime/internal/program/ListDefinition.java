package dev.dormouse.runtime.internal.program;

import java.util.List;

/** A {@code LIST}. Items are numbered across the whole program, in the order of the definitions. */
public record ListDefinition(String name, List<String> items, int[] values) {}
