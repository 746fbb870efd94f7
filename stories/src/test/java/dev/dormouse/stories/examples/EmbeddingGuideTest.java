package dev.dormouse.stories.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.core.JsonFactory;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import it.unimi.dsi.fastutil.Hash;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the guide's examples as a game would: with the runtime, and without the compiler or ANTLR. */
class EmbeddingGuideTest {
    private static final Path DOCS = Path.of(System.getProperty("dormouse.root"), "docs/games");
    private static final Path GUIDE = DOCS.resolve("embedding.md");
    private static final String RUNTIME_ALONE = Stream.of(Program.class, Hash.class, JsonFactory.class, Nullable.class)
            .map(EmbeddingGuideTest::locate)
            .collect(Collectors.joining(File.pathSeparator));

    @TempDir
    Path folder;

    @Test
    void eachExamplePrintsWhatTheGuideShows() throws Exception {
        assertEquals(String.join("", blocks(GUIDE, "text")), runExamplesOf(GUIDE));
    }

    @Test
    void theExampleOnSavesWritesASaveThatLoads() throws Exception {
        assertEquals("", runExamplesOf(DOCS.resolve("saves.md")));

        Story story = Program.read(folder.resolve("inn.dorm")).start(0);
        assertEquals(List.of(), story.load(folder.resolve("slot1.json")).notes());
    }

    @Test
    void theVillagePrintsWhatItsPageShows() throws Exception {
        Path village = DOCS.resolve("village");
        compileStory("village.ink", Files.readString(village.resolve("village.ink")));

        assertEquals(
                blocks(village.resolve("README.md"), "text").get(0),
                run(village.resolve("src/main/java/village/Village.java"), "village.Village", "village.dorm"));
    }

    /** Each starts afresh, on the guide's story. */
    private String runExamplesOf(Path page) throws IOException, InterruptedException {
        compileStory("inn.ink", blocks(GUIDE, "ink file=inn.ink").get(0));
        StringBuilder source = new StringBuilder("""
                import dev.dormouse.runtime.*;
                import java.nio.file.Path;
                import java.time.Duration;
                import java.util.List;
                import java.util.concurrent.CompletableFuture;
                public class Guide { public static void main(String[] unused) throws Exception {
                """);
        for (String example : blocks(page, "java")) {
            String start = "Story story = Program.read(Path.of(\"inn.dorm\")).start(0);\n";
            source.append("{\n" + (example.startsWith("Story story") ? "" : start) + example + "}\n");
        }
        return run(Files.writeString(folder.resolve("Guide.java"), source + "}}"), "Guide");
    }

    private static List<String> blocks(Path page, String kind) throws IOException {
        List<String> blocks = Pattern.compile("(?ms)^```" + kind + "\n(.*?)^```$")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertFalse(blocks.isEmpty(), page + " has no " + kind);
        return blocks;
    }

    private void compileStory(String name, String source) throws IOException {
        Program program = InkCompiler.compile(Files.writeString(folder.resolve(name), source))
                .program();
        try (OutputStream out = Files.newOutputStream(folder.resolve(name.replace(".ink", ".dorm")))) {
            program.write(out);
        }
    }

    private String run(Path source, String... mainAndArguments) throws IOException, InterruptedException {
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", RUNTIME_ALONE, "-d", folder.toString(), source.toString()));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                RUNTIME_ALONE + File.pathSeparator + folder));
        command.addAll(List.of(mainAndArguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), printed);
        return printed.replace(System.lineSeparator(), "\n");
    }

    private static String locate(Class<?> type) {
        String address =
                type.getProtectionDomain().getCodeSource().getLocation().toString();
        return Path.of(URI.create(address)).toString();
    }
}
