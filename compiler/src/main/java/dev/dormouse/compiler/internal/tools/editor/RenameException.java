package dev.dormouse.compiler.internal.tools.editor;

/** A rename that would break the story or change its meaning. The message tells the writer why. */
public final class RenameException extends Exception {
    private static final long serialVersionUID = 1L;

    RenameException(String message) {
        super(message);
    }
}
