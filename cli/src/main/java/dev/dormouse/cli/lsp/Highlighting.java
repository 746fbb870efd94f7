package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.parse.SourceScanner;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.tools.editor.Occurrence;
import dev.dormouse.compiler.internal.tools.editor.SectionIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokenModifiers;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** A file's semantic tokens: its names by what they stand for, its {@code #@} tags, and its comments. */
final class Highlighting {
    private static final List<String> TYPES = Stream.concat(
                    Stream.of(Symbols.Look.values()).map(look -> look.tokenType),
                    Stream.of(SemanticTokenTypes.Decorator, SemanticTokenTypes.Comment))
            .distinct()
            .toList();
    private static final List<String> MODIFIERS = List.of(
            SemanticTokenModifiers.Declaration,
            SemanticTokenModifiers.Modification,
            SemanticTokenModifiers.Readonly,
            SemanticTokenModifiers.DefaultLibrary);

    private record Token(Span span, String type, int modifiers) {}

    private Highlighting() {}

    static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(TYPES, MODIFIERS);
    }

    static SemanticTokens of(FileView view) {
        List<Token> tokens = new ArrayList<>();
        for (Section section : view.sections()) {
            SectionIndex index = view.snapshot().index(section);
            index.occurrences().forEach(name -> tokens.add(token(name)));
            index.marks().forEach(mark -> tokens.add(new Token(mark.span(), SemanticTokenTypes.Decorator, 0)));
        }
        tokens.removeIf(token -> !view.holds(token.span()));
        SourceScanner.comments(view.document().source())
                .forEach(comment -> tokens.add(new Token(comment, SemanticTokenTypes.Comment, 0)));
        tokens.sort(Comparator.comparingInt(token -> token.span().start()));
        return new SemanticTokens(encode(tokens, view.document()));
    }

    private static Token token(Occurrence name) {
        Symbols.Look look = Symbols.lookOf(name.referent());
        int modifiers = bit(SemanticTokenModifiers.Declaration, name.role() == Occurrence.Role.DECLARATION)
                | bit(SemanticTokenModifiers.Modification, name.role() == Occurrence.Role.WRITE)
                | bit(SemanticTokenModifiers.Readonly, look == Symbols.Look.CONSTANT)
                | bit(SemanticTokenModifiers.DefaultLibrary, name.referent() instanceof BuiltIn);
        return new Token(name.span(), look.tokenType, modifiers);
    }

    private static int bit(String modifier, boolean applies) {
        return applies ? 1 << MODIFIERS.indexOf(modifier) : 0;
    }

    /** Each token is five numbers, placed relative to the one before. None may overlap another or cross a line end. */
    private static List<Integer> encode(List<Token> tokens, Document document) {
        SourceFile source = document.source();
        List<Integer> data = new ArrayList<>();
        Position previous = new Position(0, 0);
        int covered = 0;
        for (Token token : tokens) {
            for (int start = Math.max(covered, token.span().start());
                    start < token.span().end();
                    start = covered + 1) {
                covered = Math.min(token.span().end(), source.lineEnd(source.lineAt(start)));
                if (covered > start) {
                    Position at = document.range(start, covered).getStart();
                    int lines = at.getLine() - previous.getLine();
                    int columns = at.getCharacter() - (lines == 0 ? previous.getCharacter() : 0);
                    data.addAll(
                            List.of(lines, columns, covered - start, TYPES.indexOf(token.type()), token.modifiers()));
                    previous = at;
                }
            }
        }
        return data;
    }
}
