package dev.dormouse.compiler.internal.translation.files;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.units.TranslationCode;
import java.io.StringReader;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads XLIFF 2. A document type is refused unread, so no entity is ever fetched or expanded. */
final class XliffReader {
    static final String NAMESPACE = "urn:oasis:names:tc:xliff:document:2.0";
    static final String OBSOLETE = "dormouse:obsolete";

    /** The kind of the note that keeps a segment's state. A translator's note has its category after {@link #NOTE}. */
    static final String STATE = "state";

    static final String NOTE = "note:";

    private final SourceFile file;
    private final Diagnostics diagnostics;
    private final Catalog catalog = new Catalog();

    @SuppressWarnings("NullAway.Init")
    private XMLStreamReader xml;

    private boolean broken;

    XliffReader(SourceFile file, Diagnostics diagnostics) {
        this.file = file;
        this.diagnostics = diagnostics;
    }

    @Nullable
    Catalog read() {
        if (file.text().isBlank()) {
            return catalog;
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            xml = factory.createXMLStreamReader(new StringReader(file.text()));
            while (xml.next() != XMLStreamConstants.START_ELEMENT) {
                if (xml.getEventType() == XMLStreamConstants.DTD) {
                    return refuseFile(
                            here(),
                            "has a `<!DOCTYPE`, which XLIFF does not use",
                            "remove it, and any entity that it declares");
                }
            }
            if (!is("xliff")) {
                return refuseFile(
                        here(), "is not XLIFF 2", "export it as XLIFF 2.0 or 2.1; version 1.2 is another format");
            }
            catalog.language = attribute("trgLang");
            catalog.languagePlace = here();
            readUnits();
            return catalog;
        } catch (XMLStreamException e) {
            String message = String.valueOf(e.getMessage());
            return refuseFile(
                    CatalogFormat.lineOf(
                            file, e.getLocation() == null ? 1 : e.getLocation().getLineNumber()),
                    "is not well-formed XML: " + message.replaceFirst("(?s)^ParseError.*?Message: ", ""),
                    !file.text().contains("xliff>")
                            ? "it has no `</xliff>` at its end; export the whole file again"
                            : "inside text, write `<` as `&lt;` and `&` as `&amp;`");
        }
    }

    private @Nullable Catalog refuseFile(Span place, String what, String help) {
        diagnostics.report(TranslationCode.UNREADABLE_FILE, place, "`" + file.name() + "` " + what, "", help);
        return null;
    }

    private void readUnits() throws XMLStreamException {
        while (xml.hasNext()) {
            if (xml.next() != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            if (is("unit")) {
                unit();
            } else if (is("note")) {
                catalog.notes.add(new Entry.Note(NOTE + attribute("category"), text()));
            }
        }
    }

    private void unit() throws XMLStreamException {
        Entry entry = new Entry();
        entry.id = attribute("name").isEmpty() ? attribute("id") : attribute("name");
        entry.obsolete = attribute("type").equals(OBSOLETE);
        entry.place = here();
        broken = false;
        while (nextChild()) {
            if (is("notes")) {
                while (nextChild()) {
                    note(attribute("category"), text(), entry);
                }
            } else if (is("segment") || is("ignorable")) {
                segment(entry);
            } else {
                skip();
            }
        }
        entry.needsReview &= entry.isTranslated();
        if (!broken) {
            catalog.entries.add(entry);
        }
    }

    private static void note(String category, String text, Entry entry) {
        switch (category) {
            case "location" -> entry.setLocation(text);
            case "knot" -> entry.knot = text;
            case "speaker" -> entry.speaker = text;
            case "writer" -> entry.comment = text;
            case "previous-source" -> entry.previousSource = text;
            default -> entry.notes.add(new Entry.Note(NOTE + category, text));
        }
    }

    /** A tool may have split a unit into sentences. One that is not finished holds back the whole unit. */
    private void segment(Entry entry) throws XMLStreamException {
        boolean ignorable = is("ignorable");
        String state = attribute("state");
        String source = "";
        String target = ignorable ? null : "";
        while (nextChild()) {
            if (is("target")) {
                entry.place = here();
                target = text();
            } else {
                source = text();
            }
        }
        entry.source += source;
        entry.translation += target == null ? source : target;
        entry.needsReview |= !ignorable && (state.equals("initial") || "".equals(target));
        if ((state.equals("reviewed") || state.equals("final"))
                && entry.notes(STATE).isEmpty()) {
            entry.notes.add(new Entry.Note(STATE, state));
        }
    }

    /** The text of the current element, through any markers in it. */
    private String text() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    depth++;
                    inline(text);
                }
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA, XMLStreamConstants.SPACE ->
                    text.append(xml.getText());
                default -> {}
            }
        }
        return text.toString();
    }

    private void inline(StringBuilder text) {
        if (is("cp") && attribute("hex").matches("\\p{XDigit}{1,4}")) {
            text.append((char) Integer.parseInt(attribute("hex"), 16));
        } else if (!is("mrk") && !is("sm") && !is("em") && !broken) {
            broken = true;
            diagnostics.report(
                    TranslationCode.BROKEN_ENTRY,
                    here(),
                    "the element `<" + xml.getLocalName() + ">` cannot stand in a translation",
                    "",
                    "write the story's own markup as text, such as `&lt;i>`");
        }
    }

    private boolean nextChild() throws XMLStreamException {
        int event = xml.next();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
            event = xml.next();
        }
        return event == XMLStreamConstants.START_ELEMENT;
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            depth += nextChild() ? 1 : -1;
        }
    }

    private boolean is(String element) {
        return xml.getLocalName().equals(element)
                && String.valueOf(xml.getNamespaceURI()).startsWith("urn:oasis:names:tc:xliff:document:2.");
    }

    private String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    private Span here() {
        return CatalogFormat.lineOf(file, xml.getLocation().getLineNumber());
    }
}
