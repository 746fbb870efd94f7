package dev.dormouse.compiler.internal.units;

import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out where each missing id goes, so that the story prints what it did before. In ink, a tag keeps a line that
 * would have been empty, stops glue from being used up, and keeps a function's last spaces. There the id goes in a comment.
 */
public final class IdWriter {
    private IdWriter() {}

    /** The insertions, in story order. Each writes the id that the unit already has, so translations stay attached. */
    public static List<Edit> insertions(Units units) {
        List<Edit> edits = new ArrayList<>();
        Set<String> places = new HashSet<>();
        Set<String> lines = new HashSet<>();
        for (SourceUnit unit : units.all()) {
            if (unit.kind != SourceUnit.Kind.LINE && unit.kind != SourceUnit.Kind.CHOICE) {
                continue;
            }
            // A file that is included twice has its units twice. A comment names only the first unit on its line.
            boolean firstOnLine = lines.add(unit.span.toString());
            if (places.add(unit.span.file().name() + ":" + unit.span.start()) && !unit.hasWrittenId()) {
                Edit edit = tag(unit, units.glueMayReachBack);
                if (edit != null || firstOnLine) {
                    edits.add(edit != null ? edit : comment(unit));
                }
            }
        }
        return edits;
    }

    private static @Nullable Edit tag(SourceUnit unit, boolean glueMayReachBack) {
        SourceFile file = unit.span.file();
        String source = file.text();
        String tag = "#" + UnitIds.TAG + unit.id;
        int at = unit.end;
        while (at > 0 && (source.charAt(at - 1) == ' ' || source.charAt(at - 1) == '\t')) {
            at--;
        }
        if (at == 0 || source.charAt(at - 1) == '\\') {
            return null;
        }
        if (unit.bracketed) {
            return insert(file, at, source.charAt(at - 1) == '[' ? tag : " " + tag);
        }
        boolean endsLine = unit.next instanceof Statement.Text;
        boolean diverts = unit.next instanceof Divert || unit.next instanceof Statement.TunnelReturn;
        if (unit.inFunction || !(endsLine || diverts) || !endsInWords(unit.start)) {
            return null;
        }
        boolean hasSpace = unit.endsInTag
                || (unit.start.get(unit.start.size() - 1) instanceof Piece.Text last
                        && last.text().endsWith(" "));
        boolean spaceIsHarmless = endsLine && (unit.wordsFollow || !glueMayReachBack);
        return insert(file, at, hasSpace || spaceIsHarmless ? " " + tag : tag);
    }

    /** Whether words are sure to be printed, with no glue and no way out after them. */
    private static boolean endsInWords(List<Piece> pieces) {
        for (int i = pieces.size() - 1; i >= 0 && !mayGlue(pieces.get(i)); i--) {
            if (pieces.get(i) instanceof Piece.Text text && !text.text().isBlank()) {
                return true;
            }
        }
        return false;
    }

    /** A function that it calls may print glue too. */
    static boolean mayGlue(Piece piece) {
        if (piece instanceof Piece.Slot slot) {
            for (List<Piece> branch : slot.branches()) {
                for (Piece inner : branch) {
                    if (mayGlue(inner)) {
                        return true;
                    }
                }
            }
            return slot.logic().contains("(");
        }
        return !(piece instanceof Piece.Text);
    }

    /** A space at the end of a choice's line would be printed. */
    private static Edit comment(SourceUnit unit) {
        SourceFile file = unit.span.file();
        int end = file.lineEnd(file.lineAt(unit.span.end()));
        String id = " #" + UnitIds.TAG + unit.id;
        if (UnitIds.commentOf(unit.span) != null) {
            return insert(file, end, id);
        }
        boolean tight = unit.kind == SourceUnit.Kind.CHOICE && file.text().charAt(end - 1) != '/';
        return insert(file, end, (tight ? "//" : " //") + id);
    }

    private static Edit insert(SourceFile file, int at, String text) {
        return new Edit(new Span(file, at, at), text);
    }
}
