package dev.dormouse.compiler.internal.names;

import dev.dormouse.compiler.internal.syntax.Path;
import org.jspecify.annotations.Nullable;

/** {@code END} and {@code DONE}: the two divert targets that end a flow or thread instead of naming a place. */
public enum TerminalTarget implements Referent {
    END,
    DONE;

    public static @Nullable TerminalTarget of(Path path) {
        return switch (path.text()) {
            case "END" -> END;
            case "DONE" -> DONE;
            default -> null;
        };
    }
}
