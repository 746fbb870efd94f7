package dev.dormouse.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.console.ExportCode;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.format.AtomicFile.Content;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.program.Global;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** What an exported story consists of. Everything is a classic script, since a page opened from disk cannot fetch. */
public final class WebExport {
    public static final String INDEX = "index.html";
    static final String FOLDER = "dormouse-files";
    static final String STORY = FOLDER + "/story.js";
    static final String GENERATOR = "<meta name=\"generator\" content=\"Dormouse\">";
    public static final String STYLE = "custom.css";
    public static final String SCRIPT = "custom.js";

    static final String RUNTIME = "dev/dormouse/js/dormouse.global.js";

    private final Map<String, Content> files = new TreeMap<>();

    /** Goes in the scripts' addresses, so that a browser's cache never mixes two exports. */
    private final CRC32 version = new CRC32();

    /** Takes the name of the story's file, which is its title unless a tag gives one. */
    public WebExport(Program program, String fileName, StoryMedia media) throws IOException {
        addText("runtime.js", runtime());
        addText("page.js", PageFiles.script("export"));
        addText("style.css", PageFiles.text("style.css"));
        addText("icon.svg", PageFiles.text("icon.svg"));
        ProgramFile compiled = StoryMedia.partsOf(program);
        for (Language language : compiled.languages()) {
            JsonObject named =
                    new JsonObject().with(language.tag(), base64(out -> ProgramFile.writeLanguage(language, out)));
            addText(
                    "language-" + language.tag().replaceAll("[^A-Za-z0-9-]", "_") + ".js",
                    "window.dormouseLanguages = Object.assign(" + named + ", window.dormouseLanguages);\n");
        }
        addStory(compiled, fileName);
        media.files().forEach((name, file) -> files.put(FOLDER + "/media/" + name, out -> Files.copy(file, out)));
        files.put(INDEX, text(PageFiles.html("export").replace("?VERSION", "?" + version.getValue())));
    }

    /** By their paths, with {@code /} between the parts. The writer's two files are not among them. */
    Map<String, Content> files() {
        return files;
    }

    /** What one of the writer's files holds until they change it. */
    static byte[] template(String name) {
        return PageFiles.text(name.replace(".", "-template.")).getBytes(UTF_8);
    }

    /** The paths that load ink's own saves are left out, as are the translations. */
    private void addStory(ProgramFile compiled, String fileName) throws IOException {
        ProgramFile source = new ProgramFile(
                compiled.bytecode().withInkPaths(new byte[0]), compiled.rows(), compiled.units(), List.of());
        String program = base64(source::write);
        version.update(program.getBytes(UTF_8));
        List<String> countdowns = compiled.bytecode().globals().stream()
                .filter(global -> global.marks().countdown() && !global.marks().secret())
                .map(Global::name)
                .toList();
        JsonObject story = new JsonObject()
                .with("file", fileName)
                .with("version", Long.toString(version.getValue()))
                .with(
                        "languages",
                        compiled.languages().stream().map(Language::tag).toList())
                .with("countdowns", countdowns)
                .with("program", program);
        addText("story.js", "window.dormouseStory = " + story + ";\n");
    }

    private void addText(String name, String text) {
        version.update(text.getBytes(UTF_8));
        files.put(FOLDER + "/" + name, text(text));
    }

    private static Content text(String text) {
        return out -> out.write(text.getBytes(UTF_8));
    }

    private static String base64(Content content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.writeTo(bytes);
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static String runtime() throws IOException {
        try (InputStream in = WebExport.class.getClassLoader().getResourceAsStream(RUNTIME)) {
            if (in == null) {
                throw ExportCode.NO_RUNTIME.failure(
                        "this build of Dormouse lacks the runtime for browsers; run `mvn package` in the checkout");
            }
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
