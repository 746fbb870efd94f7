package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.HeadingContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts a file's lines into its opening, its knots and their stitches. */
final class SectionSplitter {
    /** A knot or stitch whose end has not been reached. */
    private static final class OpenSection {
        final HeadingContext heading;
        final Name name;
        final WeaveBuilder weave;
        final int returnsBefore;
        final List<SectionNode> stitches = new ArrayList<>();

        @Nullable
        Weave opening;

        boolean empty = true;

        OpenSection(HeadingContext heading, Name name, WeaveBuilder weave, int returnsBefore) {
            this.heading = heading;
            this.name = name;
            this.weave = weave;
            this.returnsBefore = returnsBefore;
        }

        /** Ends the weave, as the first stitch does. */
        Weave opening() {
            if (opening == null) {
                opening = weave.finish();
            }
            return opening;
        }
    }

    private final BuildState state;
    private final WeaveBuilder opening;
    private final List<SectionNode> sections = new ArrayList<>();
    private @Nullable OpenSection knot;
    private @Nullable OpenSection stitch;

    SectionSplitter(BuildState state, WeaveBuilder opening) {
        this.state = state;
        this.opening = opening;
    }

    boolean isInSection() {
        return knot != null || stitch != null;
    }

    void add(LineContext line) {
        OpenSection section = stitch != null ? stitch : knot;
        if (section != null) {
            section.empty = false;
        }
        LineBuilder.add(state, line, section == null ? opening : section.weave);
    }

    void add(HeadingContext heading) {
        finishStitch();
        if (heading.start.getType() == InkLexer.KNOT || (heading.exception != null && heading.FUNCTION() != null)) {
            finishKnot();
            knot = start(heading);
        } else {
            if (knot != null) {
                knot.empty = false;
                knot.opening();
            }
            stitch = start(heading);
        }
    }

    List<SectionNode> finish() {
        finishStitch();
        finishKnot();
        return sections;
    }

    private OpenSection start(HeadingContext heading) {
        Span span = state.span(heading);
        WeaveBuilder weave = WeaveBuilder.forSection(state, span);
        if (heading.exception == null) {
            return new OpenSection(heading, state.name(heading.NAME()), weave, state.returns);
        }
        // Its lines are still checked, but its uses cannot be. So it gets a name that no divert can spell.
        weave.statements().add(new Statement.Broken(span, BrokenLines.namesIn(state.source(), heading)));
        OpenSection draft = new OpenSection(heading, new Name(span, "(" + span + ")"), weave, state.returns);
        draft.empty = false;
        return draft;
    }

    private void finishStitch() {
        if (stitch != null) {
            (knot == null ? sections : knot.stitches).add(finish(stitch, SectionNode.Kind.STITCH));
            stitch = null;
        }
    }

    private void finishKnot() {
        if (knot != null) {
            sections.add(finish(knot, SectionNode.Kind.KNOT));
            knot = null;
        }
    }

    private SectionNode finish(OpenSection draft, SectionNode.Kind kind) {
        HeadingContext heading = draft.heading;
        Span span = state.span(heading);
        boolean broken = heading.exception != null;
        boolean function = heading.FUNCTION() != null
                || (broken && kind == SectionNode.Kind.KNOT && state.returns > draft.returnsBefore);
        if (draft.empty) {
            // Ink reports this in the line after the heading.
            int below = heading.stop.getStopIndex() + 1;
            state.report(
                    SyntaxCode.EMPTY_SECTION,
                    state.source().span(below, below),
                    "`" + draft.name.text() + "` has nothing in it",
                    "it needs at least one line here",
                    "until it is written, `" + (function ? "~ return" : "-> DONE") + "` will do",
                    Edit.addLineBelow(span, function ? "~ return" : "-> DONE"));
            draft.weave.statements().add(new Statement.Broken(span, List.of()));
        }
        List<Parameter> parameters = broken ? List.of() : DeclarationBuilder.parameters(state, heading.parameters());
        return new SectionNode(
                span, kind, function, draft.name, parameters, draft.opening(), List.copyOf(draft.stitches));
    }
}
