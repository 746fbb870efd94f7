package dev.dormouse.cli.lsp;

import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.Translation;
import dev.dormouse.compiler.internal.units.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** The lines whose translations are missing or out of date, against the story as it is in the editor. */
final class TranslationGaps {
    /**
     * One line in one language. It is a {@code Location} with more members.
     *
     * @param status {@code missing} or {@code outOfDate}
     */
    record Gap(String uri, Range range, String language, String status, String message) {}

    private TranslationGaps() {}

    /** Each file is a URI, or a path from the main file's folder. */
    static List<Gap> of(FileView view, List<String> files) {
        List<Gap> gaps = new ArrayList<>();
        Units units = view.snapshot().units();
        for (String file : files) {
            Translation translation = read(file, view, units);
            for (Translation.Gap gap : translation.gaps()) {
                Location line = view.files().location(gap.unit().span());
                boolean missing = gap.status() == Translation.Status.MISSING;
                String message = translation.language()
                        + (missing ? " is missing: " : " is out of date: ")
                        + gap.unit().text();
                gaps.add(new Gap(
                        line.getUri(),
                        line.getRange(),
                        translation.language(),
                        missing ? "missing" : "outOfDate",
                        SafeText.of(message)));
            }
        }
        return gaps;
    }

    private static Translation read(String file, FileView view, Units units) {
        Path path;
        byte[] bytes;
        try {
            path = FileIds.localPath(file).orElseGet(() -> view.files().pathOf(file));
            bytes = Files.readAllBytes(path);
        } catch (IOException | InvalidPathException e) {
            throw RequestErrors.failed("`" + file + "` cannot be read: "
                    + (e instanceof NoSuchFileException ? "there is no such file" : e.getMessage()) + ".");
        }
        Diagnostics problems = new Diagnostics();
        Translation translation = Translation.read(units, String.valueOf(path.getFileName()), bytes, "", problems);
        if (translation == null) {
            var problem = problems.all().get(0);
            throw RequestErrors.failed(
                    problem.code() + " at " + problem.file() + ":" + problem.line() + ": " + problem.message() + ".");
        }
        return translation;
    }
}
