package dev.dormouse.compiler.internal.translation.files;

import dev.dormouse.compiler.internal.load.SourceDecoder;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.units.TranslationCode;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A kind of translator's file, known by its name's ending. */
public enum CatalogFormat {
    PO,
    XLIFF,
    CSV;

    public static final String ENDINGS = "`.po`, `.xlf` or `.csv`";

    public static @Nullable CatalogFormat of(String fileName) {
        return switch (fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "po" -> PO;
            case "xlf", "xliff" -> XLIFF;
            // A spreadsheet gives these endings to a sheet that it saves with tabs.
            case "csv", "tsv", "txt" -> CSV;
            default -> null;
        };
    }

    /** Reads a file. It reports and leaves out a broken entry, and gives null if it has reported the whole file. */
    public static @Nullable Catalog read(String fileName, byte[] bytes, Diagnostics diagnostics) {
        CatalogFormat format = of(fileName);
        if (format == null) {
            diagnostics.report(
                    TranslationCode.UNREADABLE_FILE,
                    new Span(new SourceFile(fileName, ""), 0, 0),
                    "`" + fileName + "` is not a kind of file that holds a translation",
                    "",
                    "its name must end in " + ENDINGS + "; from a spreadsheet, save it as CSV");
            return null;
        }
        SourceFile file = new SourceDecoder(fileName, bytes, diagnostics).decode();
        if (file == null) {
            return null;
        }
        return switch (format) {
            case PO -> new PoReader(file, diagnostics).read();
            case XLIFF -> new XliffReader(file, diagnostics).read();
            case CSV -> new CsvCatalogReader(file, diagnostics).read();
        };
    }

    public byte[] write(Catalog catalog) {
        String text = switch (this) {
            case PO -> PoWriter.write(catalog);
            case XLIFF -> XliffWriter.write(catalog);
            case CSV -> CsvCatalogWriter.write(catalog);
        };
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static Span lineOf(SourceFile file, long line) {
        int known = (int) Math.max(1, Math.min(line, file.lineAt(file.text().length())));
        return new Span(file, file.lineStart(known), file.lineEnd(known));
    }
}
