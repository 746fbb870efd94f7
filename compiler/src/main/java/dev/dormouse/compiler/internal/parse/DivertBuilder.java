package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.DivertsContext;
import dev.dormouse.compiler.internal.parse.InkParser.TargetContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Statement;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Builds threads, and chains of diverts and tunnels. */
final class DivertBuilder {
    private static final int ARROW_LENGTH = "->".length();

    private DivertBuilder() {}

    /** Ink allows an arrow with no target at the end of a choice, and ignores one at the end of a tag. */
    static void add(BuildState state, DivertsContext diverts, boolean mayBeBare, List<Statement> out) {
        List<ParseTree> chain = diverts.children;
        if (diverts.start.getType() == InkLexer.THREAD) {
            out.add(divert(state, diverts.start, (TargetContext) chain.get(1), Divert.Kind.THREAD));
            return;
        }
        for (int i = 0; i < chain.size(); i += 2) {
            Token arrow = ((TerminalNode) chain.get(i)).getSymbol();
            TargetContext target = i + 1 < chain.size() && chain.get(i + 1) instanceof TargetContext t ? t : null;
            boolean last = i + (target == null ? 1 : 2) == chain.size();
            int arrows = (arrow.getStopIndex() + 1 - arrow.getStartIndex()) / ARROW_LENGTH;
            if (arrows > 2 || (target == null && !last)) {
                refuse(state, diverts, "these are too many arrows in a row", adviceForArrows(state.span(diverts)), out);
                return;
            }
            if (arrows == 2) {
                // Ink ignores whatever follows `->-> onward` when that starts the chain.
                if (!last && i > 0) {
                    refuse(
                            state,
                            diverts,
                            "`->->` leaves the tunnel, so the diverts after it are never taken",
                            Help.of("end the line with `->->`, or with `->-> knot`"),
                            out);
                    return;
                }
                Divert onward = target == null ? null : divert(state, arrow, target, Divert.Kind.JUMP);
                out.add(new Statement.TunnelReturn(
                        onward == null ? state.source().span(arrow) : onward.span(), onward));
                return;
            }
            if (target != null) {
                out.add(divert(state, arrow, target, last ? Divert.Kind.JUMP : Divert.Kind.TUNNEL));
            } else if (i == 0 && !mayBeBare) {
                refuse(
                        state,
                        diverts,
                        "this divert does not say where to go",
                        Help.of("name a knot, or write `-> DONE` or `-> END`\nto print an arrow, write `\\->`"),
                        out);
            }
        }
    }

    private static Help adviceForArrows(Span arrows) {
        return Help.of("write `->` to divert, or `->->` with no space to leave a tunnel", new Edit(arrows, "->->"))
                .fixingIf(arrows.text().equals("-> ->"));
    }

    private static Divert divert(BuildState state, Token arrow, TargetContext target, Divert.Kind kind) {
        return new Divert(
                state.source().trimmedSpan(arrow.getStartIndex(), target.stop.getStopIndex() + 1),
                kind,
                ValueBuilder.path(state, target.start),
                ValueBuilder.arguments(state, target.arguments()));
    }

    private static void refuse(
            BuildState state, DivertsContext diverts, String message, Help help, List<Statement> out) {
        state.report(SyntaxCode.BAD_DIVERT, state.span(diverts), message, "", help);
        out.add(new Statement.Broken(state.span(diverts), List.of()));
    }
}
