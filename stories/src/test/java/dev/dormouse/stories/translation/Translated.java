package dev.dormouse.stories.translation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.internal.translation.SourceStory;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import dev.dormouse.compiler.internal.units.SourceUnit;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.Global;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;

/** Gives a story three languages, one through each format, and takes it through a compiled file. */
final class Translated {
    static final String CIPHER = "el";
    static final String SAME = "en-GB";
    static final String SCRAMBLED = "pl";
    static final List<String> ALL = List.of("", CIPHER, SAME, SCRAMBLED, "pseudo");

    private Translated() {}

    static Program of(Compilation source, SourceStory story, Random random) {
        List<String> variables = story.program().bytecode().globals().stream()
                .filter(global -> global.marks()
                        .mayDecideWording(
                                Global.anyShown(story.program().bytecode().globals())))
                .map(global -> global.name())
                .toList();
        Compilation translated = source.withTranslation(
                        "a.po", Translators.file(story, CIPHER, CatalogFormat.PO, Translators::encipher))
                .withTranslation("en-GB.csv", Translators.file(story, SAME, CatalogFormat.CSV, SourceUnit::text))
                .withTranslation(
                        "c.xlf",
                        Translators.file(
                                story,
                                SCRAMBLED,
                                CatalogFormat.XLIFF,
                                unit -> Translators.scramble(unit, variables, random)));
        assertEquals(
                List.of(),
                translated.diagnostics().stream()
                        .filter(problem -> problem.code().startsWith("E"))
                        .map(Diagnostic::render)
                        .toList());
        try {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            translated.program().write(file);
            return Program.read(new ByteArrayInputStream(file.toByteArray()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String anyLanguage(Random random) {
        return ALL.get(random.nextInt(ALL.size()));
    }
}
