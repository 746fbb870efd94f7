package dev.dormouse.compiler.internal.translation.files;

import dev.dormouse.compiler.internal.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One unit in a translator's file. */
public final class Entry {
    private static final Pattern LINE = Pattern.compile("[0-9]{1,9}");

    // What the story says. An update writes these anew.
    public String id = "";
    public String source = "";
    public String file = "";
    public int line;
    public String knot = "";
    public String speaker = "";
    public String comment = "";

    public String translation = "";
    public boolean needsReview;

    /** Its source is no longer in the story. */
    public boolean obsolete;

    /** The source that the translation was made for, while that differs. */
    public String previousSource = "";

    /** What a translator or a tool has added: comments, flags, a state, more columns. An update keeps them. */
    public List<Note> notes = new ArrayList<>();

    /** Where it stands in the file that it was read from. */
    public @Nullable Span place;

    /** Each format has its own kinds. */
    public record Note(String kind, String text) {}

    public boolean isTranslated() {
        return !translation.isBlank();
    }

    /** Whether dropping it would lose someone's work. */
    public boolean isWorthKeeping() {
        return isTranslated() || !notes.isEmpty();
    }

    /** As {@code town.ink:12}; empty if unknown. */
    String location() {
        return file.isEmpty() ? "" : file + ":" + line;
    }

    void setLocation(String location) {
        int colon = location.lastIndexOf(':');
        file = colon < 0 ? location : location.substring(0, colon);
        setLine(location.substring(colon + 1));
    }

    void setLine(String number) {
        line = LINE.matcher(number.strip()).matches() ? Integer.parseInt(number.strip()) : 0;
    }

    /** The texts of its notes of one kind. */
    List<String> notes(String kind) {
        return notes.isEmpty()
                ? List.of()
                : notes.stream()
                        .filter(note -> note.kind().equals(kind))
                        .map(Note::text)
                        .toList();
    }
}
