package dev.dormouse.compiler.internal.translation.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.translation.Cldr;
import dev.dormouse.compiler.internal.units.TranslationCode;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a sheet as a spreadsheet saves it. Its columns are found by their headings, and that row gives the separator. */
final class CsvCatalogReader {
    static final List<String> COLUMNS = List.of(
            "id",
            "source",
            "translation",
            "status",
            "previous source",
            "speaker",
            "comment",
            "knot",
            "file",
            "line",
            "language");

    // The kinds of notes. An extra cell's is COLUMN and its number among the extra columns.
    static final String TITLE = "title";
    static final String SEPARATOR = "separator";
    static final String COLUMN = "column";
    static final String STATUS = "status";

    private static final String SEPARATORS = ",;\t|";
    private static final int MAX_TITLE_LINES = 50;
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}_]+");
    private static final Pattern REVIEW = Pattern.compile("(obsolete, |needs |to )?review|fuzzy");

    private final SourceFile file;
    private final Diagnostics diagnostics;
    private final Catalog catalog = new Catalog();
    private final int lines;
    private List<String> headings = List.of();
    private char separator;

    CsvCatalogReader(SourceFile file, Diagnostics diagnostics) {
        this.file = file;
        this.diagnostics = diagnostics;
        lines = file.lineAt(file.text().length());
    }

    @Nullable
    Catalog read() {
        if (file.text().isBlank()) {
            return catalog;
        }
        int header = findHeader();
        if (header == 0) {
            return refuseFile(1, "has no row with the headings `source` and `translation`", "put back the first row");
        }
        for (String column : COLUMNS) {
            if (headings.indexOf(column) != headings.lastIndexOf(column)) {
                return refuseFile(
                        header, "has two columns headed `" + column + "`", "give one of them another heading");
            }
        }
        catalog.notes.add(new Entry.Note(SEPARATOR, String.valueOf(separator)));
        for (int line = 1; line < header; line++) {
            String title = String.join(" ", cells(line)).strip();
            if (!title.isEmpty() && !title.startsWith("sep=")) {
                catalog.notes.add(new Entry.Note(TITLE, Spreadsheet.fromText(title)));
            }
        }
        List<String> written = cells(header);
        for (int column = 0; column < headings.size(); column++) {
            if (!COLUMNS.contains(headings.get(column))) {
                catalog.notes.add(new Entry.Note(COLUMN, Spreadsheet.fromText(written.get(column))));
            }
        }
        for (int line = header + 1; line <= lines && !diagnostics.isFull(); ) {
            line = readRows(line);
        }
        return catalog;
    }

    private @Nullable Catalog refuseFile(int line, String what, String help) {
        diagnostics.report(
                TranslationCode.UNREADABLE_FILE,
                CatalogFormat.lineOf(file, line),
                "`" + file.name() + "` " + what,
                "",
                help);
        return null;
    }

    /** Returns its line, or 0. */
    private int findHeader() {
        for (int line = 1; line <= Math.min(lines, MAX_TITLE_LINES); line++) {
            for (int i = 0; i < SEPARATORS.length(); i++) {
                separator = SEPARATORS.charAt(i);
                headings = cells(line).stream().map(CsvCatalogReader::heading).toList();
                if (headings.contains("source") && headings.contains("translation")) {
                    return line;
                }
            }
        }
        return 0;
    }

    private static String heading(String cell) {
        return SPACES.matcher(cell).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    private List<String> cells(int line) {
        try {
            return parser().ofSingleCsvRecord(CatalogFormat.lineOf(file, line).text())
                    .getFields();
        } catch (CsvParseException notOneRow) {
            return List.of();
        }
    }

    private CsvReader.CsvReaderBuilder parser() {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .skipEmptyLines(false);
    }

    /** Reads to the end, or to a row whose quotes are wrong. Returns the line to go on from. */
    private int readRows(int firstLine) {
        int line = firstLine;
        StringReader rest = new StringReader(file.text());
        try (CsvReader<CsvRecord> rows = parser().ofCsvRecord(rest)) {
            if (rest.skip(file.lineStart(firstLine)) == file.text().length()) {
                return lines + 1;
            }
            for (CsvRecord row : rows) {
                int last = Math.min(lines, line + lineEndsIn(row.getFields()));
                if (last > line && hasOpenQuote(line, last)) {
                    return skipBadQuotes(line);
                }
                row(row.getFields(), line);
                line = last + 1;
            }
            return lines + 1;
        } catch (CsvParseException e) {
            return skipBadQuotes(line);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }

    private static int lineEndsIn(List<String> cells) {
        int count = 0;
        for (String cell : cells) {
            for (int at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) {
                count++;
            }
        }
        return count;
    }

    private boolean hasOpenQuote(int first, int last) {
        return file.text()
                                .substring(file.lineStart(first), file.lineEnd(last))
                                .chars()
                                .filter(c -> c == '"')
                                .count()
                        % 2
                == 1;
    }

    private int skipBadQuotes(int line) {
        refuse(
                line,
                "the quotes in this row do not pair up",
                "put the whole cell in quotes, and write each quote in it twice");
        return line + 1;
    }

    private void row(List<String> cells, int line) {
        if (isHeading(cells, "source") && isHeading(cells, "translation")) {
            return;
        }
        String language = cell(cells, "language").strip();
        boolean tooLong = cells.size() > headings.size();
        if (tooLong
                && !String.join("", cells.subList(headings.size(), cells.size()))
                        .isBlank()) {
            refuse(
                    line,
                    "this row has more cells than there are headings",
                    "put a cell in quotes if it has a `" + separator + "` in it");
            return;
        }
        if (catalog.language.isEmpty()) {
            catalog.language = language;
            catalog.languagePlace = CatalogFormat.lineOf(file, line);
        } else if (!language.isEmpty() && isAnotherLanguage(language)) {
            refuse(
                    line,
                    "this row's language is `" + language + "`, and the rows above have `" + catalog.language + "`",
                    "keep each language in a file of its own");
            return;
        }

        Entry entry = entry(cells);
        entry.place = CatalogFormat.lineOf(file, line);
        if (!entry.source.isBlank() || entry.isWorthKeeping()) {
            catalog.entries.add(entry);
        }
    }

    /** If the first row's tag is the wrong one, only that row is blamed. */
    private boolean isAnotherLanguage(String language) {
        if (language.equalsIgnoreCase(catalog.language)) {
            return false;
        }
        String known = Cldr.tag(catalog.language);
        return known != null && !known.equals(Cldr.tag(language));
    }

    private boolean isHeading(List<String> cells, String heading) {
        String cell = cell(cells, heading);
        return cell.length() < 2 * heading.length() && heading(cell).equals(heading);
    }

    private Entry entry(List<String> cells) {
        Entry entry = new Entry();
        entry.id = cell(cells, "id").strip();
        entry.source = cell(cells, "source");
        entry.translation = cell(cells, "translation");
        entry.previousSource = cell(cells, "previous source");
        entry.speaker = cell(cells, "speaker");
        entry.comment = cell(cells, "comment");
        entry.knot = cell(cells, "knot").strip();
        entry.file = cell(cells, "file").strip();
        entry.setLine(cell(cells, "line"));
        String status = heading(cell(cells, "status"));
        entry.obsolete = status.startsWith("obsolete");
        entry.needsReview = REVIEW.matcher(status).matches();
        if (!status.isEmpty() && !entry.obsolete && !entry.needsReview) {
            entry.notes.add(new Entry.Note(STATUS, cell(cells, "status")));
        }
        int extra = 0;
        for (int column = 0; column < Math.min(cells.size(), headings.size()); column++) {
            if (!COLUMNS.contains(headings.get(column))) {
                if (!cells.get(column).isBlank()) {
                    entry.notes.add(new Entry.Note(COLUMN + extra, Spreadsheet.fromText(cells.get(column))));
                }
                extra++;
            }
        }
        return entry;
    }

    private String cell(List<String> cells, String heading) {
        int column = headings.indexOf(heading);
        return column < 0 || column >= cells.size() ? "" : Spreadsheet.fromText(cells.get(column));
    }

    private void refuse(int line, String message, String help) {
        diagnostics.report(TranslationCode.BROKEN_ENTRY, CatalogFormat.lineOf(file, line), message, "", help);
    }
}
