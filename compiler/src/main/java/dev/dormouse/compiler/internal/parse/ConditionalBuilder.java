package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BlockContext;
import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.BranchContext;
import dev.dormouse.compiler.internal.parse.InkParser.ContentContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Conditional.Branch;
import dev.dormouse.compiler.internal.syntax.Conditional.Test;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Weave;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds conditionals and switches, and works out when each branch applies. */
final class ConditionalBuilder {
    private final BuildState state;
    private final Span span;
    private final @Nullable Expression subject;
    private final List<Branch> branches = new ArrayList<>();

    /** One misplaced branch makes the others look wrong, so only the first such error is reported. */
    private boolean reportedBadBranch;

    private ConditionalBuilder(BuildState state, BracesContext braces) {
        this.state = state;
        this.span = state.span(braces);
        this.subject = braces.expression() == null ? null : ExpressionBuilder.build(state, braces.expression());
    }

    static Conditional build(BuildState state, BracesContext braces) {
        ConditionalBuilder builder = new ConditionalBuilder(state, braces);
        BlockContext block = braces.block();
        if (block == null) {
            builder.addInline(braces.alternatives().content());
        } else {
            builder.addBlock(block.line(), block.branch());
        }
        for (Branch branch : builder.branches) {
            SyntaxWarnings.checkBranch(state, branch.body(), block != null);
        }
        return new Conditional(builder.span, builder.subject, block != null, List.copyOf(builder.branches));
    }

    private void addInline(List<ContentContext> alternatives) {
        for (int i = 0; i < alternatives.size(); i++) {
            Weave body = BracesBuilder.alternative(state, alternatives.get(i));
            if (i > 0 && i == alternatives.size() - 1 && body.isEmpty()) {
                return;
            }
            if (i >= 2) {
                refuse(
                        body.span(),
                        "a conditional on one line has at most two parts",
                        "this is a third",
                        "for a sequence inside a conditional, add braces: `{seen: {a|b|c}}`\nif the colon is text, write `\\:`");
            } else if (body.isEmpty()) {
                refuse(
                        span,
                        "a part of this conditional is empty",
                        "",
                        "put a space there, or turn the condition round with `not`",
                        Edit.insertBefore(body.span(), " "));
            }
            if (i < 2) {
                branches.add(new Branch(body.span(), i == 0 ? Test.SUBJECT_IS_TRUE : Test.ELSE, null, body));
            }
        }
    }

    private void addBlock(List<LineContext> undashed, List<BranchContext> dashed) {
        reportedBadBranch = BracesBuilder.refuseGathers(state, dashed);
        if (!undashed.isEmpty()) {
            addUndashed(undashed, dashed);
        } else if (dashed.isEmpty()) {
            refuse(span, "these braces have nothing in them", "", "put the lines that depend on the condition inside");
        } else if (subject != null && dashed.size() == 1 && isElse(dashed.get(0))) {
            branches.add(new Branch(span, Test.SUBJECT_IS_TRUE, null, new Weave(span, List.of(), List.of())));
        }
        boolean tested = false;
        for (int i = 0; i < dashed.size(); i++) {
            BranchContext branch = dashed.get(i);
            if (branch.expression() != null) {
                tested = true;
                add(branch, subject == null ? Test.OWN_CONDITION : Test.EQUALS_SUBJECT);
            } else {
                checkUntested(dashed, i);
                boolean first = subject != null && branches.isEmpty() && !tested && !isElse(branch);
                add(branch, first ? Test.SUBJECT_IS_TRUE : Test.ELSE);
            }
        }
    }

    private void addUndashed(List<LineContext> lines, List<BranchContext> dashed) {
        if (subject == null) {
            refuse(state.span(lines.get(0)), "this line belongs to no branch", "", adviceForUndashed(lines));
        }
        Weave body = BracesBuilder.lines(state, lines, WeaveBuilder.forBlock(state, span));
        branches.add(new Branch(span, subject == null ? Test.ELSE : Test.SUBJECT_IS_TRUE, null, body));
        for (int i = 0; i < dashed.size(); i++) {
            if (i > 0 || !isElse(dashed.get(i))) {
                refuse(
                        head(dashed.get(i)),
                        "only one `- else:` can follow the lines for a true condition",
                        "inside braces, a dash starts a branch",
                        "to test several conditions, leave the `{` alone on its line and start each with `- condition:`\na gather belongs after the closing brace");
            }
        }
    }

    private Help adviceForUndashed(List<LineContext> lines) {
        List<Edit> dashes = new ArrayList<>();
        for (LineContext line : lines) {
            int start = line.start.getStartIndex();
            if (Lookalikes.isDash(state.source().at(start)) && conditionEnd(start) > start) {
                dashes.add(state.source().replace(start, start + 1, "-"));
            }
        }
        return dashes.isEmpty()
                ? Help.of("start it with `- condition:`, or put a condition and a colon after the `{`")
                : new Help("start each branch with a plain `-`, not with a longer dash", dashes);
    }

    /** The offset of the first colon on the rest of a line, or the offset given if there is none. */
    private int conditionEnd(int start) {
        return start
                + Math.max(
                        0,
                        state.source()
                                .text(start, state.source().lineEnd(start))
                                .indexOf(':'));
    }

    /** A branch with no condition may have one with a typo in it. That is an error only where a condition is needed. */
    private void checkCondition(BranchContext branch, boolean needed) {
        int start = branch.start.getStopIndex() + 1;
        Span written = state.source().span(start, conditionEnd(start));
        Help repair = ConditionTypos.repair(state.source(), start, conditionEnd(start));
        if (!needed && !repair.fix().isEmpty()) {
            state.report(
                    SyntaxCode.TEST_AS_SEQUENCE,
                    written,
                    "ink cannot read this as a condition, so it is printed",
                    "",
                    repair);
        } else if (!repair.fix().isEmpty()) {
            refuse(written, "ink cannot read this as a condition", "", repair);
        } else if (needed) {
            refuse(head(branch), "this branch needs a condition", "", "write `- condition:`, with the colon");
        }
    }

    private void checkUntested(List<BranchContext> all, int index) {
        BranchContext branch = all.get(index);
        // With a subject, two plain dashes are its true and its false branch.
        boolean tooEarly = index < all.size() - 1 && (subject == null || all.size() > 2);
        BranchContext last = all.get(all.size() - 1);
        if (tooEarly && isElse(branch)) {
            refuse(
                    head(subject == null && isElse(last) ? last : branch),
                    "`- else:` must be the last branch, and the only one of its kind",
                    "",
                    "keep one, just before the closing brace");
        } else if (tooEarly || (subject == null && all.size() == 1)) {
            if (isElse(branch)) {
                refuse(
                        head(branch),
                        "`- else:` needs a branch with a condition before it",
                        "",
                        "add one, or take its lines out of the braces");
            } else {
                checkCondition(branch, true);
            }
        } else if (branch.line().isEmpty()) {
            refuse(head(branch), "this branch has nothing in it", "", "give it a line, or remove it");
        } else if (!isElse(branch)) {
            checkCondition(branch, false);
        }
    }

    private void add(BranchContext branch, Test test) {
        Span head = head(branch);
        Expression own = branch.expression() == null ? null : ExpressionBuilder.build(state, branch.expression());
        Weave body = BracesBuilder.lines(state, branch.line(), WeaveBuilder.forBlock(state, head));
        branches.add(new Branch(head, test, own, body));
    }

    private Span head(BranchContext branch) {
        Span dash = state.source().span(branch.start);
        return branch.COLON() == null ? dash : dash.through(state.span(branch.COLON()));
    }

    private static boolean isElse(BranchContext branch) {
        return branch.start.getType() == InkLexer.ELSE;
    }

    private void refuse(Span where, String message, String label, String help, Edit... fix) {
        refuse(where, message, label, Help.of(help, fix));
    }

    private void refuse(Span where, String message, String label, Help help) {
        if (!reportedBadBranch) {
            reportedBadBranch = true;
            state.report(SyntaxCode.BAD_BRANCHES, where, message, label, help);
        }
    }
}
