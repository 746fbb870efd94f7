package dev.dormouse.compiler.internal.names;

import dev.dormouse.compiler.internal.syntax.Path;
import org.jspecify.annotations.Nullable;

/** The two divert targets that are no place. */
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
