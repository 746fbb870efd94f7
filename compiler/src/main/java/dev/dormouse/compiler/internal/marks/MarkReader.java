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
    private record Occurrence(Mark mark, Span span, String argument) {}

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
        List<Occurrence> pending = new ArrayList<>();
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            String tag = Marks.plainTagAt(statements, i);
            if (tag != null) {
                Occurrence occurrence = recognise(
                        tag, statement.span().through(statements.get(i + 1).span()));
                if (occurrence != null) {
                    marks.markTags.add(statement);
                    pending.add(occurrence);
                }
                i += Marks.TAG_LENGTH - 1;
                continue;
            }
            attach(pending, statement, atTop);
            inTag = statement instanceof Statement.TagStart || (inTag && !(statement instanceof Statement.TagEnd));
            atTop &= inTag || statement instanceof Statement.TagEnd || Marks.isSilent(statement);
        }
        attach(pending, null, atTop);
        super.statements(statements);
    }

    /** Any other tag that starts with an at sign is the story's own, such as a speaker's handle. */
    private @Nullable Occurrence recognise(String tag, Span span) {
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
        int nearestDistance = Spelling.DISSIMILAR;
        for (Mark mark : Mark.values()) {
            if (word.equals(mark.word()) && (rest.isEmpty() || mark.takesArgument())) {
                return new Occurrence(mark, span, rest.trim());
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

    /** Attaches consecutive marks to the variable below them, or to the section that they open. */
    private void attach(List<Occurrence> pending, @Nullable Statement next, boolean atTop) {
        if (pending.isEmpty()) {
            return;
        }
        boolean aboveGlobal = next instanceof Declaration.Variable || next instanceof Declaration.ListDefinition;
        int lineBelow = next == null ? 0 : next.span().line();
        for (int i = pending.size() - 1; i >= 0; i--) {
            Occurrence occurrence = pending.get(i);
            boolean touching = occurrence.span().line() + 1 >= lineBelow;
            if (touching) {
                lineBelow = occurrence.span().line();
            }
            // At the top of a knot, `#@local` applies to the knot unless a variable follows on the next line.
            boolean forSection = switch (occurrence.mark().placement()) {
                case VARIABLE -> false;
                case KNOT -> true;
                case VARIABLE_OR_KNOT -> atTop && !(aboveGlobal && touching);
            };
            if (forSection && atTop) {
                markSection(occurrence);
            } else if (!forSection && aboveGlobal && next instanceof Declaration global) {
                markGlobal(occurrence, global);
            } else if (!(next instanceof Statement.Broken)) {
                reportMisplaced(occurrence);
            }
        }
        pending.clear();
    }

    private void markSection(Occurrence occurrence) {
        if (occurrence.mark() == Mark.LOCAL) {
            marks.localSections.add(section);
        } else if (section.isFunction() || section.isStitch()) {
            reportMisplaced(occurrence);
        } else if (section.parameters().isEmpty()) {
            marks.playerKnots.add(section);
        } else {
            diagnostics.report(
                    SemanticCode.PLAYER_KNOT_WITH_PARAMETERS,
                    occurrence.span(),
                    "players cannot start at `" + section.path() + "`, because it has parameters",
                    "nothing would give them their values",
                    "take the parameters away; `PLAYER()` gives the player's name");
        }
    }

    private void markGlobal(Occurrence occurrence, Declaration global) {
        Global.Marks before = marks.of(global);
        Mark mark = occurrence.mark();
        marks.ofGlobals.put(
                global,
                new Global.Marks(
                        before.local() || mark == Mark.LOCAL,
                        before.secret() || mark == Mark.SECRET,
                        before.countdown() || mark == Mark.COUNTDOWN,
                        before.hostWritten() || mark == Mark.HOST,
                        mark == Mark.PRIORITY ? priority(occurrence) : before.priority()));
    }

    private float priority(Occurrence occurrence) {
        float priority = isDecimal(occurrence.argument()) ? Float.parseFloat(occurrence.argument()) : 0;
        if (priority > 0 && Float.isFinite(priority)) {
            return priority;
        }
        diagnostics.report(
                SemanticCode.BAD_PRIORITY,
                occurrence.span(),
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

    private void reportMisplaced(Occurrence occurrence) {
        diagnostics.report(
                SemanticCode.MISPLACED_MARK,
                occurrence.span(),
                "`#" + occurrence.mark().word() + "` does nothing here",
                "",
                "put it " + occurrence.mark().placement().description);
    }
}
