package dev.dormouse.cli.play.terminal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedStyle;

/** The player's styles. It keeps to the terminal's own colours, so that it suits a light theme and a dark one. */
final class Palette {
    private static final int[] SPEAKER_COLOURS = {
        AttributedStyle.CYAN,
        AttributedStyle.MAGENTA,
        AttributedStyle.GREEN,
        AttributedStyle.YELLOW,
        AttributedStyle.BLUE
    };

    private final boolean coloured;
    private final Map<String, AttributedStyle> speakerStyles = new HashMap<>();

    Palette(boolean coloured) {
        this.coloured = coloured;
    }

    AttributedStyle faint() {
        return use(AttributedStyle.DEFAULT.faint());
    }

    AttributedStyle bold() {
        return use(AttributedStyle.BOLD);
    }

    /** The style inside these elements of inline markup. */
    AttributedStyle emphasis(AttributedStyle base, List<String> elements) {
        AttributedStyle style = base;
        for (String element : elements) {
            style = switch (element) {
                case "i", "em" -> style.italic();
                case "b", "strong" -> style.bold();
                case "u" -> style.underline();
                case "s" -> style.crossedOut();
                default -> style;
            };
        }
        return use(style);
    }

    AttributedStyle problem(boolean error) {
        return use(AttributedStyle.BOLD.foreground(error ? AttributedStyle.RED : AttributedStyle.YELLOW));
    }

    /** Colours are assigned in rotation, so that the first few speakers never share one. */
    AttributedStyle speakerStyle(String speaker) {
        AttributedStyle style = speakerStyles.get(speaker);
        if (style == null) {
            style = use(
                    AttributedStyle.BOLD.foreground(SPEAKER_COLOURS[speakerStyles.size() % SPEAKER_COLOURS.length]));
            speakerStyles.put(speaker, style);
        }
        return style;
    }

    private AttributedStyle use(AttributedStyle style) {
        return coloured ? style : AttributedStyle.DEFAULT;
    }
}
