package dev.dormouse.cli.command;

import dev.dormouse.cli.console.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder that lasts as long as one command. */
record TemporaryFolder(Path path) {
    static TemporaryFolder create() {
        try {
            return new TemporaryFolder(Files.createTempDirectory("dormouse"));
        } catch (IOException e) {
            throw UserFiles.unwritable(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    /** Returns whether all of it could be deleted. */
    boolean delete() {
        try (Stream<Path> paths = Files.walk(path)) {
            for (Path each : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(each);
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
