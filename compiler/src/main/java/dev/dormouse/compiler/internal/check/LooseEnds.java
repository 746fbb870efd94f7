package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.layout.Layout;
import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reports where content runs out without a divert. It is as lenient as ink: content that holds any divert is accepted.
 */
final class LooseEnds extends TreeWalker {
    private final Section section;
    private final Layout layout;
    private final Marks marks;
    private final Diagnostics diagnostics;

    LooseEnds(Section section, Layout layout, Marks marks, Diagnostics diagnostics) {
        this.section = section;
        this.layout = layout;
        this.marks = marks;
        this.diagnostics = diagnostics;
    }

    /** With {@code errorsOnly}, reports just the loose ends that stop the story from compiling. */
    void check(boolean errorsOnly) {
        if (section.isFunction()) {
            return;
        }
        Weave weave = section.node().weave();
        weave(weave);
        if (errorsOnly || section.isTop() || marks.opensWithStitch(section.node()) || endsWithTodo(weave)) {
            return;
        }
        if (weave.points().isEmpty()
                && !weave.isEmpty()
                && layout.looseEnds(weave).isEmpty()) {
            warn(runsOutAt(weave.opening()));
        }
        for (WeavePoint point : layout.looseEnds(weave)) {
            warn(runsOutAt(point));
        }
    }

    @Override
    protected void statement(Statement statement) {
        if (statement instanceof Conditional conditional) {
            for (Conditional.Branch branch : conditional.branches()) {
                checkNested(branch.body());
            }
        } else if (statement instanceof Sequence sequence) {
            for (Weave element : sequence.elements()) {
                checkNested(element);
            }
        }
        super.statement(statement);
    }

    private void checkNested(Weave body) {
        for (WeavePoint point : layout.looseEnds(body)) {
            Node end = endsWithTodo(body) ? null : runsOutAt(point);
            if (end != null) {
                diagnostics.report(
                        SemanticCode.NESTED_CHOICE_RUNS_OUT,
                        end.span(),
                        "a choice inside braces must end with a divert",
                        "no gather outside the braces picks up from here",
                        "add a divert, or take the choice out and give it a condition: `* {condition} Text`");
            }
        }
    }

    private void warn(@Nullable Node end) {
        if (end == null) {
            return;
        }
        String help = "add `-> DONE`, a divert or a choice";
        List<SectionNode> stitches = section.node().stitches();
        if (end instanceof Divert divert && divert.kind() == Divert.Kind.TUNNEL) {
            help = "the tunnel comes back here; " + help;
        } else if (!stitches.isEmpty()) {
            help += "\nthe story does not run on into a stitch: write `-> "
                    + stitches.get(0).name().text() + "`";
        }
        diagnostics.report(
                SemanticCode.LOOSE_END,
                end.span(),
                "the story seems to run out here",
                "nothing comes after this",
                help,
                Help.of(help, Edit.addLineBelow(end.span(), "-> DONE"))
                        .fixingIf(stitches.isEmpty())
                        .edits());
    }

    private static @Nullable Node runsOutAt(WeavePoint point) {
        List<Statement> content = new ArrayList<>();
        for (Statement statement : point.body()) {
            if (!isDeclaredValue(statement)) {
                content.add(statement);
            }
        }
        if (point instanceof WeavePoint.Choice choice) {
            ExitFinder search = new ExitFinder();
            search.statements(choice.start());
            search.statements(choice.choiceOnly());
            search.statements(choice.chosen());
            if (search.found) {
                return null;
            }
            if (content.isEmpty() && !choice.conditions().isEmpty()) {
                return choice.conditions().get(0);
            }
        }
        return content.isEmpty() ? point : runsOutAt(content);
    }

    private static @Nullable Node runsOutAt(List<Statement> content) {
        ExitFinder search = new ExitFinder();
        search.statements(content);
        Statement last = content.get(content.size() - 1);
        return search.found || last instanceof Statement.Todo ? null : last;
    }

    /** A {@code TODO} at the very end suppresses every loose-end report. */
    private static boolean endsWithTodo(Weave weave) {
        List<WeavePoint> points = weave.points();
        List<Statement> content = points.isEmpty()
                ? weave.opening()
                : points.get(points.size() - 1).body();
        for (int i = content.size() - 1; i >= 0; i--) {
            Statement statement = content.get(i);
            if (!isDeclaredValue(statement) && !(statement instanceof Statement.Text text && text.isLineEnd())) {
                return statement instanceof Weave nested ? endsWithTodo(nested) : statement instanceof Statement.Todo;
            }
        }
        return false;
    }

    private static boolean isDeclaredValue(Statement statement) {
        return statement instanceof Declaration && !(statement instanceof Declaration.External);
    }

    /**
     * Looks for a statement that leaves the content. A stray {@code return} counts, since it gets an error of its own.
     */
    private static final class ExitFinder extends TreeWalker {
        boolean found;

        @Override
        protected void statements(List<Statement> statements) {
            if (!found) {
                super.statements(statements);
            }
        }

        @Override
        protected void statement(Statement statement) {
            found |= (statement instanceof Divert divert && divert.kind() == Divert.Kind.JUMP)
                    || statement instanceof Statement.TunnelReturn
                    || statement instanceof Statement.Return
                    || statement instanceof Statement.Broken;
            super.statement(statement);
        }
    }
}
