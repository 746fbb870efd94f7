package dev.dormouse.compiler.internal.marks;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.SemanticCode;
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
    protected void statements(List<Statement> statements) {
        for (int i = 0, size = statements.size(); i < size; i++) {
            if (statements.get(i) instanceof Statement.TagStart) {
                readTags(statements);
                break;
            }
        }
        super.statements(statements);
    }

    @SuppressWarnings("ReferenceEquality") // Asks whether it is that very list.
    private void readTags(List<Statement> statements) {
        boolean atTop = !section.isTop() && statements == section.node().weave().opening();
        boolean inTag = false;
        List<Occurrence> pending = new ArrayList<>();
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            String tag = Marks.plainTagAt(statements, i);
            if (tag != null && Marks.lineMarkAt(statements, i) == null) {
                Span span = statement.span().through(statements.get(i + 1).span());
                Occurrence occurrence = recognise(tag, span);
                if (occurrence != null) {
                    marks.markTags.add(statement);
                    pending.add(occurrence);
                } else if (NearMiss.suggestsSecret(tag)
                        && afterTags(statements, i) instanceof Declaration global
                        && isGlobal(global)) {
                    // A mistake must not publish what the writer meant to hide.
                    markGlobal(new Occurrence(Mark.SECRET, span, ""), global);
                    reportMisspelt(
                            tag,
                            span,
                            Mark.SECRET,
                            "the variable is kept secret, but this is output as an ordinary tag");
                } else {
                    Mark nearest = NearMiss.of(tag);
                    if (nearest != null) {
                        reportMisspelt(tag, span, nearest, "this is passed on as an ordinary tag");
                    }
                }
                i += Marks.TAG_LENGTH - 1;
                continue;
            }
            attach(pending, statement, atTop);
            inTag = statement instanceof Statement.TagStart || (inTag && !(statement instanceof Statement.TagEnd));
            atTop &= inTag || statement instanceof Statement.TagEnd || Marks.isSilent(statement);
        }
        attach(pending, null, atTop);
    }

    /** Any other tag that starts with an at sign is the story's own, such as a speaker's handle. */
    private static @Nullable Occurrence recognise(String tag, Span span) {
        if (!tag.startsWith("@")) {
            return null;
        }
        String word = tag.substring(0, wordEnd(tag));
        String rest = tag.substring(word.length());
        for (Mark mark : Mark.values()) {
            if (mark.placement() != Mark.Placement.LINE
                    && word.equals(mark.word())
                    && (rest.isEmpty() || mark.takesArgument())) {
                return new Occurrence(mark, span, rest.trim());
            }
        }
        return null;
    }

    private static int wordEnd(String tag) {
        int end = 1;
        while (end < tag.length() && Character.isLetter(tag.charAt(end))) {
            end++;
        }
        return end;
    }

    private void reportMisspelt(String tag, Span span, Mark meant, String label) {
        int start = span.start() + Math.max(0, span.text().indexOf('@'));
        int end = start + (meant.takesArgument() ? wordEnd(tag) : tag.length());
        diagnostics.report(
                SemanticCode.MISSPELT_MARK,
                span,
                "`#" + tag + "` means nothing to Dormouse",
                label,
                "did you mean `" + meant.usage() + "`?",
                new Edit(new Span(span.file(), start, Math.min(end, span.end())), meant.word()));
    }

    private static @Nullable Statement afterTags(List<Statement> statements, int start) {
        int i = start;
        while (i < statements.size() && Marks.plainTagAt(statements, i) != null) {
            i += Marks.TAG_LENGTH;
        }
        return i < statements.size() ? statements.get(i) : null;
    }

    private static boolean isGlobal(@Nullable Statement statement) {
        return statement instanceof Declaration.Variable || statement instanceof Declaration.ListDefinition;
    }

    /** Attaches consecutive marks to the variable below them, or to the section that they open. */
    private void attach(List<Occurrence> pending, @Nullable Statement next, boolean atTop) {
        if (pending.isEmpty()) {
            return;
        }
        boolean aboveGlobal = isGlobal(next);
        int lineBelow = next == null ? 0 : next.span().line();
        for (int i = pending.size() - 1; i >= 0; i--) {
            Occurrence occurrence = pending.get(i);
            boolean touching = occurrence.span().line() + 1 >= lineBelow;
            if (touching) {
                lineBelow = occurrence.span().line();
            }
            // At the top of a knot, `#@local` applies to the knot unless a variable follows on the next line.
            boolean forSection = switch (occurrence.mark().placement()) {
                case VARIABLE, LINE -> false;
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
                        mark == Mark.PRIORITY ? priority(occurrence) : before.priority(),
                        before.table() || mark == Mark.TABLE,
                        before.shown() || mark == Mark.SHOWN));
        Global.Marks after = marks.of(global);
        if (after.table()
                && ((mark == Mark.TABLE && !(global instanceof Declaration.Variable))
                        || (after.local() && !(before.table() && before.local())))) {
            diagnostics.report(
                    SemanticCode.BAD_TABLE,
                    occurrence.span(),
                    after.local()
                            ? "a table is shared by all flows, so it cannot be `#@local`"
                            : "a `LIST` cannot be a table",
                    "",
                    after.local()
                            ? "take `#@local` away, and use `FLOW()` as the key"
                            : "declare the table apart, with `#@table` above a `VAR` whose value is `()`");
        }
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
