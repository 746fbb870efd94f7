package dev.dormouse.cli.play.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.cli.console.Console;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

/** Italics, bold and entities at a terminal. */
class InlineMarkupTest {
    private static String shown(boolean coloured, String text) {
        TerminalOutput output = new TerminalOutput();
        output.printTo(
                Console.of(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        OutputStream.nullOutputStream()),
                80);
        Renderer renderer = new Renderer(new Palette(coloured), output);
        renderer.addName("<b>Ann</b>");
        renderer.addName("Bo<u");
        List<AttributedString> rows = renderer.speech("main", text, List.of());
        return rows.get(0).toAnsi().replace("\033", "");
    }

    @Test
    void italicsAndBoldAreStyledOrDroppedWithoutColour() {
        assertEquals("a [3mb[0m [1mc[0m &", shown(true, "a <i>b</i> <B>c</b> &amp;"));
        assertEquals("a b c é", shown(false, "a <i>b</i><br><b>c &#233;"));
    }

    @Test
    void namesControlCodesAndUnknownMarkupStayText() {
        String text = "hi <b>Ann</b> Bo<u> </i> <a> &#27;[2J &no;";

        assertEquals(text, shown(true, text));
    }
}
