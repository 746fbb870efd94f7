package dev.dormouse.cli.console;

import dev.dormouse.runtime.internal.format.AtomicFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Files that the user names. What goes wrong is a {@link CommandFailure} that gives the name and the cause. */
public final class UserFiles {
    private UserFiles() {}

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw CommandFailure.badRequest(CliCode.UNREADABLE_FILE.error("this system cannot have a file named `"
                    + name + "`; if the name has letters beyond ASCII, use a UTF-8 locale"));
        }
    }

    public static CommandFailure unreadable(Path file, String reason) {
        return CommandFailure.badRequest(CliCode.UNREADABLE_FILE.error("cannot read `" + file + "`: " + reason));
    }

    public static CommandFailure unreadable(Path file, IOException cause) {
        return unreadable(file, reason(file, cause, "there is no such file"));
    }

    public static CommandFailure unwritable(Path file, String reason) {
        return CommandFailure.badRequest(CliCode.UNWRITABLE_FILE.error("cannot write `" + file + "`: " + reason));
    }

    public static CommandFailure unwritable(Path file, IOException cause) {
        return unwritable(file, reason(file, cause, "its folder does not exist"));
    }

    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Writes a file so that, whatever happens, it holds either all of the old content or all of the new. */
    public static void replace(Path file, byte[] content) {
        try {
            AtomicFile.replace(file, out -> out.write(content));
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    private static String reason(Path file, IOException cause, String ifMissing) {
        if (Files.isDirectory(file)) {
            return "it is a folder, not a file";
        } else if (cause instanceof NoSuchFileException) {
            return ifMissing;
        } else if (cause instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
            return refusal.getReason();
        }
        return String.valueOf(cause.getMessage());
    }
}
