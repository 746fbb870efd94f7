package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Nests a flat run of statements, choices and gathers by their depth, which is the number of their bullets. */
final class WeaveBuilder {
    private static final class Level {
        /** The depth of its points; 0 until the first of them settles it. */
        int depth;

        final Span span;
        final List<Statement> opening = new ArrayList<>();
        final List<WeavePoint> points = new ArrayList<>();

        /** The latest point, which is given its body when the next one starts. */
        @Nullable
        WeavePoint point;

        final List<Statement> body = new ArrayList<>();

        Level(int depth, Span span) {
            this.depth = depth;
            this.span = span;
        }

        List<Statement> statements() {
            return point == null ? opening : body;
        }

        void finishPoint() {
            if (point instanceof WeavePoint.Choice choice) {
                points.add(new WeavePoint.Choice(
                        choice.span(),
                        choice.depth(),
                        choice.label(),
                        choice.sticky(),
                        choice.fallback(),
                        choice.conditions(),
                        choice.start(),
                        choice.choiceOnly(),
                        choice.chosen(),
                        List.copyOf(body)));
            } else if (point != null) {
                points.add(new WeavePoint.Gather(point.span(), point.depth(), point.label(), List.copyOf(body)));
            }
            body.clear();
        }

        Weave finish() {
            finishPoint();
            return new Weave(span, List.copyOf(opening), List.copyOf(points));
        }
    }

    private final BuildState state;
    private final List<Level> levels = new ArrayList<>();
    private boolean reportedTooDeep;

    private WeaveBuilder(BuildState state, int depth, Span span) {
        this.state = state;
        levels.add(new Level(depth, span));
    }

    /** For a file, a knot or a stitch, whose outermost points have depth 1. */
    static WeaveBuilder forSection(BuildState state, Span span) {
        return new WeaveBuilder(state, 1, span);
    }

    /** For the inside of braces, whose first point sets the outermost depth. */
    static WeaveBuilder forBlock(BuildState state, Span span) {
        return new WeaveBuilder(state, 0, span);
    }

    /** The list to which the next statements are added. */
    List<Statement> statements() {
        return innermost().statements();
    }

    /** Starts a choice or a gather, whose body is still empty. */
    void add(WeavePoint point) {
        while (levels.size() > 1 && point.depth() <= levels.get(levels.size() - 2).depth) {
            closeInnermost();
        }
        if (innermost().depth == 0) {
            innermost().depth = point.depth();
        } else if (point.depth() > innermost().depth) {
            openInner(point);
        }
        innermost().finishPoint();
        innermost().point = point;
    }

    Weave finish() {
        while (levels.size() > 1) {
            closeInnermost();
        }
        return innermost().finish();
    }

    private void openInner(WeavePoint first) {
        if (state.innerWeaves + 1 < state.nestingLimit()) {
            state.innerWeaves++;
            levels.add(new Level(first.depth(), first.span()));
        } else if (!reportedTooDeep) {
            reportedTooDeep = true;
            state.reportTooDeep(first.span());
        }
    }

    private void closeInnermost() {
        Weave inner = levels.remove(levels.size() - 1).finish();
        state.innerWeaves--;
        statements().add(inner);
    }

    private Level innermost() {
        return levels.get(levels.size() - 1);
    }
}
