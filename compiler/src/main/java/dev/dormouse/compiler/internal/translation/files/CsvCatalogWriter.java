package dev.dormouse.compiler.internal.translation.files;

import java.util.ArrayList;
import java.util.List;

/** Writes a sheet with one row for each entry, and the title, separator and extra columns that it was read with. */
final class CsvCatalogWriter {
    private CsvCatalogWriter() {}

    static String write(Catalog catalog) {
        List<List<String>> rows = new ArrayList<>();
        for (String title : catalog.notes(CsvCatalogReader.TITLE)) {
            rows.add(List.of(Spreadsheet.asText(title)));
        }
        List<String> extraColumns = catalog.notes(CsvCatalogReader.COLUMN);
        List<String> header = new ArrayList<>(CsvCatalogReader.COLUMNS);
        extraColumns.forEach(name -> header.add(Spreadsheet.asText(name)));
        rows.add(header);
        for (Entry entry : catalog.entries) {
            List<String> row = new ArrayList<>(List.of(
                    entry.id,
                    entry.source,
                    entry.translation,
                    status(entry),
                    entry.previousSource,
                    entry.speaker,
                    entry.comment,
                    entry.knot,
                    entry.file,
                    "",
                    catalog.language));
            for (int extra = 0; extra < extraColumns.size(); extra++) {
                row.add(String.join("", entry.notes(CsvCatalogReader.COLUMN + extra)));
            }
            row.replaceAll(Spreadsheet::asText);
            row.set(CsvCatalogReader.COLUMNS.indexOf("line"), entry.line == 0 ? "" : Integer.toString(entry.line));
            rows.add(row);
        }
        List<String> separators = catalog.notes(CsvCatalogReader.SEPARATOR);
        return Spreadsheet.write(
                rows, separators.isEmpty() ? ',' : separators.get(0).charAt(0));
    }

    private static String status(Entry entry) {
        if (entry.obsolete) {
            return entry.needsReview ? "obsolete, review" : "obsolete";
        }
        return entry.needsReview ? "review" : String.join("", entry.notes(CsvCatalogReader.STATUS));
    }
}
