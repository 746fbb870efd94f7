package dev.dormouse.stories.conformance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Maven runs this with the standalone jar in the place of the runtime. */
class StandaloneJarIT {
    private static Path jar;

    @BeforeAll
    static void findJar() throws URISyntaxException {
        jar = Path.of(Program.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        assertTrue(jar.toString().endsWith("-standalone.jar"), "the runtime comes from " + jar);
    }

    @TestFactory
    Stream<DynamicTest> corpusPlaysAsInInk() {
        return Corpus.cases().stream()
                .map(folder -> dynamicTest(Corpus.nameOf(folder), () -> ConformanceTest.check(folder, Form.DORM)));
    }

    @Test
    void savesWork(@TempDir Path folder) throws IOException {
        String source = "VAR x = 1.5\n~ x = x * 3\nCafé.\n* Go\n  {x}\n  -> END\n";
        Story story = InkCompiler.compileText(source).program().start(1);
        story.nextLines(line -> {});
        story.save(folder.resolve("save.json"));

        Story edited =
                InkCompiler.compileText("A new line.\n" + source).program().start(1);
        assertTrue(edited.load(folder.resolve("save.json")).storyChanged());
        assertEquals(Value.of(4.5), edited.get("x"));
        assertEquals("Go", edited.choices().get(0).text());
        String cut = story.save().substring(0, 60);
        assertEquals(
                SaveException.Reason.TRUNCATED,
                assertThrows(SaveException.class, () -> edited.load(cut)).reason());
    }

    /** The compiler brings both libraries to this test's class path, so playing alone would not show a leak. */
    @Test
    void needsNoOtherJarAndClashesWithNone() throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class")) {
                    assertTrue(name.startsWith("dev/dormouse/runtime/"), name);
                    String bytes = new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1);
                    assertFalse(bytes.contains("it/unimi/") || bytes.contains("com/fasterxml/"), name);
                }
            }
        }
    }

    @Test
    void carriesTheLicences() throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (String name : List.of("NOTICE", "Dormouse-LICENSE", "jackson-LICENSE", "jackson-NOTICE")) {
                assertNotNull(zip.getEntry("META-INF/dormouse/" + name), name);
            }
        }
    }
}
