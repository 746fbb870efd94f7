package dev.dormouse.compiler.internal.translation.files;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a gettext file, with each text on one line. */
final class PoWriter {
    private final StringBuilder out = new StringBuilder();

    private PoWriter() {}

    static String write(Catalog catalog) {
        PoWriter writer = new PoWriter();
        writer.header(catalog);
        catalog.entries.forEach(writer::entry);
        return writer.out.toString();
    }

    /** It has no date of its own making, so that the same story gives the same file. */
    private void header(Catalog catalog) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("Project-Id-Version", catalog.story);
        for (String name : List.of("PO-Revision-Date", "Last-Translator", "Language-Team", "Language")) {
            fields.put(name, "");
        }
        fields.put("MIME-Version", "1.0");
        for (String header : catalog.notes(PoReader.HEADER)) {
            String[] parts = header.split(":", 2);
            fields.put(parts[0], parts.length > 1 ? parts[1].strip() : "");
        }
        fields.put("Language", catalog.language.replace('-', '_'));
        fields.put("Content-Type", "text/plain; charset=UTF-8");
        fields.put("Content-Transfer-Encoding", "8bit");
        catalog.notes(PoReader.COMMENT).forEach(comment -> comment("#", comment));
        out.append("msgid \"\"\nmsgstr \"\"\n");
        fields.forEach((name, value) -> text("", name + ": " + value + "\n"));
    }

    private void entry(Entry entry) {
        out.append('\n');
        entry.notes(PoReader.COMMENT).forEach(comment -> comment("#", comment));
        optional("#. " + PoReader.KNOT, entry.knot);
        optional("#. " + PoReader.SPEAKER, entry.speaker);
        optional("#. ", entry.comment);
        optional("#: ", entry.location());
        List<String> flags = new ArrayList<>(entry.notes(PoReader.FLAG));
        if (entry.needsReview) {
            flags.add(0, "fuzzy");
        }
        optional("#, ", String.join(", ", flags));
        if (!entry.previousSource.isEmpty()) {
            text(entry.obsolete ? "#~| msgid " : "#| msgid ", entry.previousSource);
        }
        String prefix = entry.obsolete ? "#~ " : "";
        text(prefix + "msgctxt ", entry.id);
        text(prefix + "msgid ", entry.source);
        text(prefix + "msgstr ", entry.translation);
    }

    private void comment(String mark, String text) {
        out.append(mark).append(text.isEmpty() ? "" : " ").append(text).append('\n');
    }

    private void optional(String prefix, String text) {
        if (!text.isEmpty()) {
            out.append(prefix).append(text.replace('\n', ' ')).append('\n');
        }
    }

    private void text(String prefix, String text) {
        out.append(prefix).append('"');
        for (int i = 0; i < text.length(); i++) {
            int escape = PoReader.ESCAPED.indexOf(text.charAt(i));
            if (escape < 0) {
                out.append(text.charAt(i));
            } else {
                out.append('\\').append(PoReader.ESCAPES.charAt(escape));
            }
        }
        out.append("\"\n");
    }
}
