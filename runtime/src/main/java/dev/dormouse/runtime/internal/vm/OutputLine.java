package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.language.UnitTrace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished line, or the text of a choice.
 *
 * @param address the instruction that gave its first words
 * @param trace what it was made of; null if that is just the unit at its address
 */
public record OutputLine(
        String text,
        List<String> tags,
        boolean endsWithNewline,
        int address,
        @Nullable UnitTrace trace) {}
