package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.parse.SourceScanner;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/**
 * One version of a file that is open in the editor. The protocol counts lines as the compiler does, and columns in
 * UTF-16 units as Java does.
 *
 * @param id see {@link FileIds#idOf}
 * @param source as the compiler reads it: with line feeds, and without a byte order mark
 * @param hasBom whether the editor's text starts with a byte order mark, which takes a column
 */
record Document(String uri, Path path, Path id, int version, SourceFile source, boolean hasBom) {
    private static final String BOM = "\uFEFF";

    static Document open(String uri, int version, String text) {
        Path path = FileIds.pathOf(uri);
        return of(uri, path, FileIds.idOf(path), version, text);
    }

    private static Document of(String uri, Path path, Path id, int version, String text) {
        boolean hasBom = text.startsWith(BOM);
        String lines = text.substring(hasBom ? 1 : 0).replace("\r\n", "\n").replace('\r', '\n');
        return new Document(uri, path, id, version, new SourceFile(String.valueOf(path.getFileName()), lines), hasBom);
    }

    Document changed(int newVersion, TextDocumentContentChangeEvent change) {
        Range range = change.getRange();
        if (range == null) {
            return of(uri, path, id, newVersion, change.getText());
        }
        int start = offset(range.getStart());
        int end = Math.max(start, offset(range.getEnd()));
        boolean keepsBom =
                hasBom && (range.getStart().getLine() > 0 || range.getStart().getCharacter() > 0);
        String text = source.text();
        return of(
                uri,
                path,
                id,
                newVersion,
                (keepsBom ? BOM : "") + text.substring(0, start) + change.getText() + text.substring(end));
    }

    /** A position past the end of its line, or of the file, stands for that end. */
    int offset(Position position) {
        int length = source.text().length();
        if (position.getLine() >= source.lineAt(length)) {
            return length;
        }
        int line = Math.max(position.getLine(), 0) + 1;
        int column = position.getCharacter() - (hasBom && line == 1 ? 1 : 0);
        return source.lineStart(line) + Math.max(0, Math.min(column, source.lineEnd(line) - source.lineStart(line)));
    }

    Range range(int start, int end) {
        return range(new Span(source, start, end), hasBom);
    }

    static Range range(Span span, boolean hasBom) {
        return new Range(position(span.file(), span.start(), hasBom), position(span.file(), span.end(), hasBom));
    }

    private static Position position(SourceFile file, int offset, boolean hasBom) {
        int line = file.lineAt(offset);
        return new Position(line - 1, offset - file.lineStart(line) + (hasBom && line == 1 ? 1 : 0));
    }

    List<String> includes() {
        return SourceScanner.includes(source).stream().map(Span::text).toList();
    }
}
