package dev.dormouse.compiler.internal.units;

import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.runtime.internal.program.Bytecode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One thing for a translator to translate. {@link Units} fills it in, and it does not change afterwards. */
public final class SourceUnit {
    /** Where the text stands. */
    public enum Kind {
        LINE,
        CHOICE,
        STRING,
        LIST_ITEM
    }

    final Kind kind;
    final Span span;
    final String knot;
    String text = "";
    int checksum;
    String id = "";

    @Nullable
    Span idSpan;

    List<Piece> start = List.of();
    List<Piece> choiceOnly = List.of();
    List<Piece> chosen = List.of();
    List<String> tags = List.of();
    int entry = Bytecode.NONE;
    int chosenEntry = Bytecode.NONE;

    /** Where a tag could be added: after its text and tags, or at the end of what its brackets hold. */
    int end;

    boolean endsInTag;
    boolean bracketed;
    boolean hasGlue;

    /** The statement after its text and tags. */
    @Nullable
    Statement next;

    boolean inFunction;

    /** Whether plain words are known to come next, so that no glue can reach back to this line. */
    boolean wordsFollow;

    SourceUnit(Kind kind, Span span, String knot) {
        this.kind = kind;
        this.span = span;
        this.knot = knot;
    }

    public Kind kind() {
        return kind;
    }

    public Span span() {
        return span;
    }

    /** The path of its knot or stitch; empty before the first. */
    public String knot() {
        return knot;
    }

    /** As the writer wrote it, without tags, diverts and the spaces at its ends. */
    public String text() {
        return text;
    }

    public String id() {
        return id;
    }

    /** Whether the story spells its id out. */
    public boolean hasWrittenId() {
        return idSpan != null;
    }

    public boolean hasGlue() {
        return hasGlue;
    }

    /** All of a line, or what stands before a choice's brackets. */
    public List<Piece> start() {
        return start;
    }

    public List<Piece> choiceOnly() {
        return choiceOnly;
    }

    /** What stands after a choice's brackets. */
    public List<Piece> chosen() {
        return chosen;
    }

    /** Its index in the program's table of units; for a choice, that of the text on offer. */
    public int entry() {
        return entry;
    }

    /** The index of what a choice prints once it is taken; {@link Bytecode#NONE} if that is nothing. */
    public int chosenEntry() {
        return chosenEntry;
    }

    /** Its slots at any depth, in the order of their numbers. */
    public List<Piece.Slot> slots() {
        List<Piece.Slot> slots = new ArrayList<>();
        addSlots(start, slots);
        addSlots(choiceOnly, slots);
        addSlots(chosen, slots);
        return slots;
    }

    public static void addSlots(List<Piece> pieces, List<Piece.Slot> slots) {
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Slot slot) {
                slots.add(slot);
                for (List<Piece> branch : slot.branches()) {
                    addSlots(branch, slots);
                }
            }
        }
    }

    /** The name in a {@code #speaker:} tag, or else one that stands before a colon at the start; empty if neither. */
    public String speaker() {
        for (String tag : tags) {
            if (tag.regionMatches(true, 0, "speaker:", 0, "speaker:".length())) {
                return tag.substring("speaker:".length()).strip();
            }
        }
        String words = text.startsWith("[") ? text.substring(1) : text;
        int colon = kind == Kind.LINE || kind == Kind.CHOICE ? words.indexOf(": ") : -1;
        String name = words.substring(0, Math.max(0, colon));
        return !name.isEmpty() && Patterns.NAME.matcher(name).matches() ? name : "";
    }

    /** The {@code //} comment on its line, without any id. */
    public String comment() {
        Span comment = UnitIds.commentOf(span);
        return comment == null
                ? ""
                : Patterns.ID
                        .matcher(comment.text().substring("//".length()))
                        .replaceAll("")
                        .strip();
    }

    /** Apart, so that compiling a story does not pay for them. */
    private static final class Patterns {
        static final Pattern NAME =
                Pattern.compile("[\\p{Lu}\\p{Lo}][\\p{L}\\p{N}'’._-]*( [\\p{Lu}\\p{N}][\\p{L}\\p{N}'’._-]*){0,2}");
        static final Pattern ID = Pattern.compile("#id:\\S+");
    }
}
