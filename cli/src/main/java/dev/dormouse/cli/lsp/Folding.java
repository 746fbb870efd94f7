package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.parse.SourceScanner;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.jspecify.annotations.Nullable;

/** What can be folded: knots, stitches, choices, and braces, lists and comments of several lines. */
final class Folding extends TreeWalker {
    private final FileView view;
    private final List<FoldingRange> ranges = new ArrayList<>();

    private Folding(FileView view) {
        this.view = view;
    }

    static List<FoldingRange> of(FileView view) {
        Folding folding = new Folding(view);
        for (Section section : view.sections()) {
            if (!section.isTop()) {
                folding.add(Extents.of(section.node()), null);
            }
            folding.weave(section.node().weave());
        }
        SourceFile source = new SourceFile(view.file(), view.document().source().text());
        SourceScanner.comments(source).forEach(comment -> folding.add(comment, FoldingRangeKind.Comment));
        return folding.ranges;
    }

    @Override
    protected void point(WeavePoint point) {
        if (point instanceof WeavePoint.Choice) {
            add(Extents.of(point), null);
        }
        super.point(point);
    }

    @Override
    protected void statement(Statement statement) {
        if (statement instanceof Conditional || statement instanceof Sequence || statement instanceof Declaration) {
            add(statement.span(), null);
        }
        super.statement(statement);
    }

    private void add(Span span, @Nullable String kind) {
        int last = span.file().lineAt(Math.max(span.start(), span.end() - 1));
        if (view.holds(span) && last > span.line()) {
            FoldingRange range = new FoldingRange(span.line() - 1, last - 1);
            range.setKind(kind);
            ranges.add(range);
        }
    }
}
