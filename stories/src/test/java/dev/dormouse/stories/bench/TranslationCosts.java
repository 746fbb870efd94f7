package dev.dormouse.stories.bench;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.SourceStory;
import dev.dormouse.compiler.internal.translation.Translation;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import dev.dormouse.stories.translation.Translators;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** What translation costs: playing in another language, and the tools on a story of a million words. */
final class TranslationCosts {
    private static final List<String> LANGUAGES = List.of("fr", "de", "es", "it", "pl", "ru", "ja", "ar", "tr", "ko");
    private static final List<String> WORK = List.of(
            "Write ten files for a million words",
            "Update them, with one line in twenty reworded",
            "Compile the story with them");
    private static final int WORDS = 1_000_000;
    private static final int WORDS_PER_LINE = 10;
    private static final int LINES_PER_KNOT = 50;

    private TranslationCosts() {}

    static void play(BenchmarkRunner runner, Report report) throws IOException {
        report.table("Story", "In the source's language", "Translated", "Ratio");
        for (String story : List.of("the-intercept", "crucible-8")) {
            Measurement source = runner.ours(Job.of(Task.PLAY, story));
            Measurement translated = runner.ours(Job.of(Task.PLAY_TRANSLATED, story));
            if (source.summary().lines() != translated.summary().lines()
                    || source.summary().equals(translated.summary())) {
                throw new IOException(story + " should have the same number of lines in other words");
            }
            report.row(
                    story,
                    NumberFormats.time(source.nanos()),
                    NumberFormats.time(translated.nanos()),
                    NumberFormats.ratio(translated.nanos() / source.nanos()));
        }
    }

    /** Each takes seconds, so it is timed once, after a run at the small size has warmed the JIT. */
    static void tools(Report report) throws IOException {
        time(WORDS / 10);
        long[] small = time(WORDS / 10);
        long[] large = time(WORDS);
        report.table("Work", "At a tenth of the size", "At full size", "Growth");
        for (int i = 0; i < WORK.size(); i++) {
            report.row(
                    WORK.get(i),
                    NumberFormats.time((double) small[i]),
                    NumberFormats.time((double) large[i]),
                    NumberFormats.ratio((double) large[i] / (double) small[i]));
        }
    }

    /** The languages take the three formats in turn. */
    private static long[] time(int words) throws IOException {
        String source = prose(words, false);
        String edited = prose(words, true);
        long start = System.nanoTime();
        SourceStory story = Translators.compile(source);
        List<byte[]> files = new ArrayList<>();
        for (int i = 0; i < LANGUAGES.size(); i++) {
            files.add(Translators.file(
                    story, LANGUAGES.get(i), format(i), unit -> unit.text().replace('a', 'á')));
        }
        long written = System.nanoTime();

        story = Translators.compile(edited);
        for (int i = 0; i < LANGUAGES.size(); i++) {
            Translation translation =
                    Translation.read(story.units(), "file." + format(i), files.get(i), "", new Diagnostics());
            if (translation.obsoleteCount() > 0 || translation.gaps().isEmpty()) {
                throw new IOException("the update did not follow the reworded lines");
            }
            files.set(i, format(i).write(story.catalog(translation)));
        }
        long updated = System.nanoTime();

        Compilation compilation = InkCompiler.compileText(edited);
        for (int i = 0; i < LANGUAGES.size(); i++) {
            compilation = compilation.withTranslation("file." + format(i), files.get(i));
        }
        compilation.program().write(OutputStream.nullOutputStream());
        if (!compilation.program().languages().equals(LANGUAGES)
                || !compilation.diagnostics().isEmpty()) {
            throw new IOException("the translations did not compile");
        }
        return new long[] {written - start, updated - written, System.nanoTime() - updated};
    }

    private static CatalogFormat format(int language) {
        return CatalogFormat.values()[language % CatalogFormat.values().length];
    }

    private static String prose(int words, boolean reworded) {
        Random random = new Random(1);
        StringBuilder source = new StringBuilder("VAR gold = 1\n");
        for (int line = 0; line < words / WORDS_PER_LINE; line++) {
            if (line % LINES_PER_KNOT == 0) {
                source.append("-> part" + line + "\n=== part" + line + "\n");
            }
            source.append(reworded && line % 20 == 3 ? "So" : "A");
            for (int word = 1; word < WORDS_PER_LINE; word++) {
                source.append(" w").append(Integer.toString(random.nextInt(20_000), 26));
            }
            source.append(line % 5 == 0 ? " {gold} {gold > 1: a|b}.\n" : ".\n");
        }
        return source + "-> END\n";
    }
}
