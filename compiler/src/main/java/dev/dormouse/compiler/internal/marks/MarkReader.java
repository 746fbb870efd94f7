package dev.dormouse.compiler.internal.marks;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.report.Spelling;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import dev.dormouse.runtime.internal.program.Global;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the {@code #@} tags of one section, and what each belongs to. */
final class MarkReader extends TreeWalker {
    /** A mark as it is written, with the text after its word. */
    private record Written(Mark mark, Span span, String argument) {}

    private final Section section;
    private final Marks marks;
    private final Diagnostics diagnostics;

    MarkReader(Section section, Marks marks, Diagnostics diagnostics) {
        this.section = section;
        this.marks = marks;
        this.diagnostics = diagnostics;
    }

    void read() {
        weave(section.node().weave());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Asks whether it is that very list.
    protected void statements(List<Statement> statements) {
        boolean atTop = !section.isTop() && statements == section.node().weave().opening();
        boolean inTag = false;
        List<Written> run = new ArrayList<>();
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            String tag = Marks.plainTagAt(statements, i);
            if (tag != null) {
                Written written = recognise(
                        tag, statement.span().through(statements.get(i + 1).span()));
                if (written != null) {
                    marks.markTags.add(statement);
                    run.add(written);
                }
                i += Marks.TAG_LENGTH - 1;
                continue;
            }
            place(run, statement, atTop);
            inTag = statement instanceof Statement.TagStart || (inTag && !(statement instanceof Statement.TagEnd));
            atTop &= inTag || statement instanceof Statement.TagEnd || Marks.isSilent(statement);
        }
        place(run, null, atTop);
        super.statements(statements);
    }

    /** Any other tag that starts with an at sign is the story's own, such as a speaker's handle. */
    private @Nullable Written recognise(String tag, Span span) {
        if (!tag.startsWith("@")) {
            return null;
        }
        int wordEnd = 1;
        while (wordEnd < tag.length() && Character.isLetter(tag.charAt(wordEnd))) {
            wordEnd++;
        }
        String word = tag.substring(0, wordEnd);
        String rest = tag.substring(wordEnd);
        Mark nearest = null;
        int nearestDistance = Spelling.UNLIKE;
        for (Mark mark : Mark.values()) {
            if (word.equals(mark.word()) && (rest.isEmpty() || mark.takesArgument())) {
                return new Written(mark, span, rest.trim());
            }
            int distance = Spelling.distance(word.substring(1), mark.word().substring(1));
            if (distance < nearestDistance) {
                nearest = mark;
                nearestDistance = distance;
            }
        }
        if (nearest != null) {
            diagnostics.report(
                    SemanticCode.MISSPELT_MARK,
                    span,
                    "`#" + tag + "` means nothing to Dormouse",
                    "this is passed on as an ordinary tag",
                    "did you mean `" + nearest.usage() + "`?");
        }
        return null;
    }

    /** Gives a run of marks to the variable below them, or to the section whose top they stand at. */
    private void place(List<Written> run, @Nullable Statement next, boolean atTop) {
        if (run.isEmpty()) {
            return;
        }
        boolean aboveGlobal = next instanceof Declaration.Variable || next instanceof Declaration.ListDefinition;
        int lineBelow = next == null ? 0 : next.span().line();
        for (int i = run.size() - 1; i >= 0; i--) {
            Written written = run.get(i);
            boolean touching = written.span().line() + 1 >= lineBelow;
            if (touching) {
                lineBelow = written.span().line();
            }
            // At the top of a knot, a gap before the variable leaves `#@local` to the knot.
            boolean forSection = switch (written.mark().placement()) {
                case VARIABLE -> false;
                case KNOT -> true;
                case VARIABLE_OR_KNOT -> atTop && !(aboveGlobal && touching);
            };
            if (forSection && atTop) {
                markSection(written);
            } else if (!forSection && aboveGlobal && next instanceof Declaration global) {
                markGlobal(written, global);
            } else if (!(next instanceof Statement.Broken)) {
                reportMisplaced(written);
            }
        }
        run.clear();
    }

    private void markSection(Written written) {
        if (written.mark() == Mark.LOCAL) {
            marks.localSections.add(section);
        } else if (section.isFunction() || section.isStitch()) {
            reportMisplaced(written);
        } else if (section.parameters().isEmpty()) {
            marks.playerKnots.add(section);
        } else {
            diagnostics.report(
                    SemanticCode.PLAYER_KNOT_WITH_PARAMETERS,
                    written.span(),
                    "players cannot start at `" + section.path() + "`, because it has parameters",
                    "nothing would give them their values",
                    "take the parameters away; `PLAYER()` gives the player's name");
        }
    }

    private void markGlobal(Written written, Declaration global) {
        Global.Marks before = marks.of(global);
        Mark mark = written.mark();
        marks.ofGlobals.put(
                global,
                new Global.Marks(
                        before.local() || mark == Mark.LOCAL,
                        before.secret() || mark == Mark.SECRET,
                        before.countdown() || mark == Mark.COUNTDOWN,
                        before.hostWritten() || mark == Mark.HOST,
                        mark == Mark.PRIORITY ? priority(written) : before.priority()));
    }

    private float priority(Written written) {
        float priority = isDecimal(written.argument()) ? Float.parseFloat(written.argument()) : 0;
        if (priority > 0 && Float.isFinite(priority)) {
            return priority;
        }
        diagnostics.report(
                SemanticCode.BAD_PRIORITY,
                written.span(),
                "`#@priority` needs a number above 0",
                "",
                "write `#@priority 5` for more urgent than usual, or `#@priority 0.5` for less");
        return Global.Marks.NONE.priority();
    }

    private static boolean isDecimal(String text) {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            digits += text.charAt(i) >= '0' && text.charAt(i) <= '9' ? 1 : 0;
        }
        return digits > 0 && text.length() == digits + (text.contains(".") ? 1 : 0);
    }

    private void reportMisplaced(Written written) {
        diagnostics.report(
                SemanticCode.MISPLACED_MARK,
                written.span(),
                "`#" + written.mark().word() + "` does nothing here",
                "",
                "put it " + written.mark().placement().description);
    }
}
