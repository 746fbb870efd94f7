package dev.dormouse.runtime.internal.sync.client;

import dev.dormouse.runtime.internal.sync.wire.Patch;
import org.jspecify.annotations.Nullable;

/** Puts the patch bodies of one link back in order, and drops the repeats. */
final class ReceiveWindow {
    private final Patch.@Nullable Body[] buffered = new Patch.Body[Patch.WINDOW];
    private long next;
    private long arrived;

    /** The low 16 bits of the number of the first body that has not been taken. */
    int next() {
        return (int) next & 0xFFFF;
    }

    /** Bit n is set if body {@code next() + n} is here. */
    long arrived() {
        return arrived;
    }

    void add(Patch.Body body) {
        int ahead = (body.number() - next()) & 0xFFFF;
        if (ahead < Patch.WINDOW) {
            buffered[(int) ((next + ahead) % Patch.WINDOW)] = body;
            arrived |= 1L << ahead;
        }
    }

    /** Takes the next body in order, if it has come. */
    Patch.@Nullable Body poll() {
        int slot = (int) (next % Patch.WINDOW);
        Patch.Body body = buffered[slot];
        if (body != null) {
            buffered[slot] = null;
            arrived >>= 1;
            next++;
        }
        return body;
    }
}
