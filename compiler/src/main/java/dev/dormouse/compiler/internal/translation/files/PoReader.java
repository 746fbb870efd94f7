package dev.dormouse.compiler.internal.translation.files;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.units.TranslationCode;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a gettext file. The libraries for that give no entry's line and stop at the first mistake, whereas here a
 * broken entry must be pointed at and cost only itself.
 */
final class PoReader {
    static final String COMMENT = "comment";
    static final String FLAG = "flag";
    static final String HEADER = "header";
    static final String KNOT = "knot: ";
    static final String SPEAKER = "speaker: ";
    static final String ESCAPES = "ntrabfv\"\\";
    static final String ESCAPED = "\n\t\r\007\b\f\013\"\\";

    private static final Set<String> KEYWORDS = Set.of("", "msgctxt", "msgid", "msgstr");

    private final SourceFile file;
    private final Diagnostics diagnostics;
    private final Catalog catalog = new Catalog();
    private final Map<String, StringBuilder> fields = new HashMap<>();
    private Entry entry = new Entry();
    private @Nullable StringBuilder field;
    private boolean broken;
    private int line;

    PoReader(SourceFile file, Diagnostics diagnostics) {
        this.file = file;
        this.diagnostics = diagnostics;
    }

    @Nullable
    Catalog read() {
        if (!file.text().isBlank() && !file.text().contains("msgid")) {
            diagnostics.report(
                    TranslationCode.UNREADABLE_FILE,
                    CatalogFormat.lineOf(file, 1),
                    "`" + file.name() + "` is not a gettext file, as it has no `msgid`",
                    "",
                    "a translation's format is known by the ending of its name: " + CatalogFormat.ENDINGS);
            return null;
        }
        for (line = 1; line <= file.lineAt(file.text().length()); line++) {
            readLine(CatalogFormat.lineOf(file, line).text().strip());
        }
        finishEntry();
        return catalog;
    }

    private void readLine(String whole) {
        boolean obsolete = whole.startsWith("#~");
        String text = !obsolete
                ? whole
                : whole.startsWith("#~|")
                        ? "#" + whole.substring(2)
                        : whole.substring(2).strip();
        if (text.isEmpty()) {
            if (broken) {
                finishEntry();
            }
            return;
        }
        boolean startsEntry = text.startsWith("#")
                || text.startsWith("msgctxt")
                || (text.startsWith("msgid") && !text.startsWith("msgid_"));
        if (startsEntry && (fields.containsKey("msgstr") || (fields.containsKey("msgid") && text.startsWith("msg")))) {
            finishEntry();
        }
        entry.obsolete |= obsolete;
        if (text.startsWith("#|")) {
            keyword("|", text.substring(2).strip());
        } else if (text.startsWith("#")) {
            comment(text);
        } else {
            keyword("", text);
        }
    }

    private void comment(String text) {
        String body = text.substring(Math.min(2, text.length())).strip();
        if (text.startsWith("#:")) {
            entry.setLocation(body);
        } else if (text.startsWith("#,")) {
            for (String flag : body.split("\\s*,\\s*", -1)) {
                if (flag.equals("fuzzy")) {
                    entry.needsReview = true;
                } else if (!flag.isEmpty()) {
                    entry.notes.add(new Entry.Note(FLAG, flag));
                }
            }
        } else if (!text.startsWith("#.")) {
            entry.notes.add(new Entry.Note(COMMENT, text.substring(1).strip()));
        } else if (body.startsWith(KNOT) && entry.knot.isEmpty()) {
            entry.knot = body.substring(KNOT.length());
        } else if (body.startsWith(SPEAKER) && entry.speaker.isEmpty()) {
            entry.speaker = body.substring(SPEAKER.length());
        } else {
            entry.comment = body;
        }
    }

    private void keyword(String prefix, String text) {
        int quote = text.indexOf('"');
        String word = (quote < 0 ? text : text.substring(0, quote)).strip();
        if (!word.isEmpty()) {
            field = new StringBuilder();
            if (fields.put(prefix + word, field) != null) {
                refuse("this entry has a second `" + word + "`", "remove one of them");
            }
            if (prefix.isEmpty() && word.equals("msgstr")) {
                entry.place = CatalogFormat.lineOf(file, line);
            }
        }
        if (word.equals("msgid_plural") || word.startsWith("msgstr[")) {
            refuse(
                    "gettext's own plural forms are not used here",
                    "write one `msgstr`, with `{count, plural, one {…} other {…}}` in it");
        } else if (field == null || quote < 0 || !KEYWORDS.contains(word)) {
            refuse("this line is not a part of a gettext entry", "write the translation as `msgstr \"…\"`");
        } else {
            unquote(text.substring(quote + 1), field);
        }
    }

    private void unquote(String text, StringBuilder out) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"') {
                if (i + 1 < text.length()) {
                    refuse("this text goes on after its closing quote", "write a quote inside the text as `\\\"`");
                }
                return;
            }
            int escape = c == '\\' && i + 1 < text.length() ? ESCAPES.indexOf(text.charAt(++i)) : -1;
            if (c == '\\' && escape < 0) {
                refuse("gettext does not know this use of a backslash", "write a backslash as `\\\\`");
                return;
            }
            out.append(c == '\\' ? ESCAPED.charAt(escape) : c);
        }
        refuse("this text has no closing quote", "end the line with `\"`");
    }

    private void refuse(String message, String help) {
        if (!broken) {
            diagnostics.report(TranslationCode.BROKEN_ENTRY, CatalogFormat.lineOf(file, line), message, "", help);
        }
        broken = true;
    }

    private void finishEntry() {
        if (!fields.isEmpty() && !(fields.containsKey("msgid") && fields.containsKey("msgstr"))) {
            line--;
            refuse("an entry needs both a `msgid` and a `msgstr`", "put back the one that is missing");
            line++;
        }
        entry.id = text("msgctxt");
        entry.source = text("msgid");
        entry.translation = text("msgstr");
        entry.previousSource = text("|msgid");
        if (!broken && entry.id.isEmpty() && entry.source.isEmpty()) {
            header();
        } else if (!broken) {
            catalog.entries.add(entry);
        }
        entry = new Entry();
        fields.clear();
        field = null;
        broken = false;
    }

    /** Comments that belong to no entry are kept with the header's. */
    private void header() {
        entry.notes(COMMENT).forEach(comment -> catalog.notes.add(new Entry.Note(COMMENT, comment)));
        for (String header : entry.translation.lines().toList()) {
            catalog.notes.add(new Entry.Note(HEADER, header));
            if (header.startsWith("Language:")) {
                catalog.language = header.substring("Language:".length()).strip();
                catalog.languagePlace = CatalogFormat.lineOf(
                        file, file.lineAt(Math.max(0, file.text().indexOf("\"Language:"))));
            }
        }
    }

    private String text(String keyword) {
        return fields.getOrDefault(keyword, new StringBuilder()).toString();
    }
}
