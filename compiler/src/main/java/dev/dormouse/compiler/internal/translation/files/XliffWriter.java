package dev.dormouse.compiler.internal.translation.files;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes XLIFF 2.0. */
final class XliffWriter {
    private static final Pattern NOT_IN_TOKEN = Pattern.compile("[^A-Za-z0-9._:-]");
    private static final Pattern NOT_IN_XML =
            Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private final XMLStreamWriter xml;
    private final Set<String> tokens = new HashSet<>();
    private int depth;

    private XliffWriter(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static String write(Catalog catalog) {
        StringWriter text = new StringWriter();
        try {
            new XliffWriter(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).document(catalog);
        } catch (XMLStreamException impossibleInMemory) {
            throw new IllegalStateException(impossibleInMemory);
        }
        return text + "\n";
    }

    private void document(Catalog catalog) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("xliff");
        xml.writeDefaultNamespace(XliffReader.NAMESPACE);
        xml.writeAttribute("version", "2.0");
        xml.writeAttribute("srcLang", catalog.sourceLanguage);
        xml.writeAttribute("trgLang", catalog.language);
        open("file");
        xml.writeAttribute("id", "story");
        xml.writeAttribute("original", legal(catalog.story));
        xml.writeAttribute(XMLConstants.XML_NS_PREFIX, XMLConstants.XML_NS_URI, "space", "preserve");
        notes(catalog.notes);
        for (Entry entry : catalog.entries) {
            unit(entry);
        }
        if (catalog.entries.isEmpty()) {
            // A file must hold a unit or a group.
            open("group");
            xml.writeAttribute("id", "empty");
            close();
        }
        close();
        close();
        xml.close();
    }

    /** A unit's {@code id} must be a unique token. Where the story's id is not one, it stands in {@code name}. */
    private void unit(Entry entry) throws XMLStreamException {
        String token = NOT_IN_TOKEN.matcher(entry.id).replaceAll("_");
        while (token.isEmpty() || !tokens.add(token)) {
            token += "_" + tokens.size();
        }
        open("unit");
        xml.writeAttribute("id", token);
        if (!token.equals(entry.id)) {
            xml.writeAttribute("name", legal(entry.id));
        }
        if (entry.obsolete) {
            xml.writeAttribute("type", XliffReader.OBSOLETE);
            xml.writeAttribute("translate", "no");
        }
        List<Entry.Note> notes = new ArrayList<>();
        notes.add(new Entry.Note(XliffReader.NOTE + "location", entry.location()));
        notes.add(new Entry.Note(XliffReader.NOTE + "knot", entry.knot));
        notes.add(new Entry.Note(XliffReader.NOTE + "speaker", entry.speaker));
        notes.add(new Entry.Note(XliffReader.NOTE + "writer", entry.comment));
        notes.add(new Entry.Note(XliffReader.NOTE + "previous-source", entry.previousSource));
        notes.addAll(entry.notes);
        notes(notes);
        open("segment");
        if (entry.isTranslated()) {
            List<String> kept = entry.notes(XliffReader.STATE);
            xml.writeAttribute("state", entry.needsReview ? "initial" : kept.isEmpty() ? "translated" : kept.get(0));
        }
        content("source", entry.source);
        if (entry.isTranslated()) {
            content("target", entry.translation);
        }
        close();
        close();
    }

    private void notes(List<Entry.Note> all) throws XMLStreamException {
        List<Entry.Note> notes = all.stream()
                .filter(note ->
                        note.kind().startsWith(XliffReader.NOTE) && !note.text().isEmpty())
                .toList();
        if (notes.isEmpty()) {
            return;
        }
        open("notes");
        for (Entry.Note note : notes) {
            indent();
            xml.writeStartElement("note");
            if (!note.kind().equals(XliffReader.NOTE)) {
                xml.writeAttribute("category", note.kind().substring(XliffReader.NOTE.length()));
            }
            xml.writeCharacters(legal(note.text()));
            xml.writeEndElement();
        }
        close();
    }

    /** XLIFF writes a character that XML forbids as a {@code cp} element. */
    private void content(String element, String text) throws XMLStreamException {
        indent();
        xml.writeStartElement(element);
        int from = 0;
        for (var forbidden = NOT_IN_XML.matcher(text); forbidden.find(); from = forbidden.end()) {
            xml.writeCharacters(text.substring(from, forbidden.start()));
            xml.writeEmptyElement("cp");
            xml.writeAttribute("hex", String.format("%04X", (int) text.charAt(forbidden.start())));
        }
        xml.writeCharacters(text.substring(from));
        xml.writeEndElement();
    }

    private static String legal(String text) {
        return NOT_IN_XML.matcher(text).replaceAll(" ");
    }

    private void open(String element) throws XMLStreamException {
        indent();
        xml.writeStartElement(element);
        depth++;
    }

    private void close() throws XMLStreamException {
        depth--;
        indent();
        xml.writeEndElement();
    }

    private void indent() throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
    }
}
