package dev.dormouse.runtime.internal.program;

/**
 * An {@code EXTERNAL} declaration.
 *
 * @param fallback the place of the ink function of that name, or {@link Bytecode#NONE}
 */
public record External(String name, int parameters, int fallback, Position position) {}
