package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BlockContext;
import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.BranchContext;
import dev.dormouse.compiler.internal.parse.InkParser.ContentContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Builds sequences, cycles and shuffles. */
final class SequenceBuilder {
    private SequenceBuilder() {}

    static Sequence build(BuildState state, BracesContext braces) {
        Span span = state.span(braces);
        List<Weave> elements = new ArrayList<>();
        BlockContext block = braces.block();
        if (block != null) {
            addBlock(state, braces, elements);
        } else {
            for (ContentContext content : braces.alternatives().content()) {
                elements.add(BracesBuilder.alternative(state, content));
            }
            SyntaxWarnings.checkSequence(state, braces);
            if (elements.size() == 1 && elements.get(0).isEmpty()) {
                reportEmpty(state, span);
            }
        }
        return new Sequence(span, kind(state, braces.start), List.copyOf(elements));
    }

    private static void addBlock(BuildState state, BracesContext braces, List<Weave> elements) {
        List<LineContext> undashed = braces.block().line();
        List<BranchContext> branches = braces.block().branch();
        if (!undashed.isEmpty()) {
            state.report(
                    SyntaxCode.BAD_SEQUENCE,
                    state.span(undashed.get(0)),
                    "each part of a sequence over several lines starts with a dash",
                    "this comes before the first dash",
                    adviceForUndashed(state.source(), undashed));
            elements.add(element(state, state.span(braces), undashed));
        } else if (branches.isEmpty()) {
            reportEmpty(state, state.span(braces));
            elements.add(element(state, state.span(braces), undashed));
        }
        BracesBuilder.refuseGathers(state, branches);
        for (BranchContext branch : branches) {
            elements.add(element(state, state.span(branch), branch.line()));
        }
    }

    private static Help adviceForUndashed(StrippedSource source, List<LineContext> lines) {
        int first = lines.get(0).start.getStartIndex();
        if (!Lookalikes.isDash(source.at(first))) {
            return Help.of("put `- ` in front of it", source.insert(first, "- "));
        }
        List<Edit> dashes = new ArrayList<>();
        for (LineContext line : lines) {
            int start = line.start.getStartIndex();
            if (Lookalikes.isDash(source.at(start))) {
                dashes.add(source.replace(start, start + 1, "-"));
            }
        }
        return new Help("start each part with a plain `-`, not with a longer dash", dashes);
    }

    private static Weave element(BuildState state, Span span, List<LineContext> lines) {
        WeaveBuilder weave = WeaveBuilder.forBlock(state, span);
        if (!lines.isEmpty()) {
            weave.statements().add(new Statement.Text(span, Statement.Text.LINE_END));
        }
        return BracesBuilder.lines(state, lines, weave);
    }

    private static void reportEmpty(BuildState state, Span span) {
        state.report(
                SyntaxCode.BAD_SEQUENCE,
                span,
                "this sequence has nothing in it",
                "",
                "give it parts, as in `{&tick|tock}`");
    }

    private static Sequence.Kind kind(BuildState state, Token opener) {
        String annotation = state.source().text(opener);
        boolean shuffle = annotation.contains("~") || annotation.contains("shuffle");
        boolean once = annotation.contains("!") || annotation.contains("once");
        boolean cycle = annotation.contains("&") || annotation.contains("cycle");
        boolean stopping = annotation.contains("$") || annotation.contains("stopping");
        if ((once && stopping) || (cycle && (shuffle || once || stopping))) {
            state.report(
                    SyntaxCode.BAD_SEQUENCE,
                    state.source().span(opener),
                    "a sequence cannot be of all these kinds at once",
                    "",
                    "keep one; only `shuffle` combines, with `once` or with `stopping`");
        }
        if (shuffle) {
            return once
                    ? Sequence.Kind.SHUFFLE_ONCE
                    : stopping ? Sequence.Kind.SHUFFLE_STOPPING : Sequence.Kind.SHUFFLE;
        }
        return once ? Sequence.Kind.ONCE : cycle ? Sequence.Kind.CYCLE : Sequence.Kind.STOPPING;
    }
}
