package dev.dormouse.js.bridge;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Line;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The methods of {@link Line} and {@link Choice}. */
public final class Lines {
    private Lines() {}

    @JSExport
    public static String text(Line line) {
        return line.text();
    }

    @JSExport
    public static String textIn(Line line, String language) {
        return line.text(language);
    }

    @JSExport
    public static JSObject tags(Line line) {
        return Data.texts(line.tags());
    }

    @JSExport
    public static JSObject ids(Line line) {
        return Data.of(line.ids());
    }

    @JSExport
    public static boolean endsWithNewline(Line line) {
        return line.endsWithNewline();
    }

    @JSExport
    public static JSObject flow(Line line) {
        return Data.of(line.flow());
    }

    @JSExport
    public static boolean isHeardBy(Line line, String player) {
        return line.isHeardBy(player);
    }

    @JSExport
    public static JSObject channels(Line line) {
        return Data.of(line.channels());
    }

    @JSExport
    public static JSObject location(Line line) {
        return Data.of(line.location());
    }

    @JSExport
    public static String choiceText(Choice choice) {
        return choice.text();
    }

    @JSExport
    public static String choiceTextIn(Choice choice, String language) {
        return choice.text(language);
    }

    @JSExport
    public static JSObject choiceTags(Choice choice) {
        return Data.of(choice.tags());
    }

    @JSExport
    public static JSObject choiceIds(Choice choice) {
        return Data.of(choice.ids());
    }

    @JSExport
    public static JSObject choiceLocation(Choice choice) {
        return Data.of(choice.location());
    }
}
