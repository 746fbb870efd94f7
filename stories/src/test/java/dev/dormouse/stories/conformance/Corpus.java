package dev.dormouse.stories.conformance;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The stories that were recorded on inkle's own compiler and runtime. They lie beside the repository, not in it. */
public final class Corpus {
    private Corpus() {}

    /** The folder of every case. Without the corpus a test is skipped, or fails if the build is a CI run. */
    public static List<Path> cases() {
        Path shared =
                Path.of(System.getProperty("dormouse.root"), "..", "shared").normalize();
        if (!Files.isDirectory(shared.resolve("corpus"))) {
            assertNull(System.getenv("CI"), "a CI run needs the corpus at " + shared);
            assumeTrue(false, "there is no corpus at " + shared);
        }
        List<Path> cases = new ArrayList<>(casesIn(shared.resolve("corpus")));
        cases.addAll(casesIn(shared.resolve("reports")));
        return cases;
    }

    /** The folders under one that hold a recording. */
    public static List<Path> casesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> cases = files.filter(file -> file.endsWith("expected.json"))
                    .map(Path::getParent)
                    .sorted()
                    .toList();
            assertFalse(cases.isEmpty(), "there are no cases in " + folder);
            return cases;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Such as {@code lists/range}. */
    public static String nameOf(Path folder) {
        return folder.getParent().getFileName() + "/" + folder.getFileName();
    }
}
