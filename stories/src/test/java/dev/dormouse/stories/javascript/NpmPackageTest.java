package dev.dormouse.stories.javascript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import dev.dormouse.stories.conformance.Corpus;
import dev.dormouse.stories.conformance.Form;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs the npm package outside the checkout, and has Node repeat what the JVM did. */
class NpmPackageTest {
    private static final Path STORIES = Path.of(System.getProperty("dormouse.root"), "stories");
    private static final int WORLDS = 150;

    @TempDir
    static Path project;

    @BeforeAll
    static void install() throws Exception {
        String archive = System.getProperty("dormouse.npmPackage");
        requireInCi(archive != null, "the npm package is not built under -Dquick");
        Files.writeString(project.resolve("package.json"), "{}");
        try {
            run("npm", "install", "--offline", "--no-audit", "--no-fund", archive);
        } catch (IOException e) {
            requireInCi(false, "npm cannot be run: " + e.getMessage());
        }
        for (String script : List.of("replay.mjs", "api.mjs")) {
            Files.writeString(project.resolve(script), resource(script));
        }
    }

    @Test
    void corpusPlaysAsOnTheJvm() throws Exception {
        List<Session> sessions = new ArrayList<>();
        for (Path folder : Corpus.cases()) {
            Path source = folder.resolve("story.ink");
            if (Form.INK_JSON.existsFor(source)) {
                sessions.add(new Session(Corpus.nameOf(folder), Form.DORM.load(source)).read(30));
            }
        }
        replay(sessions);
    }

    @Test
    void ourStoriesPlayAsOnTheJvm() throws Exception {
        List<Session> sessions = new ArrayList<>();
        for (String folder : List.of("ink", "src/test/resources/language")) {
            try (Stream<Path> files = Files.walk(STORIES.resolve(folder))) {
                for (Path file : files.filter(path -> path.toString().endsWith(".ink"))
                        .sorted()
                        .toList()) {
                    Compilation compilation = InkCompiler.compile(file);
                    if (compilation.succeeded()) {
                        String name = STORIES.relativize(file).toString();
                        sessions.add(new Session(name, compilation.program()).read(4));
                        sessions.add(new Session(name + " by ticks", compilation.program()).tick(5));
                    }
                }
            }
        }
        replay(sessions);
    }

    @Test
    void generatedWorldsPlayAsOnTheJvm() throws Exception {
        List<Session> sessions = new ArrayList<>();
        Random random = new Random(Long.getLong("seed", 1));
        var generator = new Scenarios().get().generator(WORLDS);
        for (int i = 0; i < WORLDS; i++) {
            sessions.add(
                    new Session("world " + i, generator.next(random).value().compile()).tick(15));
        }
        replay(sessions);
    }

    @Test
    void numbersAreTheJvms() throws Exception {
        replay(List.of(new Session("numbers", compile(resource("numbers.ink"))).read(400)));
    }

    @Test
    void editedDamagedAndInkSavesLoadAsOnTheJvm() throws Exception {
        List<Session> sessions = new ArrayList<>();
        for (Path folder : Corpus.cases()) {
            Path file = folder.resolve("story.ink");
            if (folder.getFileName().toString().contains("intercept") && Files.exists(file)) {
                String source = Files.readString(file);
                Program program = compile(source);
                String save = new Session("before", program).read(9).save();
                Program edited = compile(source.replace("the ", "that 漢 ").replace("harris", "harrison"));
                sessions.add(new Session("edited", edited).load(save).read(9));
                for (int at = 0; at < 600; at += 60) {
                    sessions.add(new Session("cut at " + at, program).load(save.substring(0, at)));
                    sessions.add(new Session("damaged at " + at, program)
                            .load(save.substring(0, at) + "7" + save.substring(at + 1)));
                }
                var peer = new com.bladecoder.ink.runtime.Story(Files.readString(folder.resolve("story.ink.json")));
                peer.continueMaximally();
                sessions.add(new Session("ink's save", program)
                        .load(peer.getState().toJson())
                        .read(9));
            }
        }
        replay(sessions, "dormouse/ink-saves");
    }

    @Test
    void jsonIsReadAndWrittenAsOnTheJvm() throws Exception {
        Program program = compile("VAR text = \"marker\"\n- (again) {text}\n+ [On] -> again\n");
        String save = new Session("before", program).read(1).save();
        List<Session> sessions = new ArrayList<>();
        List<String> values = List.of(
                "\"\\u0000\\b\\t\\n\\f\\r\\u001f \\\"\\\\\\/[]\\u007f\\u00e9é\\ud83d😀\\ufeff\"",
                " \t\r\n-0 ",
                "1.0",
                "1e2",
                "2147483648",
                "-9223372036854775809",
                "true",
                "null",
                "[]",
                "{\"float\":\"16777217.0000000000000000001\"}",
                "{\"float\":\"-16777217.0000000000000000001\"}",
                "{\"float\":\"16777217\"}",
                "{\"float\":\"1e-45\"}",
                "{\"float\":\"2097152.25\"}",
                "{\"a/b~\":1}");
        for (String value : values) {
            String edited = save.replaceFirst(
                    "(?<=\"text\":)(\"marker\"|\\{[^}]*marker[^}]*})", Matcher.quoteReplacement(value));
            assertNotEquals(save, edited);
            sessions.add(new Session(value, program).load(edited).read(1));
        }
        sessions.add(new Session("the host's part", program)
                .load("{\"host\":{\"a\":[1,{},\"]\"]}," + save.substring(1))
                .read(1));
        for (int end = 0; end < save.length(); end++) {
            sessions.add(new Session("cut at " + end, program).load(save.substring(0, end)));
        }
        replay(sessions);
    }

    @Test
    void moduleIsUnder150KilobytesGzipped() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            Files.copy(project.resolve("node_modules/dormouse/dormouse.js"), out);
        }
        assertTrue(zipped.size() <= 150_000, zipped.size() + " bytes");
    }

    @Test
    void apiWorksAsItsTypesSay() throws Exception {
        ApiFixtures.write(resource("api.ink"), project);
        run("node", "api.mjs");
    }

    private static void replay(List<Session> sessions) throws Exception {
        replay(sessions, "dormouse");
    }

    private static void replay(List<Session> sessions, String module) throws Exception {
        assertTrue(sessions.size() > 0, "there is nothing to replay");
        JsonMapper.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build()
                .writeValue(
                        project.resolve("recordings.json").toFile(),
                        sessions.stream().map(Session::recording).toList());
        String printed = run("node", "replay.mjs", "recordings.json", module);
        assertEquals(sessions.size() + " recordings match", printed.strip());
        System.out.print(printed);
    }

    private static Program compile(String source) {
        return InkCompiler.compileText(source).program();
    }

    private static String run(String... command) throws IOException, InterruptedException {
        Path output = project.resolve("output.txt");
        Process process = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertTrue(process.waitFor(10, TimeUnit.MINUTES), command[0] + " never ended");
            String printed = Files.readString(output);
            assertEquals(0, process.exitValue(), printed);
            return printed;
        } finally {
            process.destroyForcibly();
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = NpmPackageTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static void requireInCi(boolean present, String problem) {
        if (!present) {
            assertNull(System.getenv("CI"), problem);
        }
        assumeTrue(present, problem);
    }
}
