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

    final StringBuilder written = new StringBuilder();
    final List<String> tags = new ArrayList<>();
    String id = "";

    @Nullable
    Span idSpan;

    int slots;
    int prints;

    /** How many of its texts are not blank. */
    int words;

    boolean hasGlue;

    private final IdentityHashMap<Statement, Integer> slotNumbers;

    /** Each slot's number is put in the map. */
    UnitText(IdentityHashMap<Statement, Integer> slotNumbers) {
        this.slotNumbers = slotNumbers;
    }

    List<Piece> read(List<Statement> statements) {
        List<Piece> pieces = new ArrayList<>(statements.size());
        boolean inTag = false;
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            if (statement instanceof Statement.TagStart || statement instanceof Statement.TagEnd) {
                inTag = statement instanceof Statement.TagStart;
                boolean plain = i + 2 >= statements.size() || statements.get(i + 2) instanceof Statement.TagEnd;
                if (inTag
                        && plain
                        && i + 1 < statements.size()
                        && statements.get(i + 1) instanceof Statement.Text text) {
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
        tags.add(tag);
        if (idSpan == null && tag.startsWith(UnitIds.TAG) && tag.length() > UnitIds.TAG.length()) {
            id = tag.substring(UnitIds.TAG.length()).trim();
            idSpan = span;
        }
    }

    private void add(Statement statement, List<Piece> pieces) {
        if (statement instanceof Statement.Text text) {
            words += text.text().trim().isEmpty() ? 0 : 1;
            written.append(withoutComments(text.span().text()));
            pieces.add(new Piece.Text(text.text()));
        } else if (statement instanceof Statement.Glue) {
            hasGlue = true;
            written.append("<>");
            pieces.add(new Piece.Glue());
        } else if (statement instanceof Statement.Print) {
            prints++;
            String braces = withoutComments(statement.span().text());
            written.append(braces);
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
            written.append(head);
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
        written.append(head).append(':');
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
            written.append(branches.isEmpty() ? "" : "|");
            branches.add(read(body.opening()));
        }
        written.append('}');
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
