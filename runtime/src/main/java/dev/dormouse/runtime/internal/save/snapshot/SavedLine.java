package dev.dormouse.runtime.internal.save.snapshot;

import dev.dormouse.runtime.internal.program.Bytecode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last line that the host was given, in the source's language.
 *
 * @param address of its first words, or {@link Bytecode#NONE}
 * @param everyone with the rest, its audience
 */
public record SavedLine(
        String flow,
        String text,
        List<String> tags,
        boolean endsWithNewline,
        int address,
        boolean everyone,
        List<String> players,
        @Nullable String except,
        List<String> channels) {
    public SavedLine withoutAddress() {
        return new SavedLine(flow, text, tags, endsWithNewline, Bytecode.NONE, everyone, players, except, channels);
    }
}
