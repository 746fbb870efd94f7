package dev.dormouse.cli.server.store;

/** A folder or database cannot be opened. The message tells the operator why. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StorageException(String message) {
        super(message);
    }
}
