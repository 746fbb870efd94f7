package dev.dormouse.cli.server;

/** The server cannot listen on its address. The message tells the operator why. */
public final class ListenException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ListenException(String message) {
        super(message);
    }
}
