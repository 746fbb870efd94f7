package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.BranchContext;
import dev.dormouse.compiler.internal.parse.InkParser.ContentContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Builds what braces hold: a value to print, a conditional or a sequence. */
final class BracesBuilder {
    private BracesBuilder() {}

    static Statement build(BuildState state, BracesContext braces) {
        if (braces.start.getType() == InkLexer.SEQUENCE) {
            return SequenceBuilder.build(state, braces);
        }
        if (braces.COLON() != null || braces.block() != null) {
            return ConditionalBuilder.build(state, braces);
        }
        return new Statement.Print(state.span(braces), ExpressionBuilder.build(state, braces.expression()));
    }

    /** One of the parts between bars. */
    static Weave alternative(BuildState state, ContentContext content) {
        List<Statement> statements = new ArrayList<>();
        ContentBuilder.add(state, content, statements);
        return new Weave(state.span(content), List.copyOf(statements), List.of());
    }

    /** The lines of one part of a block, after any statements that the weave has already. */
    static Weave lines(BuildState state, List<LineContext> lines, WeaveBuilder weave) {
        boolean wasInChoice = state.inChoice;
        state.inChoice = false;
        for (LineContext line : lines) {
            LineBuilder.add(state, line, weave);
        }
        state.inChoice = wasInChoice;
        return weave.finish();
    }

    /** Reports each line of a block that has a second dash, and returns whether there was one. */
    static boolean refuseGathers(BuildState state, List<BranchContext> branches) {
        boolean found = false;
        for (BranchContext branch : branches) {
            if (isGather(state, branch.start)) {
                found = true;
                state.report(
                        SyntaxCode.BAD_BRANCHES,
                        state.source().span(branch.start),
                        "a gather cannot stand inside braces",
                        "here a dash starts a branch",
                        "start each branch with a single dash, and gather after the closing brace");
            }
        }
        return found;
    }

    private static boolean isGather(BuildState state, Token dash) {
        return state.source().beforeSpaces(dash.getStartIndex()) != '\n'
                || (dash.getType() == InkLexer.BRANCH && LineBuilder.depthOf(state, dash) > 1);
    }
}
