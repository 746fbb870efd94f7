package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.play.ValueFormat;
import dev.dormouse.cli.text.SafeText;
import java.io.ByteArrayOutputStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes the results of routes in the form that build servers read. */
public final class JUnitXml {
    private JUnitXml() {}

    public static byte[] of(RouteSuite suite) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String story = legal(String.valueOf(suite.story.path().getFileName()));
        long errors = suite.results.stream()
                .map(RouteSuite.Result::failure)
                .filter(failure -> failure != null && failure.isInRoute())
                .count();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", story);
            xml.writeAttribute("tests", String.valueOf(suite.results.size()));
            xml.writeAttribute("failures", String.valueOf(suite.failures() - errors));
            xml.writeAttribute("errors", String.valueOf(errors));
            for (RouteSuite.Result result : suite.results) {
                write(result, story, xml);
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException impossibleInMemory) {
            throw new IllegalStateException(impossibleInMemory);
        }
        return bytes.toByteArray();
    }

    private static void write(RouteSuite.Result result, String story, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", story);
        xml.writeAttribute("name", legal(result.file()));
        xml.writeAttribute("time", ValueFormat.seconds(result.time()).toPlainString());
        RouteFailure failure = result.failure();
        if (failure != null) {
            xml.writeStartElement(failure.isInRoute() ? "error" : "failure");
            xml.writeAttribute("type", failure.code.id());
            xml.writeAttribute("message", legal(String.valueOf(failure.getMessage())));
            xml.writeCharacters(legal(failure.text(result.file())));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** XML cannot hold control characters, nor the last two of the basic plane. */
    private static String legal(String text) {
        return SafeText.ofLines(text).replaceAll("[\\uFFFE\\uFFFF]", "\uFFFD");
    }
}
