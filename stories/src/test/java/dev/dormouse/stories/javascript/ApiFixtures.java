package dev.dormouse.stories.javascript;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the story that {@code api.mjs} plays, and a translation of it in a file of its own. */
final class ApiFixtures {
    private static final String HEBREW = """
            msgid ""
            msgstr "Language: he\\n"

            msgctxt "late"
            msgid "Too late."
            msgstr "מאוחר מדי."
            """;

    private ApiFixtures() {}

    static void write(String source, Path folder) throws IOException {
        LoadedProgram program = (LoadedProgram) InkCompiler.compileText(source)
                .withTranslation("he.po", HEBREW.getBytes(UTF_8))
                .program();
        try (OutputStream story = Files.newOutputStream(folder.resolve("api.dorm"));
                OutputStream language = Files.newOutputStream(folder.resolve("he.language"))) {
            program.withTranslations(List.of()).write(story);
            ProgramFile.writeLanguage(program.translations().get(0), language);
        }
    }
}
