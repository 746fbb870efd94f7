package dev.dormouse.compiler.internal.translation.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.dormouse.compiler.internal.report.Diagnostics;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Writes CSV whose cells a spreadsheet leaves as text. An apostrophe goes before any that it would calculate or convert. */
public final class Spreadsheet {
    /** A formula, a truth value, or digits with no words; after any apostrophes that are part of the text. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "['\\s]*+([=+@-].*|true|false|(?=\\D*+\\d)[\\d\\s\\p{Sc}.,:/%()e+-]++([ap]m)?)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private Spreadsheet() {}

    /** Starts with a byte order mark, without which Excel assumes a legacy encoding. */
    public static String write(List<List<String>> rows, char separator) {
        StringWriter text = new StringWriter();
        text.write('\uFEFF');
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
            rows.forEach(csv::writeRecord);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return text.toString();
    }

    public static boolean isTranslation(byte[] sheet) {
        Catalog catalog = CatalogFormat.read("sheet.csv", sheet, new Diagnostics());
        return catalog != null && !catalog.entries.isEmpty();
    }

    public static String asText(String cell) {
        return NOT_TEXT.matcher(cell).matches() ? "'" + cell : cell;
    }

    /** Undoes {@link #asText}. A spreadsheet may have removed the apostrophe already, or a person put a space before it. */
    static String fromText(String cell) {
        String text = cell.stripLeading();
        return text.startsWith("'") && NOT_TEXT.matcher(text).matches() ? text.substring(1) : cell;
    }
}
