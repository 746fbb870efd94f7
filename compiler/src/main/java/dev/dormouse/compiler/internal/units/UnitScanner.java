package dev.dormouse.compiler.internal.units;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import dev.dormouse.runtime.internal.program.UnitTable.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Groups statements into lines and choices. Braces over several lines are not part of a unit: the text before them,
 * each line in them and the text after them are units of their own.
 */
final class UnitScanner {
    private final Units units;
    private final int untranslatable;
    private String knot = "";
    private boolean inFunction;

    UnitScanner(Units units) {
        this.units = units;
        untranslatable = units.addEntry(null, Kind.LINE_WITH_SLOTS);
    }

    void scan(Section section) {
        knot = section.path();
        inFunction = section.isFunction();
        weave(section.node().weave());
    }

    private void weave(Weave weave) {
        statements(weave.opening());
        for (int i = 0; i < weave.points().size(); i++) {
            WeavePoint point = weave.points().get(i);
            if (point instanceof WeavePoint.Choice choice) {
                choice(choice);
            }
            statements(point.body());
        }
    }

    private void statements(List<Statement> statements) {
        statements(statements, 0);
    }

    private void statements(List<Statement> statements, int from) {
        UnitText tagsAbove = null;
        int at = from;
        while (at < statements.size()) {
            Statement statement = statements.get(at);
            int end = endOfRun(statements, at);
            if (statement instanceof Statement.TagStart) {
                end = endOfTag(statements, at);
                tagsAbove = tagsAbove == null ? new UnitText(units.slots) : tagsAbove;
                tagsAbove.read(statements, at, end);
                at = end;
                continue;
            }
            if (end > at) {
                SourceUnit unit = line(statements, at, end, tagsAbove);
                if (unit != null && end < statements.size()) {
                    unit.next = statements.get(end);
                    unit.wordsFollow = startsWithWords(statements, end + 1);
                }
            } else if (!(statement instanceof Statement.Text)) {
                for (Weave inner : weavesIn(statement)) {
                    weave(inner);
                }
            }
            tagsAbove = null;
            at = Math.max(end, at + 1);
        }
    }

    private static int endOfTag(List<Statement> statements, int start) {
        int at = start + 1;
        while (at < statements.size() && !(statements.get(at - 1) instanceof Statement.TagEnd)) {
            at++;
        }
        return at;
    }

    /** The end of the text that starts at an index, with the tags after it. */
    private static int endOfRun(List<Statement> statements, int start) {
        int at = start;
        while (at < statements.size()) {
            Statement statement = statements.get(at);
            if (statement instanceof Statement.Text text) {
                if (text.isLineEnd()) {
                    break;
                }
                at++;
            } else if (statement instanceof Statement.TagStart && at > start) {
                at = endOfTag(statements, at);
            } else if (statement instanceof Statement.TagEnd
                    ? at > start
                    : isInline(statement, isLast(statements, at))) {
                at++;
            } else {
                break;
            }
        }
        return at;
    }

    /** Whether nothing more is printed on a statement's line. */
    private static boolean isLast(List<Statement> statements, int index) {
        Statement next = index + 1 < statements.size() ? statements.get(index + 1) : null;
        return next instanceof Statement.Text text
                ? text.text().isBlank() && isLastAfterBlank(statements, index + 1, text)
                : !(next instanceof Statement.Print || next instanceof Conditional || next instanceof Sequence);
    }

    private static boolean isLastAfterBlank(List<Statement> statements, int index, Statement.Text blank) {
        return blank.isLineEnd() || isLast(statements, index);
    }

    /** A tunnel or a thread prints lines of its own and comes back, so one in the middle of a line splits it too. */
    private static boolean isInline(Statement statement, boolean last) {
        if (!(statement instanceof Conditional || statement instanceof Sequence)) {
            return statement instanceof Statement.Glue || statement instanceof Statement.Print;
        }
        if (statement instanceof Conditional conditional && (conditional.block() || conditional.subject() == null)) {
            return false;
        }
        if (statement.span().line()
                != statement.span().file().lineAt(statement.span().end())) {
            return false;
        }
        for (Weave branch : weavesIn(statement)) {
            List<Statement> inner = branch.opening();
            for (int i = 0; i < inner.size(); i++) {
                boolean comesBack = inner.get(i) instanceof Divert divert && divert.kind() != Divert.Kind.JUMP;
                boolean braces = inner.get(i) instanceof Conditional || inner.get(i) instanceof Sequence;
                if ((comesBack && !last) || (braces && !isInline(inner.get(i), last && isLast(inner, i)))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static List<Weave> weavesIn(Statement statement) {
        if (statement instanceof Conditional conditional) {
            List<Weave> bodies = new ArrayList<>();
            for (Conditional.Branch branch : conditional.branches()) {
                bodies.add(branch.body());
            }
            return bodies;
        }
        if (statement instanceof Sequence sequence) {
            return sequence.elements();
        }
        return statement instanceof Weave weave ? List.of(weave) : List.of();
    }

    private static boolean startsWithWords(List<Statement> statements, int index) {
        return index < statements.size()
                && statements.get(index) instanceof Statement.Text text
                && !text.text().isBlank();
    }

    private @Nullable SourceUnit line(List<Statement> statements, int from, int to, @Nullable UnitText tagsAbove) {
        UnitText text = new UnitText(units.slots);
        List<Piece> pieces = text.read(statements, from, to);
        noteLeadingGlue(pieces);
        SourceUnit unit = null;
        if (isWorthTranslating(text)) {
            Span span = statements.get(from).span();
            span = to == from + 1
                    ? span
                    : span.through(statements
                            .get(startOfLastTags(statements, from, to) - 1)
                            .span());
            unit = add(SourceUnit.Kind.LINE, span, text, tagsAbove);
            unit.start = pieces;
            setEnd(unit, statements, from, to);
            unit.entry = units.addEntry(unit, text.slots == 0 ? Kind.PLAIN : Kind.LINE_WITH_SLOTS);
        }
        units.runs.put(statements.get(from), new Units.Run(unit == null ? untranslatable : unit.entry, to - from));
        return unit;
    }

    private void noteLeadingGlue(List<Piece> pieces) {
        for (int i = 0; i < pieces.size() && !units.glueMayReachBack; i++) {
            Piece piece = pieces.get(i);
            if (piece instanceof Piece.Text text && !text.text().isBlank()) {
                return;
            }
            units.glueMayReachBack |= IdWriter.mayGlue(piece);
        }
    }

    /** A tag's end has no text of its own. */
    private static void setEnd(SourceUnit unit, List<Statement> statements, int from, int to) {
        for (int i = from; i < to; i++) {
            Statement statement = statements.get(i);
            unit.endsInTag |= statement instanceof Statement.TagStart;
            unit.end = statement instanceof Statement.TagEnd
                    ? unit.end
                    : statement.span().end();
        }
    }

    /** Two values with no words may still need another order. */
    private static boolean isWorthTranslating(UnitText text) {
        return text.words > 0 || text.prints > 1;
    }

    private static int startOfLastTags(List<Statement> statements, int from, int to) {
        int end = from;
        while (end < to
                && !(statements.get(end) instanceof Statement.TagStart)
                && !(statements.get(end) instanceof Statement.TagEnd && end == to - 1)) {
            end++;
        }
        return end;
    }

    private void choice(WeavePoint.Choice choice) {
        if (!isAllInline(choice.start()) || !isAllInline(choice.choiceOnly())) {
            int entry = units.addEntry(null, Kind.CHOICE_WITH_SLOTS);
            units.choices.put(choice, new Units.ChoiceEntries(entry, NONE, 0));
            statements(choice.start());
            statements(choice.choiceOnly());
            statements(choice.chosen());
            return;
        }
        int after = endOfChosen(choice.chosen());
        UnitText text = new UnitText(units.slots);
        List<Piece> start = text.read(choice.start());
        int shared = text.words + text.slots;
        boolean bracketed = isBracketed(choice, after);
        if (bracketed) {
            text.write("[");
        }
        List<Piece> choiceOnly = text.read(choice.choiceOnly());
        if (bracketed) {
            text.closeBrackets();
        }
        int offeredSlots = text.slots;
        int offered = text.words + text.slots;
        List<Piece> chosen = text.read(choice.chosen(), 0, after);
        noteLeadingGlue(start.isEmpty() ? chosen : start);

        SourceUnit unit = isWorthTranslating(text) ? add(SourceUnit.Kind.CHOICE, choice.span(), text, null) : null;
        int offeredEntry = unit == null && offeredSlots == 0
                ? NONE
                : units.addEntry(unit, offeredSlots == 0 ? Kind.PLAIN : Kind.CHOICE_WITH_SLOTS);
        int chosenEntry = start.isEmpty() && chosen.isEmpty() ? NONE : untranslatable;
        if (unit != null) {
            unit.start = start;
            unit.choiceOnly = choiceOnly;
            unit.chosen = chosen;
            unit.bracketed = bracketed;
            unit.next = choice.chosen().get(after);
            unit.wordsFollow = startsWithWords(choice.body(), 0);
            unit.end = choice.span().start();
            setEnd(unit, choice.start(), 0, choice.start().size());
            if (bracketed) {
                unit.end = choice.span().file().text().indexOf('[', unit.end) + 1;
                setEnd(unit, choice.choiceOnly(), 0, choice.choiceOnly().size());
            }
            unit.entry = offeredEntry;
            if (shared > 0 || text.words + text.slots > offered) {
                unit.chosenEntry = units.addEntry(unit, text.slots == 0 ? Kind.PLAIN : Kind.LINE_WITH_SLOTS);
                chosenEntry = unit.chosenEntry;
            }
        }
        units.choices.put(choice, new Units.ChoiceEntries(offeredEntry, chosenEntry, after));
        statements(choice.chosen(), after);
    }

    private static int endOfChosen(List<Statement> chosen) {
        int at = 0;
        while (at < chosen.size() && chosen.get(at) instanceof Statement.TagStart) {
            at = endOfTag(chosen, at);
        }
        return at > 0 ? at : endOfRun(chosen, 0);
    }

    private static boolean isAllInline(List<Statement> part) {
        for (int i = 0; i < part.size(); i++) {
            Statement statement = part.get(i);
            if ((statement instanceof Conditional || statement instanceof Sequence) && !isInline(statement, true)) {
                return false;
            }
        }
        return true;
    }

    /** The tree does not keep empty brackets, so they are looked for after the text. */
    private static boolean isBracketed(WeavePoint.Choice choice, int after) {
        if (!choice.choiceOnly().isEmpty() || after > 0) {
            return true;
        }
        int end = 0;
        for (Statement statement : choice.start()) {
            end = statement instanceof Statement.TagEnd ? end : statement.span().end();
        }
        return end > 0 && choice.span().file().text().startsWith("[", end);
    }

    private SourceUnit add(SourceUnit.Kind kind, Span span, UnitText text, @Nullable UnitText tagsAbove) {
        SourceUnit unit = new SourceUnit(kind, span, knot);
        unit.text = text.written().trim();
        unit.inFunction = inFunction;
        unit.hasGlue = text.hasGlue;
        unit.tags = text.tags;
        if (tagsAbove != null) {
            unit.tags = new ArrayList<>(text.tags);
            unit.tags.addAll(tagsAbove.tags);
        }
        UnitText named = text.idSpan == null && tagsAbove != null ? tagsAbove : text;
        unit.id = named.id;
        unit.idSpan = named.idSpan;
        if (unit.idSpan == null && UnitIds.commentOf(span) != null && !sharesLineWithLastUnit(span)) {
            UnitIds.readComment(unit);
        }
        units.all.add(unit);
        return unit;
    }

    private boolean sharesLineWithLastUnit(Span span) {
        Span before = units.all.isEmpty() ? null : units.all.get(units.all.size() - 1).span;
        return before != null
                && before.file() == span.file()
                && span.start() > before.start()
                && span.file().lineAt(before.end()) == span.line();
    }
}
