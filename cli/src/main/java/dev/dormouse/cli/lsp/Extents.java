package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.List;

/** Where the nested parts of a file end. A node's own span covers only its first line. */
final class Extents {
    private Extents() {}

    /** From a heading to the end of its last line, or of its last stitch. */
    static Span of(SectionNode section) {
        List<SectionNode> stitches = section.stitches();
        return stitches.isEmpty()
                ? extend(section.span(), section.weave())
                : section.span().through(of(stitches.get(stitches.size() - 1)));
    }

    /** A choice or a gather, with all that is under it. */
    static Span of(WeavePoint point) {
        return extend(point.span(), point.body());
    }

    private static Span extend(Span start, Weave weave) {
        Span extent = extend(start, weave.opening());
        for (WeavePoint point : weave.points()) {
            extent = extend(extend(extent, point.span()), point.body());
        }
        return extent;
    }

    private static Span extend(Span start, List<Statement> statements) {
        Span extent = start;
        for (Statement statement : statements) {
            extent = statement instanceof Weave weave ? extend(extent, weave) : extend(extent, statement.span());
        }
        return extent;
    }

    /** An included file's lines can come under a choice. */
    private static Span extend(Span start, Span next) {
        return next.file().name().equals(start.file().name()) && next.end() > start.end() ? start.through(next) : start;
    }
}
