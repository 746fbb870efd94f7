package dev.dormouse.cli.lsp;

import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.tools.editor.Occurrence;
import dev.dormouse.compiler.internal.tools.editor.SectionIndex;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The symbols that files declare, as a tree for one file, or as a list for a search. */
final class Outline {
    private static final int MAX_FOUND = 500;

    private Outline() {}

    static List<DocumentSymbol> of(FileView view) {
        Section top = view.snapshot().names().top();
        List<DocumentSymbol> outline = declaredIn(top, view);
        Map<Section, DocumentSymbol> headings = new HashMap<>();
        for (Section section : view.snapshot().sectionsIn(view.file())) {
            Span name = SectionIndex.isNamed(section)
                    ? section.name().span()
                    : toLineEnd(section.node().span());
            Span extent = Extents.of(section.node());
            DocumentSymbol symbol =
                    symbol(section, name, extent.end() < name.end() ? extent.through(name) : extent, view);
            symbol.setChildren(declaredIn(section, view));
            headings.put(section, symbol);
            DocumentSymbol knot = headings.get(section.parent());
            (knot == null ? outline : knot.getChildren()).add(symbol);
        }
        return outline;
    }

    private static Span toLineEnd(Span start) {
        return new Span(start.file(), start.start(), start.file().lineEnd(start.line()));
    }

    /** A section's labels, and the global names that it declares. */
    private static List<DocumentSymbol> declaredIn(Section section, FileView view) {
        List<DocumentSymbol> declared = new ArrayList<>();
        for (Occurrence occurrence : view.snapshot().index(section).occurrences()) {
            Span name = occurrence.span();
            if (occurrence.role() != Occurrence.Role.DECLARATION
                    || !view.holds(name)
                    || name.equals(section.name().span())
                    || occurrence.referent() instanceof Symbol.Temp) {
                continue;
            }
            DocumentSymbol symbol = symbol(occurrence.referent(), name, name, view);
            if (occurrence.referent() instanceof Symbol.ListItem && !declared.isEmpty()) {
                DocumentSymbol list = declared.get(declared.size() - 1);
                list.getChildren().add(symbol);
                list.getRange().setEnd(symbol.getRange().getEnd());
            } else {
                declared.add(symbol);
            }
        }
        return declared;
    }

    private static DocumentSymbol symbol(Referent referent, Span name, Span extent, FileView view) {
        return new DocumentSymbol(
                SafeText.of(name.text()),
                Symbols.lookOf(referent).symbolKind,
                view.files().range(extent),
                view.files().range(name),
                Symbols.detail(referent),
                new ArrayList<>());
    }

    /** The symbols whose full names hold the query, in any letter case. The shortest names come first. */
    static List<WorkspaceSymbol> search(Collection<OpenStory> stories, String query) {
        record Match(String name, Symbol symbol, StoryFiles files) {}
        String wanted = query.toLowerCase(Locale.ROOT);
        return stories.stream()
                .flatMap(story ->
                        all(story.snapshot().names()).map(symbol -> new Match(fullName(symbol), symbol, story.files())))
                .filter(match -> match.name().toLowerCase(Locale.ROOT).contains(wanted))
                .sorted(Comparator.comparingInt(match -> match.name().length()))
                .map(match -> new WorkspaceSymbol(
                        match.name(),
                        Symbols.lookOf(match.symbol()).symbolKind,
                        Either.forLeft(
                                match.files().location(match.symbol().name().span()))))
                .distinct()
                .limit(MAX_FOUND)
                .toList();
    }

    private static Stream<Symbol> all(SymbolTable names) {
        List<Symbol> all = new ArrayList<>(names.globals());
        all.addAll(names.constants());
        all.addAll(names.externals());
        names.lists().forEach(list -> all.addAll(list.items().values()));
        for (Section section : names.sections()) {
            if (SectionIndex.isNamed(section)) {
                all.add(section);
            }
            all.addAll(section.labels());
        }
        return all.stream();
    }

    private static String fullName(Symbol symbol) {
        if (symbol instanceof Symbol.ListItem item) {
            return item.fullName();
        }
        return symbol instanceof Target target ? target.path() : symbol.name().text();
    }
}
