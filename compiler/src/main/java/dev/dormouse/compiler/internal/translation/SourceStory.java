package dev.dormouse.compiler.internal.translation;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.link.Linked;
import dev.dormouse.compiler.internal.parse.StoryParser;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.translation.files.Catalog;
import dev.dormouse.compiler.internal.units.TranslationCode;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A story that compiles, with its units, for the tools that work on its text. */
public record SourceStory(String mainFile, Units units, LoadedProgram program) {
    private static final String LANGUAGE_TAG = "language:";

    /** Gives null if the story has errors. */
    public static @Nullable SourceStory compile(String mainFile, SourceResolver files, Diagnostics diagnostics)
            throws IOException {
        Analysis analysis =
                Analysis.of(StoryParser.parse(mainFile, files, SourceLimits.DEFAULT, diagnostics), diagnostics);
        Linked linked = analysis == null ? null : Linked.of(analysis, diagnostics);
        return linked == null || diagnostics.hasErrors()
                ? null
                : new SourceStory(mainFile, linked.units(), (LoadedProgram) linked.program());
    }

    /** What a translator's file should hold now. The story is taken to be English unless it has a tag that says. */
    public Catalog catalog(Translation translation) {
        String language = program.globalTags().stream()
                .filter(tag -> tag.startsWith(LANGUAGE_TAG))
                .map(tag -> Cldr.tag(tag.substring(LANGUAGE_TAG.length())))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("en");
        return translation.catalog(mainFile, language);
    }

    public void reportGatheredText(Diagnostics diagnostics) {
        for (Span place : units.gathered()) {
            diagnostics.report(
                    TranslationCode.GATHERED_TEXT,
                    place,
                    "this text is put together while playing, so it cannot be translated",
                    "it is printed later, in the source's language",
                    "print the parts in a line or from a function, as in `{count} coins`");
        }
    }
}
