package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.parse.SourceScanner;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.SourcePaths;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.tools.editor.Occurrence;
import dev.dormouse.compiler.internal.tools.lint.SourceLines;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;

/** Definitions and references. */
final class Navigation {
    private Navigation() {}

    /** Where a name is declared, or the file that an {@code INCLUDE} names. */
    static List<Location> definition(FileView view, Position position) {
        Occurrence name = view.occurrenceAt(position);
        if (name != null && name.referent() instanceof Symbol symbol) {
            // An external may have a function that stands in for it.
            Section standIn = symbol instanceof Symbol.External
                    ? view.snapshot().names().top().child(symbol.name().text())
                    : null;
            return Stream.concat(Stream.of(symbol), Stream.ofNullable(standIn))
                    .map(declared -> view.files().location(declared.name().span()))
                    .toList();
        }
        SourceFile source = view.document().source();
        return SourceScanner.includes(source).stream()
                .filter(path -> path.touches(source.name(), view.document().offset(position)))
                .flatMap(path -> new SourceLines(view.files()).line(SourcePaths.normalize(path.text()), 1).stream())
                .map(line -> view.files().location(new Span(line.file(), 0, 0)))
                .toList();
    }

    static List<Location> references(FileView view, Position position, boolean withDeclaration) {
        Occurrence name = view.occurrenceAt(position);
        if (name == null) {
            return List.of();
        }
        return view.snapshot().occurrencesOf(name.referent()).stream()
                .filter(found -> withDeclaration || found.role() != Occurrence.Role.DECLARATION)
                .map(found -> view.files().location(found.span()))
                .distinct()
                .toList();
    }
}
