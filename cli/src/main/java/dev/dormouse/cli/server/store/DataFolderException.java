package dev.dormouse.cli.server.store;

/** The folder of {@code --data} cannot be used. The message tells the operator why. */
public final class DataFolderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DataFolderException(String message) {
        super(message);
    }
}
