package dev.dormouse.compiler.internal.translation.files;

import dev.dormouse.compiler.internal.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a translator's file holds, in any format. */
public final class Catalog {
    /** As the file spells it; empty if it does not say. */
    public String language = "";

    /** Where it says so. */
    public @Nullable Span languagePlace;

    public String sourceLanguage = "en";

    /** The name of the story's main file. */
    public String story = "";

    public List<Entry> entries = new ArrayList<>();

    /** What the file has besides entries, such as a gettext header or a spreadsheet's title. An update keeps them. */
    public List<Entry.Note> notes = new ArrayList<>();

    List<String> notes(String kind) {
        return notes.stream()
                .filter(note -> note.kind().equals(kind))
                .map(Entry.Note::text)
                .toList();
    }
}
