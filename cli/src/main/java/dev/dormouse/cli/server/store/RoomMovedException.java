package dev.dormouse.cli.server.store;

import java.io.IOException;

/** This server may not write the room any more. Its players should connect again, to reach whoever may. */
public final class RoomMovedException extends IOException {
    private static final long serialVersionUID = 1;

    public RoomMovedException(String message) {
        super(message);
    }
}
