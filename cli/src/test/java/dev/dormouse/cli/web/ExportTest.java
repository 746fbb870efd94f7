package dev.dormouse.cli.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.console.ExportCode;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that {@code dormouse export} writes, and those that it leaves alone. */
public class ExportTest {
    private static final List<String> FILES = List.of(
            "custom.css",
            "custom.js",
            "dormouse-files/icon.svg",
            "dormouse-files/media/map.png",
            "dormouse-files/page.js",
            "dormouse-files/runtime.js",
            "dormouse-files/story.js",
            "dormouse-files/style.css",
            "index.html");

    @TempDir
    Path folder;

    private Path story;
    private Path site;

    @BeforeAll
    public static void requireRuntime() {
        if (WebExport.class.getClassLoader().getResource(WebExport.RUNTIME) == null) {
            assertNull(System.getenv("CI"), "a CI run builds the runtime for browsers");
            assumeTrue(false, "export is not tested, since a quick build has no runtime for browsers");
        }
    }

    @BeforeEach
    void writeStory() throws IOException {
        story = Files.writeString(folder.resolve("tale.ink"), "Hello. # IMAGE: map.png\n");
        Files.writeString(folder.resolve("map.png"), "map");
        Files.writeString(folder.resolve("private.png"), "private");
        site = folder.resolve("out/site");
    }

    private static Map<String, String> contents(Path root) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                contents.put(
                        root.relativize(file).toString().replace('\\', '/'),
                        Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    private Outcome export(Path target) {
        return Outcome.of("", "export", story, "-o", target);
    }

    @Test
    void nextExportKeepsTheWritersFilesAndDropsWhatIsNoLongerNamed() throws IOException {
        assertEquals(new Outcome(0, site.resolve("index.html") + "\n", ""), export(site));
        assertEquals(FILES, List.copyOf(contents(site).keySet()));
        Files.writeString(site.resolve("custom.css"), "mine");
        Files.writeString(site.resolve("font.woff2"), "font");
        Files.writeString(story, "Hello. # IMAGE: gone.png\n");

        assertTrue(export(site).err().contains("C0901"));

        Map<String, String> after = contents(site);
        assertEquals("mine", after.get("custom.css"));
        assertEquals("font", after.get("font.woff2"));
        assertFalse(after.containsKey("dormouse-files/media/map.png"));
    }

    @Test
    void zipHasThePageAtItsTopAndKeepsTheWritersScript() throws IOException {
        Path zip = folder.resolve("tale.zip");
        Path script = Files.writeString(folder.resolve("mine.js"), "// mine");
        assertEquals(
                0,
                Outcome.of("", "export", story, "-o", zip, "--script", script).status());
        assertEquals(0, export(zip).status());

        try (FileSystem entries = FileSystems.newFileSystem(zip)) {
            Map<String, String> contents = contents(entries.getPath("/"));
            assertEquals(FILES, List.copyOf(contents.keySet()));
            assertEquals("// mine", contents.get("custom.js"));
        }
    }

    @Test
    void failureLeavesAnEarlierExportAsItWas() throws IOException {
        Path zip = folder.resolve("out/tale.zip");
        export(site);
        export(zip);
        Map<String, String> before = contents(folder.resolve("out"));
        Files.writeString(story, "Changed. # IMAGE: map.png\n");
        Program program = StoryFile.open(story).program();
        WebExport halfway = new WebExport(program, "tale.ink", StoryMedia.of(program, story));
        Files.delete(folder.resolve("map.png"));
        Files.writeString(story, "-> nowhere\n");

        assertThrows(IOException.class, () -> ExportFolder.write(halfway, Map.of(), site));
        assertThrows(IOException.class, () -> ExportZip.write(halfway, Map.of(), zip));
        assertEquals(1, export(site).status());
        assertEquals(1, export(zip).status());

        assertEquals(before, contents(folder.resolve("out")));
    }

    @Test
    void whatIsNotAnExportIsNeverReplaced() throws IOException {
        Files.writeString(folder.resolve("index.html"), "home");
        Path zip = Files.writeString(folder.resolve("photos.zip"), "photos");
        Map<String, String> before = contents(folder);

        assertTrue(export(folder).err().contains("C0903"));
        assertTrue(export(zip).err().contains("C0903"));
        assertTrue(export(story).err().contains("it is a file, not a folder"));

        assertEquals(before, contents(folder));
    }

    @Test
    void manualHasEveryCode() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("dormouse.root"), "docs/writers/web-page.md"));
        for (ExportCode code : ExportCode.values()) {
            assertTrue(manual.contains("| " + code.id() + " |"), code.id());
        }
    }
}
