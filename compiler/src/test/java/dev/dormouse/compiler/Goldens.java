package dev.dormouse.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Files that hold what a test should print. {@code -Dgolden.update} rewrites them, to be reviewed as a diff. */
public final class Goldens {
    private Goldens() {}

    /** The files with one ending in a folder of the test resources, as they are in the source tree. */
    public static List<Path> list(String folder, String ending) throws IOException {
        Path root = Path.of(System.getProperty("dormouse.root"), "compiler/src/test/resources", folder);
        try (Stream<Path> files = Files.list(root)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    public static void check(Path golden, String actual) throws IOException {
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(golden, actual);
        }
        assertEquals(read(golden), actual, golden.getFileName() + " differs; -Dgolden.update rewrites it");
    }

    /** Reads a file, whichever line ends it was checked out with. */
    public static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
