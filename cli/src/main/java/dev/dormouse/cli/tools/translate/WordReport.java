package dev.dormouse.cli.tools.translate;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.TranslateCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StorySource;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.cli.text.TextTable;
import dev.dormouse.compiler.internal.translation.WordCount;
import dev.dormouse.compiler.internal.translation.files.Spreadsheet;
import dev.dormouse.compiler.internal.units.SourceUnit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Counts the words of a story's lines and choices, and lists them for a recording. */
public final class WordReport {
    private static final List<String> HEADINGS =
            List.of("id", "speaker", "text", "kind", "comment", "knot", "file", "line", "words");

    private record Count(int words, int lines) {
        Count plus(Count other) {
            return new Count(words + other.words, lines + other.lines);
        }
    }

    private final StorySource source;
    private final Map<SourceUnit, Integer> words = new LinkedHashMap<>();

    public WordReport(StorySource source) {
        this.source = source;
        for (SourceUnit unit : source.story().units().all()) {
            if (unit.kind() == SourceUnit.Kind.LINE || unit.kind() == SourceUnit.Kind.CHOICE) {
                words.put(unit, WordCount.of(unit));
            }
        }
    }

    public void print(Console console) {
        TextTable table = new TextTable();
        addGroups("File", unit -> unit.span().file().name(), table);
        addGroups("Knot", unit -> unit.knot().isEmpty() ? "(top)" : unit.knot().split("\\.", 2)[0], table);
        addGroups("Speaker", unit -> unit.speaker().isEmpty() ? "(none)" : unit.speaker(), table);
        int total = words.values().stream().mapToInt(Integer::intValue).sum();
        table.add("Total", Integer.toString(total), Integer.toString(words.size()));
        table.lines().forEach(line -> console.print(line + "\n"));
    }

    private void addGroups(String heading, Function<SourceUnit, String> group, TextTable table) {
        Map<String, Count> counts = new LinkedHashMap<>();
        words.forEach((unit, count) -> counts.merge(group.apply(unit), new Count(count, 1), Count::plus));
        table.add(heading, "Words", "Lines");
        counts.forEach((name, count) ->
                table.add(SafeText.of(name), Integer.toString(count.words()), Integer.toString(count.lines())));
        table.add();
    }

    /** Replaces only an earlier script, since a translation has the same ending. */
    public void writeScript(Path file) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".csv")) {
            throw TranslateCode.WRONG_USE.failure("the name `" + file + "` must end in `.csv`");
        }
        byte[] old = Files.exists(source.checkWriteTarget(file)) ? UserFiles.read(file) : new byte[0];
        if (Spreadsheet.isTranslation(old)) {
            throw UserFiles.unwritable(file, "that would replace a translation; choose another name");
        }
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        words.forEach((unit, count) -> {
            List<String> row = new ArrayList<>(List.of(
                    unit.id(),
                    unit.speaker(),
                    unit.text(),
                    unit.kind().name().toLowerCase(Locale.ROOT),
                    unit.comment(),
                    unit.knot(),
                    unit.span().file().name()));
            row.replaceAll(Spreadsheet::asText);
            row.add(Integer.toString(unit.span().line()));
            row.add(Integer.toString(count));
            rows.add(row);
        });
        UserFiles.replace(file, Spreadsheet.write(rows, ',').getBytes(StandardCharsets.UTF_8));
    }
}
