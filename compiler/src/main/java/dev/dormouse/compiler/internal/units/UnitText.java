package dev.dormouse.compiler.internal.units;

import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the statements of one line or choice: its pieces, its text as written, and its tags. */
public final class UnitText {
    private static final List<String> ORDERS = List.of("stopping", "cycle", "once", "shuffle");

    List<String> tags = List.of();
    String id = "";

    @Nullable
    Span idSpan;

    int slots;
    int prints;

    /** How many of its texts are not blank. */
    int words;

    boolean hasGlue;

    private final IdentityHashMap<Statement, Integer> slotNumbers;

    // Most texts are one string of the tree, which is kept with no copy.
    private String first = "";
    private @Nullable StringBuilder joined;

    /** Each slot's number is put in the map. */
    UnitText(IdentityHashMap<Statement, Integer> slotNumbers) {
        this.slotNumbers = slotNumbers;
    }

    String written() {
        return joined == null ? first : joined.toString();
    }

    void write(String text) {
        if (joined == null && first.isEmpty()) {
            first = text;
        } else {
            joined = (joined == null ? new StringBuilder(2 * first.length() + text.length()).append(first) : joined)
                    .append(text);
        }
    }

    /** Spaces at the end of an offer are never shown, and a tag there brings one. */
    void closeBrackets() {
        write("]");
        if (joined != null) {
            int bracket = joined.length() - 1;
            int end = bracket;
            while (Character.isWhitespace(joined.charAt(end - 1))) {
                end--;
            }
            joined.delete(joined.charAt(end - 1) == '\\' ? bracket : end, bracket);
        }
    }

    List<Piece> read(List<Statement> statements) {
        return read(statements, 0, statements.size());
    }

    List<Piece> read(List<Statement> statements, int from, int to) {
        if (to == from) {
            return List.of();
        }
        if (to == from + 1 && statements.get(from) instanceof Statement.Text text) {
            return List.of(text(text));
        }
        List<Piece> pieces = new ArrayList<>(to - from);
        boolean inTag = false;
        for (int i = from; i < to; i++) {
            Statement statement = statements.get(i);
            if (statement instanceof Statement.TagStart || statement instanceof Statement.TagEnd) {
                inTag = statement instanceof Statement.TagStart;
                boolean plain = i + 2 >= to || statements.get(i + 2) instanceof Statement.TagEnd;
                if (inTag && plain && i + 1 < to && statements.get(i + 1) instanceof Statement.Text text) {
                    tag(text.text().trim(), statement.span().through(text.span()));
                }
            } else if (statement instanceof Divert || statement instanceof Statement.TunnelReturn) {
                pieces.add(new Piece.Exit());
            } else if (!inTag) {
                add(statement, pieces);
            }
        }
        return pieces;
    }

    private void tag(String tag, Span span) {
        tags = tags.isEmpty() ? new ArrayList<>() : tags;
        tags.add(tag);
        if (idSpan == null && tag.startsWith(UnitIds.TAG) && tag.length() > UnitIds.TAG.length()) {
            id = tag.substring(UnitIds.TAG.length()).trim();
            idSpan = span;
        }
    }

    private Piece text(Statement.Text statement) {
        String text = statement.text();
        Span span = statement.span();
        words += text.trim().isEmpty() ? 0 : 1;
        boolean asWritten = span.end() - span.start() == text.length() && !text.endsWith(" ");
        write(asWritten ? text : withoutComments(span.text()));
        return new Piece.Text(text);
    }

    private void add(Statement statement, List<Piece> pieces) {
        if (statement instanceof Statement.Text text) {
            pieces.add(text(text));
        } else if (statement instanceof Statement.Glue) {
            hasGlue = true;
            write("<>");
            pieces.add(new Piece.Glue());
        } else if (statement instanceof Statement.Print) {
            prints++;
            String braces = withoutComments(statement.span().text());
            write(braces);
            pieces.add(new Piece.Slot(
                    number(statement),
                    Piece.Kind.PRINT,
                    braces.substring(1, Math.max(1, braces.length() - 1)),
                    List.of()));
        } else if (statement instanceof Conditional conditional) {
            pieces.add(conditional(conditional));
        } else if (statement instanceof Sequence sequence) {
            int number = number(sequence);
            String braces = withoutComments(sequence.span().text());
            String head = braces.substring(0, endOfAnnotation(braces, 1));
            write(head);
            pieces.add(new Piece.Slot(number, Piece.Kind.SEQUENCE, head.substring(1), branches(sequence.elements())));
        }
    }

    private Piece conditional(Conditional conditional) {
        int number = number(conditional);
        Span span = conditional.span();
        String source = span.file().text();
        int colon = source.indexOf(
                ':', Objects.requireNonNull(conditional.subject()).span().end());
        String head = withoutComments(source.substring(span.start(), Math.max(colon, span.start() + 1)));
        write(head + ":");
        List<Weave> bodies = new ArrayList<>();
        for (Conditional.Branch branch : conditional.branches()) {
            bodies.add(branch.body());
        }
        // The tree leaves out an empty second branch.
        if (bodies.size() == 1 && source.startsWith("|}", span.end() - 2) && source.charAt(span.end() - 3) != '\\') {
            bodies.add(new Weave(span, List.of(), List.of()));
        }
        return new Piece.Slot(number, Piece.Kind.CONDITION, head.substring(1), branches(bodies));
    }

    private List<List<Piece>> branches(List<Weave> bodies) {
        List<List<Piece>> branches = new ArrayList<>();
        for (Weave body : bodies) {
            write(branches.isEmpty() ? "" : "|");
            branches.add(read(body.opening()));
        }
        write("}");
        return branches;
    }

    private int number(Statement slot) {
        slotNumbers.put(slot, slots);
        return slots++;
    }

    /** The index just past a sequence's {@code &} or {@code shuffle:}, if one follows an opening brace. */
    public static int endOfAnnotation(String text, int afterBrace) {
        int start = skipSpaces(text, afterBrace);
        int at = start;
        while (at < text.length() && "!&~$".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        if (at > start) {
            return at;
        }
        for (int before = -1; before != at; ) {
            before = at;
            for (String order : ORDERS) {
                at = text.startsWith(order, at) ? skipSpaces(text, at + order.length()) : at;
            }
        }
        return at > start && text.startsWith(":", at) ? at + 1 : afterBrace;
    }

    private static int skipSpaces(String text, int from) {
        int at = from;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    private static String withoutComments(String source) {
        String text = source;
        for (int start = text.indexOf("/*"); start >= 0; start = text.indexOf("/*", start)) {
            int end = text.indexOf("*/", start + 2);
            if (end > start + 2) {
                text = text.substring(0, start) + text.substring(end + 2);
            } else {
                start += 2;
            }
        }
        return text;
    }
}
