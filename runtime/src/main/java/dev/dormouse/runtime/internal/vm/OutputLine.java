package dev.dormouse.runtime.internal.vm;

import java.util.List;

/**
 * A finished line, or the text of a choice.
 *
 * @param address the instruction that gave its first words
 */
public record OutputLine(String text, List<String> tags, boolean endsWithNewline, int address) {}
