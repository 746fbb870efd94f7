package dev.dormouse.runtime.internal.sync.wire;

/** Bytes that break the protocol, or the format of a room's records. The message says how. */
public final class MalformedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public MalformedException(String message) {
        super(message);
    }
}
