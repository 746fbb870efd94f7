package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.HashMap;
import java.util.Map;

/** The files that have been included so far. Only one that declares nothing but constants can be included again. */
final class Includes {
    private record Inclusion(Span where, Weave opening, boolean hasSections) {}

    private final Map<String, Inclusion> first = new HashMap<>();

    void add(SourceFile file, Span where, Weave opening, boolean hasSections) {
        first.putIfAbsent(file.name(), new Inclusion(where, opening, hasSections));
    }

    /** Reports an {@code INCLUDE} that would declare a file's names a second time, and tells whether it does. */
    boolean refuseRepeat(SourceFile file, Span where, Diagnostics diagnostics) {
        Inclusion earlier = first.get(file.name());
        if (earlier == null || !(earlier.hasSections() || new NameSearch().finds(earlier.opening()))) {
            return false;
        }
        diagnostics.report(
                SemanticCode.DECLARED_TWICE,
                where,
                "`" + file.name() + "` is included twice, so its names are declared twice",
                "it is already included at " + earlier.where(),
                "remove this line; a file that is included once can be used from all the others",
                Edit.deleteLine(where));
        return true;
    }

    private static final class NameSearch extends TreeWalker {
        private boolean found;

        boolean finds(Weave weave) {
            weave(weave);
            return found;
        }

        @Override
        protected void point(WeavePoint point) {
            found |= point.label() != null;
            super.point(point);
        }

        @Override
        protected void statement(Statement statement) {
            found |= statement instanceof Statement.Temp
                    || (statement instanceof Declaration && !(statement instanceof Declaration.Constant));
            super.statement(statement);
        }
    }
}
