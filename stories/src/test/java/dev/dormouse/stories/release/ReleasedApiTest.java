package dev.dormouse.stories.release;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Programs written against the last release keep compiling and running. At a release, {@code -DrenewApi} adds what is
 * new to the signature files. Nothing else should change them.
 */
class ReleasedApiTest {
    private static final Path ROOT = Path.of(System.getProperty("dormouse.root"));

    @ParameterizedTest
    @ValueSource(strings = {"runtime", "compiler"})
    void nothingReleasedIsBroken(String module) throws IOException, ReflectiveOperationException {
        Path file = ROOT.resolve("stories/src/test/resources/release/" + module + "-api.txt");
        List<String> released = Files.readAllLines(file);
        SortedSet<String> today = ApiSignature.of(
                ROOT.resolve(module + "/src/main/java"),
                "dev.dormouse." + module,
                getClass().getClassLoader());
        List<String> broken = ApiSignature.broken(released, today);

        assertFalse(released.isEmpty(), file + " is empty");
        assertTrue(broken.isEmpty(), () -> "the release promised what no longer holds:\n" + String.join("\n", broken));
        if (Boolean.getBoolean("renewApi")) {
            Files.write(file, today);
        }
    }
}
