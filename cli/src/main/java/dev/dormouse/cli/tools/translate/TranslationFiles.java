package dev.dormouse.cli.tools.translate;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.TranslateCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StorySource;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.Cldr;
import dev.dormouse.compiler.internal.translation.SourceStory;
import dev.dormouse.compiler.internal.translation.Translation;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Updates and checks translators' files for one story. */
public final class TranslationFiles {
    private final StorySource source;
    private final SourceStory story;
    private final String language;
    private final Console console;

    /** The language may be empty, if the files say theirs. */
    public TranslationFiles(StorySource source, String language, Console console) {
        this.source = source;
        this.console = console;
        story = source.story();
        String tag = language.isEmpty() ? "" : Cldr.tag(language);
        if (tag == null) {
            throw TranslateCode.WRONG_LANGUAGE.failure(
                    "`" + language + "` is not a language tag; write it like `fr`, `ja` or `pt-BR`");
        }
        this.language = tag;
    }

    /** Writes a file, keeping all that was translated in it. A file with an entry that cannot be read is left alone. */
    public int update(Path file) {
        CatalogFormat format = CatalogFormat.of(source.checkWriteTarget(file).toString());
        if (format == null) {
            throw TranslateCode.WRONG_USE.failure("the name `" + file + "` must end in " + CatalogFormat.ENDINGS);
        }
        byte[] old = Files.exists(file) ? UserFiles.read(file) : new byte[0];
        if (old.length == 0 && language.isEmpty()) {
            throw TranslateCode.WRONG_USE.failure("a new file needs a language, such as `--language fr`");
        }
        Diagnostics diagnostics = new Diagnostics();
        Translation translation = old.length == 0
                ? Translation.empty(story.units(), language)
                : Translation.read(story.units(), file.toString(), old, language, diagnostics);
        if (translation == null || diagnostics.hasErrors()) {
            List<Problem> problems = new ArrayList<>(problems(diagnostics));
            problems.addAll(UserFiles.unwritable(file, "that would lose what cannot be read in it")
                    .problems());
            throw new CommandFailure(ExitStatus.STORY_FAULT, problems);
        }
        if (!language.isEmpty() && !translation.language().equals(language)) {
            throw TranslateCode.WRONG_LANGUAGE.failure("`" + file + "` is a translation into `" + translation.language()
                    + "`, not `" + language + "`; give each language a file of its own");
        }
        UserFiles.replace(file, format.write(story.catalog(translation)));
        reportGatheredText();
        printSummary(file, translation, "");
        return ExitStatus.OK;
    }

    /** Only what is wrong fails the check. A translation in progress has units that are missing or out of date. */
    public int check(List<Path> files) {
        reportGatheredText();
        int status = ExitStatus.OK;
        for (Path file : files) {
            Diagnostics diagnostics = new Diagnostics();
            Translation translation =
                    Translation.read(story.units(), file.toString(), UserFiles.read(file), language, diagnostics);
            if (translation != null) {
                translation.compile(story.program().executable(), diagnostics);
                translation.reportGaps(diagnostics);
            }
            console.report(problems(diagnostics), false);
            if (translation != null) {
                printSummary(file, translation, ", " + diagnostics.errorCount() + " wrong");
            }
            status = diagnostics.hasErrors() ? ExitStatus.STORY_FAULT : status;
        }
        return status;
    }

    private void reportGatheredText() {
        Diagnostics diagnostics = new Diagnostics();
        story.reportGatheredText(diagnostics);
        console.report(problems(diagnostics), false);
    }

    private static List<Problem> problems(Diagnostics diagnostics) {
        return diagnostics.all().stream().map(Problem::of).toList();
    }

    private void printSummary(Path file, Translation translation, String more) {
        List<Translation.Gap> gaps = translation.gaps();
        long missing = gaps.stream()
                .filter(gap -> gap.status() == Translation.Status.MISSING)
                .count();
        int units = story.units().all().size();
        console.print(SafeText.of(file + " (" + translation.language() + "): " + (units - gaps.size()) + " of " + units
                        + " translated, " + missing + " missing, " + (gaps.size() - missing) + " to review, "
                        + translation.obsoleteCount() + " obsolete" + more)
                + "\n");
    }
}
